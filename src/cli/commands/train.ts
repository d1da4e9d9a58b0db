import type { Command } from 'commander'
import { shapeOf } from '../../core/duration/shape'
import { trainingWarnings } from '../../core/duration/warning'
import { InputError } from '../../core/errors'
import { describeSize, describeTraining } from '../../core/models/description'
import { DEFAULT_SEED, LARGEST_SEED } from '../../core/random'
import { jointsOf } from '../../core/recipes/fit'
import { writeFile } from '../../runner/files/files'
import { planRun } from '../../runner/jobs/run'
import { findLearner } from '../../runner/plugins/registry'
import { checkNotAnInput, wholeNumber } from '../arguments'
import { jobsOption, useCores, type CoreOptions } from '../cores'
import { addRecipeOptions, loadAndTell, pipelineOf, type DataOptions } from '../data'
import { addLearnerOptions, chooseLearner, type LearnerOptions } from '../learner-choice'
import { openRegistry } from '../locations'
import { addReadingOptions } from '../reading'
import { describeKept } from '../score-text'
import { addTaggingOptions, chosenTagging, type TaggingOptions } from '../tagging-options'
import { plain, print, printJson, ProgressLine, warn } from '../terminal'

interface TrainOptions extends CoreOptions, DataOptions, LearnerOptions, TaggingOptions {
  readonly train?: string
  /** These two can come only from a TiMBL line. */
  readonly test?: string
  readonly leaveOneOut?: boolean
  readonly out: string
  readonly seed: number
  readonly json?: boolean
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a learner on all rows, and save the model')
  addLearnerOptions(command)
    .option('--train <file>', 'the training data')
    .requiredOption('--out <model>', 'the model file to write')
    .option('--seed <n>', "the learner's seed", wholeNumber(0, LARGEST_SEED), DEFAULT_SEED)
    .addOption(jobsOption())
  addReadingOptions(addRecipeOptions(addTaggingOptions(command)))
    .option('--json', 'print JSON')
    .action(train)
}

async function train(given: TrainOptions): Promise<void> {
  useCores(given.jobs)
  const registry = openRegistry()
  const choice = await chooseLearner(registry, given)
  const { manifest, options } = choice
  if (options.train === undefined) throw new InputError('Give the training data: --train FILE.')
  if (options.test !== undefined || options.leaveOneOut) {
    throw new InputError("TiMBL's option -t has no effect in training. Use predict or evaluate.")
  }
  if (choice.tables?.length || 'predictions' in options)
    throw new InputError("TiMBL's options -o, +v n, +v di and +v cs need test items. Use evaluate.")
  const data = await pipelineOf([options.train], options, choice.reading)
  checkNotAnInput(options.out, ...data.inputs, options.dictionary)

  const { built, pipeline } = await loadAndTell(data.pipeline, undefined, choice.hasFormula)
  const { dataset } = built
  const tagging = await chosenTagging(manifest, options, dataset)
  const plan = planRun(registry, manifest.id, choice.settingsFor(dataset), dataset, tagging)
  const shape = { rows: dataset.rows, ...shapeOf(dataset) }
  warn(trainingWarnings(manifest, plan.settings, shape, (id) => findLearner(registry, id).manifest))

  const { trainModel } = await import('../../runner/jobs/training')
  const { encodeModel } = await import('../../runner/models/file')
  const line = new ProgressLine()
  const job = { registry, ...plan, dataset, tagging, seed: options.seed }
  const model = await trainModel(job, pipeline, (share) => line.show(share)).finally(() =>
    line.clear(),
  )
  writeFile(options.out, encodeModel(model))
  const { facts } = model
  warn(facts.notes)
  const joints = jointsOf(model.steps)
  if (options.json) {
    const { loadLearner } = await import('../../runner/plugins/loader')
    const learner = loadLearner(findLearner(registry, manifest.id))
    return printJson({ ...facts, joints, details: learner.summarise(model.learned).details ?? {} })
  }
  print(`${facts.label}, ${describeTraining(facts)}`)
  print(`Saved its ${describeSize(facts)} as ${options.out}.`)
  if (joints) print(plain(describeKept([joints], dataset)))
}
