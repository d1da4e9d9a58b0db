// What the window shows of a model at work: its predictions, its score, and what a rule covers.
import { MISSING, type Column, type Condition, type OutcomeKind } from '../../sdk'
import { cellOf, range, takeRows, valueCounts } from '../data/column'
import { concordanceLine } from '../data/concordance'
import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import type { Paging, Row } from '../data/sheet'
import type { Reading } from '../formats/reading'
import { outcomeOf, type RunScore } from '../outcomes'
import { wordsOf, type PredictedWord } from '../outcomes/form/words'
import { FOCUS_LETTER } from '../recipes/letters'
import type { Item } from '../tables/items'
import { givenColumns, hasGold, type Predicted } from './predictions'
import { unseenOfWord, type UnseenValue } from './unseen'

export interface PredictionPage {
  /** How a file or typed text was read. */
  readonly reading?: Reading
  readonly warnings: readonly string[]
  readonly outcome: OutcomeKind
  readonly hasGold: boolean
  /** The names of the entries' cells. */
  readonly columns: readonly string[]
  readonly total: number
  readonly entries: readonly PredictionEntry[]
}

/** One item, or the items of a word if its classes turn back into one. */
export interface PredictionEntry {
  readonly cells: Row
  readonly word?: PredictedWord
  readonly items: readonly PredictedItem[]
  /** The entry's line in the file, or in what was typed. */
  readonly line: number
  readonly unseen: readonly UnseenValue[]
  readonly isWrong: boolean
  /** Why its answer is empty, if it is. */
  readonly whyNothing?: string
}

export interface PredictedItem extends Pick<
  Item,
  'gold' | 'predicted' | 'distribution' | 'interval'
> {
  readonly row: number
  /** What tells this item from the others of its word, such as its letter. */
  readonly name: string
}

/** A rule of one of a model's lists, or the conditions on the way to a node of its tree. */
export type ModelPart =
  { readonly list: string; readonly rule: number } | { readonly conditions: readonly Condition[] }

export interface CoveredPage {
  readonly total: number
  /** The classes of the covered instances, the commonest first. */
  readonly classes: readonly { readonly name: string; readonly count: number }[]
  /** The names of the cells, the class last. In a corpus the first three are a concordance line. */
  readonly columns: readonly string[]
  readonly isConcordance: boolean
  readonly rows: readonly { readonly line: number; readonly cells: Row }[]
}

export interface ModelScore {
  readonly score: RunScore
  readonly warnings: readonly string[]
}

export const PREDICTION_FORMATS = ['csv', 'tsv'] as const
export type PredictionFormat = (typeof PREDICTION_FORMATS)[number]

export function predictionPage(
  predicted: Predicted,
  { start, count, onlyWrong }: Paging & { onlyWrong: boolean },
): Omit<PredictionPage, 'warnings'> {
  const { dataset } = predicted
  const outcome = outcomeOf(dataset)
  const losses = outcome.losses(dataset, predicted)
  const words = wordsOf(dataset, predicted)
  const firstRows = words.length > 0 ? firstRowsOf(words) : range(0, dataset.rows)
  const isWrong = (entry: number): boolean => {
    const word = words.at(entry)
    if (word) return word.gold !== undefined && word.gold !== word.predicted
    return losses[entry] > 0
  }
  const all = range(0, firstRows.length)
  const listed = onlyWrong ? all.filter(isWrong) : all
  // Nearly every number is a little off, so none is marked, and the worst come first.
  const isRightOrWrong = outcome.headline.isShare === true
  if (onlyWrong && !isRightOrWrong) listed.sort((a, b) => losses[b] - losses[a] || a - b)
  const itemOf = itemsOf(predicted)

  const sequence = words.length > 0 ? dataset.provenance?.sequence : undefined
  const columns = givenColumns(predicted).filter(
    ({ name }) => name !== sequence?.column && name !== sequence?.position,
  )
  const entries = Array.from(listed.subarray(start, start + count), (entry): PredictionEntry => {
    const [first, word] = [firstRows[entry], words.at(entry)]
    const rows = range(first, first + (word?.items ?? 1))
    const items = Array.from(rows, itemOf)
    return {
      cells: cellsOf(columns, first),
      word,
      items,
      ...((word ?? items[0]).predicted === '' && { whyNothing: whyNothing(predicted, items) }),
      line: dataset.lines[first],
      unseen: unseenOfWord(predicted.unseen, [...rows]),
      isWrong: isRightOrWrong && isWrong(entry),
    }
  })
  const names = columns.map(({ name }) => name)
  return {
    outcome: outcome.kind,
    hasGold: hasGold(dataset),
    columns: names,
    total: listed.length,
    entries,
  }
}

function whyNothing({ dataset, result }: Predicted, [first]: readonly PredictedItem[]): string {
  const kind = result.learnedAs === 'form' ? 'form' : dataset.provenance?.spelling?.kind
  if (kind === 'phonemes') return 'Every letter is predicted to be silent.'
  if (kind === 'change') return `The change ${first.predicted} does not fit this word.`
  return 'The learner found no form for this word.'
}

export function coveredPage(
  instances: Dataset,
  covered: Int32Array,
  { start, count }: Paging,
): CoveredPage {
  const { provenance, sentenceStarts, lines } = instances
  const classes = classesOf(instances)
  const words = instances.columns.filter(({ name }) => name === provenance?.spelling?.column)
  const features = featuresOf(instances).slice(sentenceStarts ? 1 : 0)
  const columns = [...new Set([...words, ...features]), classes]
  const own = takeRows(classes, covered)
  return {
    total: covered.length,
    classes: Array.from(valueCounts(own), (tally, code) => ({
      name: own.values[code],
      count: tally,
    }))
      .filter(({ name }) => name !== MISSING)
      .sort((a, b) => b.count - a.count),
    columns: [
      ...(sentenceStarts ? ['Before', 'Word', 'After'] : []),
      ...columns.map(({ name }) => name),
    ],
    isConcordance: sentenceStarts !== undefined,
    rows: Array.from(covered.subarray(start, start + count), (row) => {
      const around = concordanceLine(instances, row)
      const context = around ? [around.before, around.word, around.after] : []
      return { line: lines[row], cells: [...context, ...cellsOf(columns, row)] }
    }),
  }
}

function itemsOf(predicted: Predicted): (row: number) => PredictedItem {
  const { dataset } = predicted
  const { gold, shown, distribution, interval } = outcomeOf(dataset).answers(dataset, predicted)
  const letters = dataset.columns.find(({ name }) => name === FOCUS_LETTER)
  return (row) => ({
    row,
    name: letters ? cellOf(letters, row) : '',
    gold: gold(row) || null,
    predicted: shown(row),
    distribution: distribution(row),
    interval: interval?.(row),
  })
}

function firstRowsOf(words: readonly PredictedWord[]): Int32Array {
  const rows = new Int32Array(words.length)
  for (let at = 1; at < words.length; at++) rows[at] = rows[at - 1] + words[at - 1].items
  return rows
}

function cellsOf(columns: readonly Column[], row: number): Row {
  return columns.map((column) => cellOf(column, row) || null)
}
