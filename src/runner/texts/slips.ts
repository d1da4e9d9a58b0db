// Likely slips in a text's settled tags: where a model that did not see a word is sure of another.
import { cellOf, stretchOfEach } from '../../core/data/column'
import { labelledRows, type Dataset } from '../../core/data/dataset'
import type { Sheet } from '../../core/data/sheet'
import { withFormerValues } from '../../core/learners/former-values'
import { outcomeOf } from '../../core/outcomes'
import { columnOrBlank, keepRows } from '../../core/recipes/step-data'
import type { Slip } from '../../core/tagging/checking'
import type { Suggestion } from '../../core/tagging/page'
import { sentenceKey, sentencesOf, settledSheet, type Text } from '../../core/tagging/texts'
import { UNKNOWN_GLOSS } from '../../sdk'
import { planRun } from '../jobs/run'
import { runJob } from '../jobs/run-job'
import type { OpenModel } from '../models/open-model'
import type { Registry } from '../plugins/registry'
import { stage, type Progress } from '../progress'
import type { Filler } from './filler'
import { fillersOf } from './filling'

/** A model is sure from this probability up. */
const SURE = 0.9
const FOLDS = 5
const MOST_SLIPS = 500

type Opinion = Pick<Suggestion, 'tag' | 'probability'>

export interface SlipRequest {
  readonly text: Text
  readonly registry: Registry
  /** What each model was trained on, where the project has it. */
  readonly corpora: readonly (Dataset | undefined)[]
}

/** The surest first. */
export async function slipsIn(
  models: readonly OpenModel[],
  { text, registry, corpora }: SlipRequest,
  progress: Progress,
): Promise<Slip[]> {
  const sheet = settledSheet(text)
  const sentenceOf = stretchOfEach(sheet.sentenceStarts ?? [])
  const slips: Slip[] = []
  for (const [at, filler] of fillersOf(models, text).entries()) {
    const own = stage(progress, at / models.length, (at + 1) / models.length)
    const [tags, ofFile] = [classesIn(filler, sheet), columnOrBlank(text.sheet, filler.column)]
    for (const [row, opinion] of await opinionsOf(filler, sheet, corpora[at], registry, own)) {
      const { tag, probability } = opinion
      const settled = tags[row]
      if (!settled || tag === settled || probability < SURE || tag.includes(UNKNOWN_GLOSS)) continue
      // The user has looked at the file's tag, and kept it.
      if (text.corrections.get(filler.column)?.get(row) === cellOf(ofFile, row)) continue
      const place = { row, sentence: sentenceOf[row], word: cellOf(sheet.columns[0], row) }
      slips.push({ ...place, column: filler.column, settled, tag, probability })
    }
  }
  return slips.sort((a, b) => b.probability - a.probability || a.row - b.row).slice(0, MOST_SLIPS)
}

/** A recipe may have made the model's classes out of the text's tags, and then those it lacks say nothing. */
function classesIn({ model, column }: Filler, sheet: Sheet): string[] {
  const { pipeline, classes, learnedAs } = model.saved
  const { codes, values } = columnOrBlank(sheet, column)
  const known = pipeline.recipe && learnedAs !== 'form' ? new Set(classes.values) : undefined
  return Array.from(codes, (code) => (known?.has(values[code]) === false ? '' : values[code]))
}

/** By row. A sentence of the model's own corpus is judged by a model that was trained without it. */
async function opinionsOf(
  filler: Filler,
  sheet: Sheet,
  corpus: Dataset | undefined,
  registry: Registry,
  progress: Progress,
): Promise<Map<number, Opinion>> {
  const tags = columnOrBlank(sheet, filler.column)
  const tokens = filler.model.tokensOf(sheet)
  const sentences = sentencesOf(sheet).filter((rows) => rows.some((row) => cellOf(tags, row)))
  const keys = sentences.map((rows) => sentenceKey(tokens, rows))
  const heldOut = corpus
    ? await heldOutOpinions(filler.model, corpus, new Set(keys), registry, progress)
    : new Map<string, (Opinion | undefined)[]>()

  const opinions = new Map<number, Opinion>()
  const unseen = sentences.filter((_, at) => !heldOut.has(keys[at])).flat()
  filler
    .suggest(keepRows(sheet, new Int32Array(unseen)), { most: 1, isFree: true })
    .forEach(([first], at) => first && opinions.set(unseen[at], first))
  sentences.forEach((rows, at) =>
    heldOut.get(keys[at])?.forEach((one, place) => one && opinions.set(rows[place], one)),
  )
  return opinions
}

/** For each word of those of the wanted sentences that the corpus has. Copies share a fold. */
async function heldOutOpinions(
  { saved: { facts, tagging } }: OpenModel,
  dataset: Dataset,
  wanted: ReadonlySet<string>,
  registry: Registry,
  progress: Progress,
): Promise<Map<string, (Opinion | undefined)[]>> {
  const labelled = labelledRows(dataset)
  const isLabelled = new Set(labelled)
  const shared = new Map<string, { fold: number; rows: number[] }>()
  const foldOf = new Int32Array(dataset.rows).fill(-1)
  for (const rows of sentencesOf(dataset)) {
    const key = sentenceKey(dataset, rows)
    if (!wanted.has(key) || !rows.some((row) => isLabelled.has(row))) continue
    const first = shared.get(key) ?? { fold: shared.size % FOLDS, rows }
    shared.set(key, first)
    for (const row of rows) foldOf[row] = first.fold
  }

  const chosen = { id: facts.learner, settings: facts.settings }
  const settings = withFormerValues(registry.learners, chosen, facts.plugins)
  const job = {
    registry,
    dataset,
    seed: facts.seed,
    tagging: { ...tagging, closedVocabulary: false },
  }
  const plan = planRun(registry, facts.learner, settings, dataset, job.tagging)
  const byRow = new Map<number, Opinion>()
  for (let number = 0; number < Math.min(FOLDS, shared.size); number++) {
    const train = labelled.filter((row) => foldOf[row] !== number)
    const test = labelled.filter((row) => foldOf[row] === number)
    if (train.length === 0) continue
    const result = await runJob(
      { ...job, ...plan, fold: { train, test, leaveOneOut: false }, foldNumber: number + 1 },
      stage(progress, number / FOLDS, (number + 1) / FOLDS),
    )
    const { predicted, distribution } = outcomeOf(dataset).answers(dataset, { test, result })
    test.forEach((row, item) => {
      const tag = predicted(item)
      const { probability = 0 } = distribution(item).find(({ name }) => name === tag) ?? {}
      byRow.set(row, { tag, probability })
    })
  }
  return new Map(Array.from(shared, ([key, { rows }]) => [key, rows.map((row) => byRow.get(row))]))
}
