import { classesOf } from '../data/dataset'
import { distributionOf, type FoldResult } from '../evaluation/predictions'
import type { Split } from '../evaluation/split'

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
  const { codes, values } = classesOf(dataset)
  const labels = values.map(tsvCell)
  const scored = distributions ? [...values.keys()].filter((code) => values[code] !== '') : []
  const header = ['gold', 'predicted', 'fold', ...scored.map((code) => `p(${labels[code]})`)]
  const lines = new Array<string>(dataset.rows - firstRow).fill('\t'.repeat(header.length - 1))
  folds.forEach(({ test }, fold) => {
    const { predictions } = results[fold]
    for (let item = 0; item < test.length; item++) {
      let line = `${labels[codes[test[item]]]}\t${labels[predictions.predicted[item]]}\t${fold + 1}`
      if (distributions) {
        const distribution = distributionOf(predictions, item)
        for (const code of scored) line += `\t${distribution.get(code) ?? 0}`
      }
      lines[test[item] - firstRow] = line
    }
  })
  return `${header.join('\t')}\n${lines.join('\n')}\n`
}

/** TSV is verbatim, except for the tabs and line breaks that it cannot hold. */
function tsvCell(text: string): string {
  return text.replaceAll('\t', '\\t').replaceAll('\n', '\\n')
}
