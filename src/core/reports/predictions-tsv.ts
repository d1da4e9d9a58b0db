import type { Column } from '../../sdk'
import { cellOf } from '../data/column'
import { classesOf, type Dataset } from '../data/dataset'
import { findColumn } from '../data/sheet'
import {
  distributionOf,
  labelsOf,
  possibleClasses,
  type FoldResult,
} from '../evaluation/predictions'
import type { Split } from '../evaluation/split'
import { wordOfEachItem } from '../evaluation/words'

export interface PredictionColumns {
  /** The first row to write: the rows before it are a training file's. */
  readonly firstRow: number
  /** Adds a column `p(CLASS)` for each class. */
  readonly distributions: boolean
}

/** A line for each item, in input order. A row that no fold tested has an empty prediction. */
export function predictionsTsv(
  { dataset, folds }: Split,
  results: readonly FoldResult[],
  { firstRow, distributions }: PredictionColumns,
): string {
  const classes = classesOf(dataset)
  const { codes } = classes
  const possible = distributions ? possibleClasses(classes, results) : []
  const remembered = rememberedColumns(dataset)
  const header = [
    ...['gold', 'predicted', 'fold'],
    ...remembered.map(({ name }) => name),
    ...(dataset.origin?.spelling ? ['gold word', 'predicted word'] : []),
    ...possible.map((name) => `p(${name})`),
  ].map(tsvCell)
  const lines = new Array<string>(dataset.rows - firstRow).fill('\t'.repeat(header.length - 1))
  folds.forEach(({ test }, fold) => {
    const result = results[fold]
    const { predictions } = result
    const labels = labelsOf(classes, result).map(tsvCell)
    const scored = possible.map((name) => labelsOf(classes, result).indexOf(name))
    const words = wordOfEachItem(dataset, { test, result }).map(
      ({ gold = '', predicted }) => `\t${tsvCell(gold)}\t${tsvCell(predicted)}`,
    )
    for (let item = 0; item < test.length; item++) {
      let line = `${labels[codes[test[item]]]}\t${labels[predictions.predicted[item]]}\t${fold + 1}`
      if (dataset.origin) {
        for (const column of remembered) line += `\t${tsvCell(cellOf(column, test[item]))}`
        line += words[item] ?? ''
      }
      if (scored.length > 0) {
        const distribution = distributionOf(predictions, item)
        for (const code of scored) line += `\t${distribution.get(code) ?? 0}`
      }
      lines[test[item] - firstRow] = line
    }
  })
  return `${header.join('\t')}\n${lines.join('\n')}\n`
}

/** The word, sentence or document that each of a recipe's instances comes from. */
function rememberedColumns(dataset: Dataset): Column[] {
  const { origin } = dataset
  const names = new Set(
    [
      origin?.together,
      origin?.spelling?.column,
      origin?.sequence?.column,
      origin?.sequence?.position,
    ].flat(),
  )
  return [...names].filter((name) => name !== undefined).map((name) => findColumn(dataset, name))
}

/** TSV is verbatim, except for the tabs and line breaks that it cannot hold. */
export function tsvCell(text: string): string {
  return text.replaceAll('\t', '\\t').replaceAll('\n', '\\n')
}
