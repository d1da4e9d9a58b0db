import type { Command } from 'commander'
import { featuresOf, type Dataset } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import { counted } from '../../core/wording'
import { readBytes, sourceAt, writeFile } from '../../runner/files/files'
import { checkNotAnInput } from '../arguments'
import { jobsOption, useCores, type CoreOptions } from '../cores'
import { openRegistry } from '../locations'
import { addReadingOptions, chosenReading, type ReadingOptions } from '../reading'
import { describeScore } from '../score-text'
import { print, ProgressLine, warn } from '../terminal'

interface PredictOptions extends CoreOptions, ReadingOptions {
  readonly words?: string[]
  readonly predictions?: string
  readonly distributions?: boolean
}

export function addPredict(program: Command): void {
  const command = program
    .command('predict')
    .argument('<model>', 'a model file')
    .argument('[file]', 'new data, which need not have the class')
    .description('apply a saved model to new data')
    .option('--words <words...>', 'words, a sentence, or rows of values, in place of a file')
  addReadingOptions(command)
    .option('--predictions <file>', 'write the predictions there, and do not print them')
    .option(
      '--distributions',
      "add each class's probability, or a number's interval, to the predictions",
    )
    .addOption(jobsOption())
    .action(predict)
}

async function predict(
  name: string,
  file: string | undefined,
  options: PredictOptions,
): Promise<void> {
  const { words, predictions, distributions = false } = options
  if ((file === undefined) === (words === undefined)) {
    throw new InputError('Say what to predict: give either a FILE or --words.')
  }
  useCores(options.jobs)
  const { OpenModel } = await import('../../runner/models/open-model')
  const { readNewRows } = await import('../../core/models/new-data')
  const { predictionNotes, predictionsText, scoreOf } =
    await import('../../core/models/predictions')
  const model = new OpenModel({ name, bytes: readBytes(name) }, openRegistry())
  const { pipeline, facts } = model.saved
  checkRoles(pipeline.outline, options)
  const source = file === undefined ? undefined : sourceAt(file)
  checkNotAnInput(predictions, name, source)

  const typed = words?.join(facts.inputs.kind === 'corpus' ? ' ' : '\n') ?? ''
  const given = source ? { source, reading: chosenReading(options) } : typed
  const { dataset, warnings } = await readNewRows(pipeline, given)
  warn([...model.notes, ...warnings])
  const line = new ProgressLine()
  const predicted = model.predict(dataset, (share) => line.show(share))
  line.clear()
  warn(predictionNotes(predicted))

  const table = predictionsText(predicted, 'tsv', distributions ?? false)
  if (predictions === undefined) {
    for (const piece of table) process.stdout.write(piece)
    return
  }
  writeFile(predictions, table)
  print(`Wrote ${counted(dataset.rows, 'prediction')} of "${facts.class}" to ${predictions}.`)
  const score = scoreOf(predicted)
  if (score.total > 0) print(describeScore(score, facts.sizeUnit))
}

/** The roles were settled in training. The options may repeat them, but cannot change them. */
function checkRoles(outline: Dataset, options: ReadingOptions): void {
  const { columns, roles } = outline
  const nameOf = (reference: string): string | undefined =>
    (columns.find(({ name }) => name === reference.normalize()) ?? columns[Number(reference) - 1])
      ?.name
  if (options.class !== undefined && nameOf(options.class) !== roles.class) {
    throw new InputError(`This model predicts "${roles.class}", so --class cannot name another.`)
  }
  const needed = featuresOf(outline).find(({ name }) => options.ignore?.map(nameOf).includes(name))
  if (needed) throw new InputError(`This model needs "${needed.name}", so it cannot be ignored.`)
}
