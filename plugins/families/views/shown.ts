// A model's boxes, as the plain data that is drawn.
import type { Column } from '../../../src/sdk'
import type { Model } from '../model'
import type { Box } from '../space/sides'
import { NO_NUMBER, type ShownFamily, type ShownSide } from './family-table'

/**
 * @param box Its sides, if they are not the model's own.
 * @param columns The values that the codes of `box` stand for.
 */
export function familyAt(
  model: Model,
  place: number,
  box: Box = model.boxes[place],
  columns: readonly Pick<Column, 'values'>[] = model.features,
): ShownFamily {
  const { features, classes, labels, figures, occurrences, examples } = model
  const sides = box.map((side, at): ShownSide => {
    if (!side) return null
    const { metric, table } = features[at]
    if (metric === 'numeric') return side.length > 0 ? { low: side[0], high: side[1] } : NO_NUMBER
    return {
      values: side.map((code) => columns[at].values[code]),
      // A box does not count its values, so they go by how common they are in training.
      counts: occurrences
        ? (occurrences[place]?.[at] ?? [figures.Members[place]])
        : side.map((code) => table.totals[code] ?? 0),
    }
  })
  return {
    outcome: classes[labels[place]],
    sides,
    figures: Object.values(figures).map((column) => column[place]),
    examples: examples && examplesAt(examples, place),
  }
}

const EXAMPLES = 3
const NO_ROW = -1

/** The first few rows of each box, as a model keeps them. */
export function packedExamples<Each>(
  boxes: readonly Each[],
  rowsOf: (box: Each, most: number) => readonly number[],
): Int32Array {
  const packed = new Int32Array(EXAMPLES * boxes.length).fill(NO_ROW)
  boxes.forEach((box, place) => packed.set(rowsOf(box, EXAMPLES), EXAMPLES * place))
  return packed
}

export function examplesAt(packed: Int32Array, place: number): number[] {
  const own = packed.subarray(EXAMPLES * place, EXAMPLES * (place + 1))
  return [...own].filter((row) => row !== NO_ROW)
}
