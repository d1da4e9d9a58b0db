import { basename } from 'node:path'
import type { Command } from 'commander'
import { featuresOf, labelledRows } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import { cautionsOn } from '../../core/evaluation/cautions'
import { jointsByFold } from '../../core/evaluation/joints'
import { changedSettings } from '../../core/learners/assignments'
import { describeTagging } from '../../core/learners/tagging'
import { scoreRun } from '../../core/outcomes'
import { predictedName } from '../../core/recipes/instances'
import { describeHeldOut } from '../../core/splits/held-out'
import { splitNotes } from '../../core/splits/preview'
import { makeSplit, type SplitPlan } from '../../core/splits/split'
import { checkTunable, describeGrid, describeTuned, gridFor } from '../../core/studies/tuning-grid'
import { predictionsTsv } from '../../core/tables/predictions'
import { listed } from '../../core/wording'
import { sourceAt, writeFile } from '../../runner/files/files'
import { jobsOf, manifestFor, planRun } from '../../runner/jobs/run'
import type { Registry } from '../../runner/plugins/registry'
import type { Executor } from '../../runner/pool/tasks'
import { durationWarnings } from '../../runner/studies/durations'
import { outlineSplit } from '../../runner/studies/planning'
import { whyNoTable } from '../../runner/studies/timbl-tables'
import { tuningGrouping } from '../../runner/studies/work'
import { availableCores } from '../../runner/threads/cores'
import { checkNotAnInput } from '../arguments'
import { jobsOption, type CoreOptions } from '../cores'
import { addRecipeOptions, loadAndTell, pipelineOf, type DataOptions } from '../data'
import { execute, withExecutor } from '../execute'
import {
  addLearnerOptions,
  chooseLearner,
  type LearnerChoice,
  type LearnerOptions,
} from '../learner-choice'
import { openRegistry } from '../locations'
import { addReadingOptions } from '../reading'
import { describeByFeature, describeKept, describeScore } from '../score-text'
import {
  addSplitOptions,
  mostJobs,
  splitPlanOf,
  withUsedGroup,
  type SplitOptions,
} from '../split-options'
import {
  addTaggingOptions,
  chosenTagging,
  CLOSED_VOCABULARY,
  type TaggingOptions,
} from '../tagging-options'
import { plain, print, printJson, warn } from '../terminal'
import { addTableOptions, giveTables, wantedTables, type TableOptions } from '../timbl-tables'

interface EvaluateOptions
  extends CoreOptions, DataOptions, LearnerOptions, SplitOptions, TableOptions, TaggingOptions {
  readonly train?: string
  readonly tune?: boolean
  readonly distributions?: boolean
}

export function addEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .description('train a learner and score it on rows that it has not seen')
  addLearnerOptions(command)
    .option('--tune', "choose the learner's other settings on each training part")
    .option('--train <file>', 'the training data')
  addSplitOptions(command).addOption(jobsOption())
  addTaggingOptions(command).addOption(CLOSED_VOCABULARY)
  addReadingOptions(addRecipeOptions(command))
    .option('--predictions <file>', 'write each prediction, as TSV')
    .option(
      '--distributions',
      "add each class's probability, or a number's interval, to the predictions",
    )
  addTableOptions(command).option('--json', 'print JSON').action(start)
}

async function start(given: EvaluateOptions): Promise<void> {
  const registry = openRegistry()
  const choice = await chooseLearner(registry, given)
  const { train, predictions, repeats = 1, jobs = availableCores() } = choice.options
  if (train === undefined) throw new InputError('Give the training data: --train FILE.')
  const asked = splitPlanOf(choice.options)
  if (predictions !== undefined && repeats > 1) {
    throw new InputError(
      '--predictions has one line for each item, and --repeats tests each several times. `kindred run` writes them all.',
    )
  }
  await withExecutor(Math.min(jobs, mostJobs(asked)), jobs, (executor) =>
    evaluate(registry, { ...choice, options: { ...choice.options, train } }, asked, executor),
  )
}

