import { cellOf } from '../../core/data/column'
import { findColumn, type Sheet } from '../../core/data/sheet'
import { InputError, located } from '../../core/errors'
import type { Block, Report } from '../../core/exports/report'
import type { ReadSource } from '../../core/formats/read'
import type { Source } from '../../core/formats/reading'
import type { SavedModel } from '../../core/models/model'
import { readNewSource, type Given } from '../../core/models/new-data'
import { inputsOf, preparationOf } from '../../core/models/preparation'
import { spellsWords } from '../../core/recipes/fit'
import { counted, listed } from '../../core/wording'
import { wugPairs, type WugPair } from '../../core/wug/pairs'
import { answerTable, wugBlocks } from '../../core/wug/report'
import { readResponses, type WugDesign } from '../../core/wug/responses'
import type { Progress } from '../context'
import { readMaking, type Training } from '../recipes/datasets'
import { readRequested, type SourceRequest } from '../sources'
import type { TrainingJob } from './training'
import { askModels } from './wug-answers'

interface Learning {
  readonly name: string
  readonly jobs: readonly TrainingJob[]
  readonly training: Training
}

export interface WugRequest extends Learning {
  readonly file: SourceRequest
  readonly design: WugDesign
}

/** Trains each learner on the whole dataset, and sets its probabilities beside people's answers. */
export async function runWugTest(
  { name, jobs, training, file, design }: WugRequest,
  progress: Progress,
): Promise<{ report: Report; howRead: Omit<ReadSource, 'sheet'> }> {
  const { sheet, ...howRead } = await readRequested(file)
  const responses = readResponses(sheet, design)
  const making = await readMaking(training)
  const notes = new Set(howRead.warnings)
  if (responses.skipped.length > 0) {
    const lines = `${counted(responses.skipped.length, 'row')} (${listed(responses.skipped, 10)})`
    notes.add(located(`left out for lack of a word, an answer or a figure: ${lines}.`, sheet))
  }

  const asked = { name, jobs, making, words: responses.words, isWritten: design.isWritten }
  const models = await askModels(asked, notes, progress)
  const { classes } = models[0].saved
  const pairs = wugPairs(
    responses,
    design,
    classes.values,
    models.map(({ answers }) => answers),
  )
  if (
    design.isWritten &&
    pairs.every(({ probabilities }) => probabilities.every((one) => one === 0))
  )
    throw new InputError(
      'no model can make any of its answers. Are they whole words, spelled as in the dataset?',
      sheet,
    )
  if (!design.isWritten) checkClasses(pairs, classes.values, sheet, notes)

  const labels = models.map(({ saved }) => saved.facts.label)
  const blocks = wugBlocks(pairs, labels, design.figure?.is === 'rating')
  return { report: reportOf(name, responses.words, models[0].saved, notes, blocks), howRead }
}

/** Trains each learner on the whole dataset, and sets their answers to some words side by side. */
export async function answerNonceWords(
  { name, jobs, training, given }: Learning & { readonly given: Given },
  progress: Progress,
): Promise<{ report: Report; howRead: Omit<ReadSource, 'sheet'> & { source: Source } }> {
  const [{ dataset }] = jobs
  const making = await readMaking(training)
  const preparation = preparationOf(dataset, making)
  const { sheet: words, ...howRead } = await readNewSource(preparation, given)
  const notes = new Set(howRead.warnings)
  const isWritten = spellsWords(dataset.origin)
  const models = await askModels({ name, jobs, making, words, isWritten }, notes, progress)

  const inputs = inputsOf(preparation).columns.map((column) => findColumn(words, column))
  const table = answerTable(
    Array.from(words.lines, (_, row) => inputs.map((column) => cellOf(column, row)).join(' ')),
    models.map(({ saved, answers }) => ({ label: saved.facts.label, answers })),
  )
  const named = typeof given === 'string' ? { ...words, file: 'your own' } : words
  return { report: reportOf(name, named, models[0].saved, notes, [table]), howRead }
}

function reportOf(
  title: string,
  words: Sheet,
  { facts }: SavedModel,
  notes: ReadonlySet<string>,
  blocks: readonly Block[],
): Report {
  return {
    title,
    subtitle: `${counted(words.rows, 'nonce word')} of ${words.file}, and models trained on all of ${facts.trainedOn}, seed ${facts.seed}`,
    blocks: [
      ...(notes.size > 0 ? [{ kind: 'text' as const, paragraphs: [...notes] }] : []),
      ...blocks,
    ],
  }
}

function checkClasses(
  pairs: readonly WugPair[],
  classes: readonly string[],
  sheet: Sheet,
  notes: Set<string>,
): void {
  const answers = [...new Set(pairs.map(({ answer }) => answer))]
  const strange = answers.filter((answer) => !classes.includes(answer))
  if (strange.length === answers.length)
    throw new InputError(
      `none of its answers (${listed(answers, 5)}) is a class of the dataset (${listed(classes, 10)}).`,
      sheet,
    )
  if (strange.length > 0)
    notes.add(
      `These answers are no classes of the dataset, so every model gives them 0: ${listed(strange)}.`,
    )
}
