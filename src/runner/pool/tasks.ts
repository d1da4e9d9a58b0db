import { collectSource, previewFirstPart, previewSource } from '../datasets/sources'
import { writeFiles } from '../files/files'
import { explainItem, runJob, viewModel } from '../jobs/run-job'
import { runSweep } from '../jobs/sweeps'
import { NO_PROGRESS, type Progress } from '../progress'
import { planSplits, planStudy, previewStudy, splitWithNotes, trySplit } from '../studies/preview'
import { firstJob, foundJobs } from '../studies/work'

/** Gives tasks whose code is loaded only by a process that needs it. */
function tasksIn<Module extends Record<keyof Module, (...input: never[]) => unknown>>(
  load: () => Promise<Module>,
) {
  return <Name extends keyof Module>(name: Name) =>
    async (
      input: Parameters<Module[Name]>[0],
      progress: Progress,
    ): Promise<ReturnType<Module[Name]>> =>
      (await load())[name](input, progress as never) as ReturnType<Module[Name]>
}

const recipeTask = tasksIn(() => import('../datasets/tasks'))
const studyTask = tasksIn(() => import('../studies/tasks'))
const trainingTask = tasksIn(() => import('../jobs/training'))
const modelTask = tasksIn(() => import('../models/tasks'))
const paradigmTask = tasksIn(() => import('../models/paradigms'))
const effectTask = tasksIn(() => import('../models/effects'))
const modelReportTask = tasksIn(() => import('../models/report'))
const textTask = tasksIn(() => import('../texts/tasks'))
const wugTask = tasksIn(() => import('../wug/tasks'))
const checkTask = tasksIn(() => import('../models/check-tasks'))
const reportTask = tasksIn(() => import('../studies/reports'))

/** The work that is kept off the main process. Each task takes and gives plain data. */
const tasks = {
  runJob,
  runSweep,
  viewModel,
  explainItem,
  collectSource,
  previewSource,
  previewFirstPart,
  trySplit,
  splitWithNotes,
  planSplits,
  firstJob,
  foundJobs,
  planStudy,
  previewStudy,
  writeFiles,
  pathsOutsideStudy: studyTask('pathsOutsideStudy'),
  loadStudy: studyTask('loadStudy'),
  writeStudyFolder: studyTask('writeStudyFolder'),
  writeClusterFolder: tasksIn(() => import('../cluster/exporting'))('writeClusterFolder'),
  findResults: studyTask('findResults'),
  readRecipe: recipeTask('readRecipe'),
  buildDataset: recipeTask('buildDataset'),
  buildTestSheet: recipeTask('buildTestSheet'),
  rebuildTestSheet: recipeTask('rebuildTestSheet'),
  previewPipeline: recipeTask('previewPipeline'),
  listValues: recipeTask('listValues'),
  datasetInputs: recipeTask('datasetInputs'),
  showNewInstances: recipeTask('showNewInstances'),
  exportDataset: recipeTask('exportDataset'),
  exportNewInstances: recipeTask('exportNewInstances'),
  saveExport: recipeTask('saveExport'),
  profileFitted: recipeTask('profileFitted'),
  alignAllRows: recipeTask('alignAllRows'),
  pageOfAlignments: recipeTask('pageOfAlignments'),
  drawStudy: reportTask('drawStudy'),
  writeNumbers: reportTask('writeNumbers'),
  writeTimblTable: tasksIn(() => import('../studies/timbl-tables'))('writeTimblTable'),
  renderReport: reportTask('renderReport'),
  renderBlock: reportTask('renderBlock'),
  makeTagging: trainingTask('makeTagging'),
  planTraining: trainingTask('planTraining'),
  makeModel: trainingTask('makeModel'),
  readModel: modelTask('readModel'),
  showModel: modelTask('showModel'),
  modelFit: modelTask('modelFit'),
  modelText: modelTask('modelText'),
  listCovered: modelTask('listCovered'),
  editModel: modelTask('editModel'),
  scoreModel: modelTask('scoreModel'),
  applyModel: modelTask('applyModel'),
  explainPrediction: modelTask('explainPrediction'),
  writePredictions: modelTask('writePredictions'),
  fillParadigm: paradigmTask('fillParadigm'),
  explainCell: paradigmTask('explainCell'),
  plotFeatures: effectTask('plotFeatures'),
  averageEffect: effectTask('averageEffect'),
  drawEffect: effectTask('drawEffect'),
  outlineModel: modelReportTask('outlineModel'),
  reportModels: modelReportTask('reportModels'),
  packSupplement: modelReportTask('packSupplement'),
  openText: textTask('openText'),
  previewText: textTask('previewText'),
  tagPage: textTask('tagPage'),
  explainToken: textTask('explainToken'),
  listCompletions: textTask('listCompletions'),
  surveyText: textTask('surveyText'),
  findSlips: textTask('findSlips'),
  exportText: textTask('exportText'),
  correctCorpus: textTask('correctCorpus'),
  taggingOfModel: textTask('taggingOfModel'),
  guessWugColumns: wugTask('guessWugColumns'),
  listResponseValues: wugTask('listResponseValues'),
  explainWugAnswer: tasksIn(() => import('../wug/why'))('explainWugAnswer'),
  runWugTest: wugTask('runWugTest'),
  answerNonceWords: wugTask('answerNonceWords'),
  runCheck: checkTask('runCheck'),
  answerBeforeRestart: checkTask('answerBeforeRestart'),
  saveBeforeRestart: checkTask('saveBeforeRestart'),
  trainUntilCancelled: checkTask('trainUntilCancelled'),
  checkRerun: checkTask('checkRerun'),
  checkLoaded: checkTask('checkLoaded'),
} satisfies Record<string, (input: never, progress: Progress) => unknown>

export type TaskName = keyof typeof tasks
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0]
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>

export interface TaskOptions {
  readonly signal?: AbortSignal
  readonly onProgress?: Progress
  /** Someone is waiting for it, so it does not queue behind a study's jobs. */
  readonly urgent?: boolean
  /** It needs nothing that a worker has kept, so it takes the one that others are least likely to want. */
  readonly isAside?: boolean
  /** The size of a job's dataset, by which its memory is judged. */
  readonly cells?: number
}

export const URGENT: TaskOptions = { urgent: true }
export const ASIDE: TaskOptions = { urgent: true, isAside: true }

/** Runs tasks: a pool of processes, or this process itself. */
export interface Executor {
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    options?: TaskOptions,
  ): Promise<TaskOutput<Name>>
}

export const thisProcess: Executor = {
  async run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    options: TaskOptions = {},
  ): Promise<TaskOutput<Name>> {
    options.signal?.throwIfAborted()
    const task = tasks[name] as (input: TaskInput<Name>, progress: Progress) => TaskOutput<Name>
    return await task(input, options.onProgress ?? NO_PROGRESS)
  },
}