async function evaluate(
  registry: Registry,
  choice: LearnerChoice<EvaluateOptions & { train: string }>,
  asked: SplitPlan,
  executor: Executor,
): Promise<void> {
  const { options } = choice
  const data = await pipelineOf([options.train], options, choice.reading)
  const testSource = options.test === undefined ? undefined : sourceAt(options.test)
  const inputs = [...data.inputs, testSource, options.dictionary, options.startFrom]
  const wanted = wantedTables(options, choice.tables ?? [])
  for (const { file } of [{ file: options.predictions }, ...wanted])
    checkNotAnInput(file, ...inputs)
  const { built, test } = await loadAndTell(data.pipeline, testSource, choice.hasFormula)
  const { dataset } = built
  const splitPlan = withUsedGroup(asked, dataset, options.use)
  const split = makeSplit(dataset, splitPlan, test?.sheet)
  warn(splitNotes(dataset, splitPlan, split))

  const manifest = manifestFor(registry, choice.manifest.id, dataset)
  for (const { table } of wanted) {
    const objection = whyNoTable(table, manifest, dataset)
    if (objection) throw new InputError(objection)
  }
  const tagging = await chosenTagging(manifest, options, dataset)
  const settings = choice.settingsFor(dataset)
  const untuned = planRun(
    registry,
    manifest.id,
    settings,
    split.dataset,
    tagging,
    labelledRows(dataset).length,
  )
  const tuning = gridFor(manifest, { tune: options.tune, settings }, untuned.settings)
  if (tuning) checkTunable(split.folds)
  const plan = { ...untuned, tuning }
  const run = { ...plan, label: manifest.name, dataset: 0 }
  warn(durationWarnings(registry, [run], [outlineSplit(split)]))
  const grouping = tuningGrouping(splitPlan, split)
  const jobs = jobsOf(registry, { ...plan, grouping }, { ...split, tagging })
  const results = await execute(executor, jobs)
  warn([...new Set(results.flatMap(({ notes }) => notes))])
  if (options.predictions !== undefined) {
    const columns = {
      firstRow: test ? dataset.rows : 0,
      distributions: options.distributions ?? false,
    }
    writeFile(options.predictions, predictionsTsv(split, results, columns))
  }

  const tested = split.folds.map((fold, index) => ({ test: fold.test, result: results[index] }))
  const named = [manifest.name, ...changedSettings(manifest, plan.settings)].join(' ')
  const folds = tested.map((fold, at) => ({ ...fold, number: at + 1, job: jobs[at] }))
  const names = [basename(options.train), named, manifest.id] as const
  const tell = await giveTables(wanted, { dataset: split.dataset, names, folds })
  const score = scoreRun(split.dataset, tested)
  const heldOut = describeHeldOut(split.dataset, splitPlan, outlineSplit(split).folds)
  const told = { closedVocabulary: tagging.closedVocabulary, dictionary: tagging.dictionary?.name }
  const tuned = tuning && results.map((result) => result.tuned ?? {})
  const joints = jointsByFold(results)
  const { leftOut = [], roles } = split.dataset
  const features = featuresOf(split.dataset).map(({ name }) => name)
  const used = { class: roles.class, features, leftOut, copies: roles.copies }
  const cautions = cautionsOn(split.dataset, [
    { learner: manifest.id, label: manifest.name, score },
  ])
  if (options.json)
    return printJson({ ...plan, tuned, joints, ...used, ...told, ...score, heldOut, cautions })
  const learner = [
    named,
    ...(tuning ? [describeGrid(manifest, tuning)] : []),
    ...describeTagging(manifest, tagging),
  ].join(', ')
  print(`${learner}, predicting "${predictedName(dataset)}" in ${options.test ?? options.train}`)
  if (leftOut.length > 0) print(`Left out: ${listed(leftOut.map(({ column }) => column))}`)
  print(describeScore(score, manifest.sizeUnit))
  print(heldOut)
  cautions.forEach((caution) => print(caution))
  tuned?.forEach((chosen, at) => print(`Chosen for fold ${at + 1}: ${describeTuned(chosen)}`))
  if (joints) print(plain(describeKept(joints, split.dataset)))
  for (const table of describeByFeature(score)) print(`\n${plain(table)}`)
  tell()
}
