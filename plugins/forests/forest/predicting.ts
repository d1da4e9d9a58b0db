// Spare cores share the items. Until all are done the predictions wait as plain numbers, since
// their lists of pairs would take several times the memory.
import type { Context, NumberPrediction, Prediction, Table } from '../../../src/sdk'
import { byRow, keyColumns, type Forest } from './model'
import { votes } from './votes'

const ROWS_IN_A_PAGE = 256

export function* predictInParts(
  model: Forest,
  items: Table,
  context: Context,
): Iterable<Prediction | NumberPrediction> {
  const keys = byRow(keyColumns(model.scales, items))
  const parts = context.inParts(items.rows, (start, end) => {
    const pages: Float64Array[] = []
    const numbers: number[] = []
    for (const { row, prediction } of votes(model, keys, [start, end])) {
      write(prediction, numbers)
      if ((row + 1) % ROWS_IN_A_PAGE > 0 && row + 1 < end) continue
      pages.push(new Float64Array(numbers.splice(0)))
      context.progress((row + 1) / items.rows)
    }
    return pages
  })
  for (const page of parts.flat())
    yield* model.classes ? classesOn(page) : Array.from(page, (value) => ({ value }))
}

/** A number as it is, and a class with the length of its distribution and then that one's pairs. */
function write(prediction: Prediction | NumberPrediction, numbers: number[]): void {
  if ('value' in prediction) return void numbers.push(prediction.value)
  numbers.push(prediction.label, prediction.distribution.length)
  for (const [label, share] of prediction.distribution) numbers.push(label, share)
}

function classesOn(page: Float64Array): Prediction[] {
  const predictions: Prediction[] = []
  for (let at = 0; at < page.length;) {
    const label = page[at++] | 0
    const distribution: [number, number][] = []
    for (let left = page[at++]; left > 0; left--) distribution.push([page[at++] | 0, page[at++]])
    predictions.push({ label, distribution })
  }
  return predictions
}
