import { availableParallelism } from 'node:os'
import type { Command } from 'commander'
import { classesOf, unlabelledWarnings } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import { scoreRun } from '../../core/evaluation/scores'
import { makeSplit, type SplitPlan } from '../../core/evaluation/split'
import { readSource, readTestSource } from '../../core/formats/read'
import { changedSettings } from '../../core/learners/setting-text'
import { DEFAULT_SEED, LARGEST_SEED } from '../../core/random'
import { predictionsTsv } from '../../core/reports/predictions-tsv'
import { describeTagging } from '../../core/tagging/set-up'
import { writeFile } from '../../runner/files'
import type { Registry } from '../../runner/registry'
import { jobsOf, planRun } from '../../runner/run'
import type { Executor } from '../../runner/tasks'
import { wholeNumber } from '../arguments'
import { execute, withExecutor } from '../execute'
import {
  addLearnerOptions,
  chooseLearner,
  type LearnerChoice,
  type LearnerOptions,
} from '../learner-choice'
import { openRegistry } from '../locations'
import {
  addReadingOptions,
  chosenReading,
  datasetFrom,
  sourceAt,
  type ReadingOptions,
} from '../reading'
import { addRecipeOption, chosenRecipe, type RecipeOption } from '../recipe-option'
import { describeScore } from '../score-text'
import {
  addTaggingOptions,
  chosenTagging,
  CLOSED_VOCABULARY,
  type TaggingOptions,
} from '../tagging-options'
import { print, printJson, warn } from '../terminal'

interface EvaluateOptions extends ReadingOptions, LearnerOptions, RecipeOption, TaggingOptions {
  readonly train?: string
  readonly test?: string
  readonly folds?: number
  readonly leaveOneOut?: boolean
  readonly groupBy?: string
  readonly seed: number
  readonly jobs?: number
  readonly predictions?: string
  readonly distributions?: boolean
  readonly json?: boolean
}

export function addEvaluate(program: Command): void {
  const command = program
    .command('evaluate')
    .description('train a learner and score it on rows that it has not seen')
  addLearnerOptions(command)
    .option('--train <file>', 'the training data')
    .option('--test <file>', 'score on this file')
    .option('--folds <n>', 'cross-validate', wholeNumber(2))
    .option('--leave-one-out', 'test each row, or each group, on all the others')
    .option('--group-by <column>', 'keep rows that share this value in one fold')
    .option(
      '--seed <n>',
      'the seed of the folds and the learner',
      wholeNumber(0, LARGEST_SEED),
      DEFAULT_SEED,
    )
    .option('--jobs <n>', 'folds to run at once (default: one for each core)', wholeNumber(1))
  addTaggingOptions(command).addOption(CLOSED_VOCABULARY)
  addReadingOptions(addRecipeOption(command))
    .option('--predictions <file>', 'write each prediction, as TSV')
    .option('--distributions', "add each class's probability to the predictions")
    .option('--json', 'print JSON')
    .action(start)
}

async function start(given: EvaluateOptions): Promise<void> {
  const registry = openRegistry()
  const choice = await chooseLearner(registry, given)
  const { folds, groupBy, jobs = availableParallelism() } = choice.options
  const mostJobs = folds ?? (groupBy === undefined ? 1 : Infinity)
  await withExecutor(Math.min(jobs, mostJobs), (executor) => evaluate(registry, choice, executor))
}

async function evaluate(
  registry: Registry,
  choice: LearnerChoice<EvaluateOptions>,
  executor: Executor,
): Promise<void> {
  const { manifest, options } = choice
  if (options.train === undefined) throw new InputError('Give the training data: --train FILE.')
  const splitPlan = splitPlanOf(options)

  const recipe = await chosenRecipe(options)
  const reading = { ...choice.reading, ...recipe?.reading, ...chosenReading(options) }
  const training = await readSource(sourceAt(options.train), reading)
  const test =
    options.test === undefined
      ? undefined
      : await readTestSource(sourceAt(options.test), reading, training)
  warn([...training.warnings, ...(test?.warnings ?? [])])
  const dataset =
    recipe?.datasetFrom(training.sheet, options) ?? datasetFrom(training.sheet, options)
  const testSheet = test && (recipe?.testSheetFrom(test.sheet) ?? test.sheet)
  const split = makeSplit(dataset, splitPlan, testSheet)
  for (const sheet of testSheet ? [dataset, testSheet] : [dataset]) {
    warn(unlabelledWarnings(sheet, dataset.roles.class))
  }

  const tagging = await chosenTagging(manifest, options, dataset)
  const plan = planRun(registry, manifest.id, choice.settingsFor(dataset), split.dataset, tagging)
  const results = await execute(executor, jobsOf(registry, plan, { ...split, tagging }))
  warn([...new Set(results.flatMap(({ notes }) => notes))])
  if (options.predictions !== undefined) {
    const columns = {
      firstRow: test ? dataset.rows : 0,
      distributions: options.distributions ?? false,
    }
    writeFile(options.predictions, predictionsTsv(split, results, columns))
  }

  const tested = split.folds.map((fold, index) => ({ test: fold.test, result: results[index] }))
  const score = scoreRun(classesOf(split.dataset), tested, {
    dataset: split.dataset,
    plan: splitPlan,
  })
  const told = { closedVocabulary: tagging.closedVocabulary, dictionary: tagging.dictionary?.name }
  if (options.json) return printJson({ ...plan, class: dataset.roles.class, ...told, ...score })
  const named = [manifest.name, ...changedSettings(manifest, plan.settings)].join(' ')
  const learner = [named, ...describeTagging(manifest, tagging)].join(', ')
  print(`${learner}, predicting "${dataset.roles.class}" in ${options.test ?? options.train}`)
  print(describeScore(score, manifest.sizeUnit))
}

function splitPlanOf({ test, folds, leaveOneOut, groupBy, seed }: EvaluateOptions): SplitPlan {
  if ([test, folds, leaveOneOut].filter((way) => way !== undefined).length !== 1) {
    throw new InputError('Say how to test: give one of --test FILE, --folds N and --leave-one-out.')
  }
  if (folds !== undefined) return { kind: 'folds', folds, groupBy, seed }
  if (leaveOneOut) return { kind: 'leave-one-out', groupBy, seed }
  if (groupBy !== undefined) throw new InputError('--group-by has no effect with a test file.')
  return { kind: 'test-file', seed }
}
