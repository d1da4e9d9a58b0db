import { NO_PROGRESS, type Progress } from './context'
import { explainItem, runJob, viewModel } from './job'
import { collectSource, previewSource } from './sources'
import { previewStudy, splitWithNotes } from './studies/preview'

type RecipeTasks = typeof import('./recipes')

/** Recipe code is loaded only by a process that needs it. */
function recipeTask<Name extends keyof RecipeTasks>(
  name: Name,
): (input: Parameters<RecipeTasks[Name]>[0]) => Promise<ReturnType<RecipeTasks[Name]>> {
  return async (input) =>
    (await import('./recipes'))[name](input as never) as ReturnType<RecipeTasks[Name]>
}

type ModelTasks = typeof import('./models/tasks')

/** And so is the code for models. */
function modelTask<Name extends keyof ModelTasks>(
  name: Name,
): (
  input: Parameters<ModelTasks[Name]>[0],
  progress: Progress,
) => Promise<ReturnType<ModelTasks[Name]>> {
  return async (input, progress) =>
    (await import('./models/tasks'))[name](input as never, progress) as ReturnType<ModelTasks[Name]>
}

/** The work that is kept off the main process. Each task takes and gives plain data. */
const tasks = {
  runJob,
  viewModel,
  explainItem,
  collectSource,
  previewSource,
  splitWithNotes,
  previewStudy,
  loadStudy: recipeTask('loadStudy'),
  writeStudyFolder: recipeTask('writeStudyFolder'),
  buildDataset: recipeTask('buildDataset'),
  buildTestSheet: recipeTask('buildTestSheet'),
  previewPlan: recipeTask('previewPlan'),
  datasetInputs: recipeTask('datasetInputs'),
  showNewInstances: recipeTask('showNewInstances'),
  exportDataset: recipeTask('exportDataset'),
  exportNewInstances: recipeTask('exportNewInstances'),
  fitOnAllRows: recipeTask('fitOnAllRows'),
  profileDataset: recipeTask('profileDataset'),
  makeModel: modelTask('makeModel'),
  readModel: modelTask('readModel'),
  showModel: modelTask('showModel'),
  modelText: modelTask('modelText'),
  listCovered: modelTask('listCovered'),
  editModel: modelTask('editModel'),
  scoreModel: modelTask('scoreModel'),
  applyModel: modelTask('applyModel'),
  explainPrediction: modelTask('explainPrediction'),
  writePredictions: modelTask('writePredictions'),
} satisfies Record<string, (input: never, progress: Progress) => unknown>

export type TaskName = keyof typeof tasks
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0]
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>

export interface TaskOptions {
  readonly signal?: AbortSignal
  readonly onProgress?: Progress
  /** Someone is waiting for it, so it does not queue behind a study's jobs. */
  readonly urgent?: boolean
}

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
