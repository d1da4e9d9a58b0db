// A job's predictions as rows of `prediction_chunks`. See docs/contributing/project-file.md.
import type {
  ClassPredictions,
  NumberPredictions,
  Predictions,
} from '../../../core/outcomes/results'
import { all, floatsOf, insert, integersOf, type Columns, type Db } from '../file/sql'
import { compact, withRounded } from './rounding'

type Blob = 'predicted' | 'ends' | 'classes' | 'probabilities'
type Chunk = Record<Blob, Buffer> & { position: number; rounded: Buffer | null }
type Tested = Parameters<typeof compact>[1]

/** The blobs for the items from `first` up to, but without, `end`. */
type Slicer = (first: number, end: number) => Columns

const CHUNK_ITEMS = 2 ** 14
const EMPTY = new Uint8Array(0)

/** `tested` is asked only if there are so many probabilities that they must be rounded. */
export function savePredictions(
  db: Db,
  runId: number,
  fold: number,
  predictions: Predictions,
  tested: Tested,
): void {
  const [{ length }, slice] =
    'values' in predictions
      ? [predictions.values, numberSlicer(predictions)]
      : [predictions.predicted, classSlicer(predictions, tested)]
  for (let position = 0; position < length; position += CHUNK_ITEMS) {
    const blobs = slice(position, Math.min(position + CHUNK_ITEMS, length))
    insert(db, 'prediction_chunks', { run_id: runId, fold, position, ...blobs })
  }
}

function classSlicer(predictions: ClassPredictions, tested: Tested): Slicer {
  const { exact, roundedOf } = compact(predictions, tested)
  const { predicted, starts, classes, probabilities } = exact
  return (first, end) => ({
    predicted: predicted.subarray(first, end),
    ends: starts.subarray(first + 1, end + 1),
    classes: classes.subarray(starts[first], starts[end]),
    probabilities: probabilities.subarray(starts[first], starts[end]),
    rounded: roundedOf(first, end),
  })
}

/** An interval is to a number what a distribution is to a class, and takes its place. */
function numberSlicer({ values, intervals }: NumberPredictions): Slicer {
  return (first, end) => ({
    predicted: values.subarray(first, end),
    ends: EMPTY,
    classes: EMPTY,
    probabilities: intervals?.subarray(2 * first, 2 * end) ?? EMPTY,
  })
}

export function loadPredictions(db: Db, runId: number, fold: number): Predictions {
  const chunks = all<Chunk>(
    db,
    'SELECT * FROM prediction_chunks WHERE run_id = ? AND fold = ? ORDER BY position',
    runId,
    fold,
  )
  const parts = (name: Blob): Buffer[] => chunks.map((chunk) => chunk[name])
  // Each predicted class has an end, so only numbers have none.
  if (chunks.at(0)?.ends.length === 0) {
    const intervals = floatsOf(...parts('probabilities'))
    return { values: floatsOf(...parts('predicted')), ...(intervals.length > 0 && { intervals }) }
  }
  const zero = new Uint8Array(Int32Array.BYTES_PER_ELEMENT)
  const exact = {
    predicted: integersOf(...parts('predicted')),
    starts: integersOf(zero, ...parts('ends')),
    classes: integersOf(...parts('classes')),
    probabilities: floatsOf(...parts('probabilities')),
  }
  return withRounded(
    exact,
    chunks.flatMap(({ position, rounded }) => (rounded ? { first: position, rounded } : [])),
  )
}
