// Holds an installed learner's predictions, summaries and covered rows to the contract.
import { checkProbability, checkSum, unknownClass } from '../../../core/outcomes/class/collector'
import type { AnyPrediction, ModelSummary, Prediction } from '../../../sdk'
import { checkedForms, checkedNumber } from '../../../sdk/conformance/answers'
import type { PackedPredictions } from './messages'
import { isObject } from './plain'

/** All are checked before the first is given, so that a fault is put down to the right learner. */
export function checkedPredictions(
  { outcome, numbers, forms, annotation }: PackedPredictions,
  classes = Infinity,
): Iterable<AnyPrediction> {
  if (outcome === 'class') return checkedClasses(numbers, classes)
  const predictions: AnyPrediction[] = []
  let [at, form] = [0, 0]
  const list = (): number[] => [...numbers.subarray(at + 1, (at += 1 + numbers[at]))]
  while (at < numbers.length) {
    if (outcome === 'form') {
      const [ranked, scores] = [list().map((share) => [forms[form++], share]), list()]
      const given = { forms: ranked, annotation: annotation[predictions.length] }
      predictions.push(checkedForms({ ...given, ...(scores.length > 0 && { scores }) }))
    } else {
      const [value, ends] = [numbers[at++], list()]
      predictions.push(checkedNumber({ value, interval: ends.length > 0 ? ends : undefined }))
    }
  }
  return predictions
}

function checkedClasses(packed: Float64Array, classes: number): Iterable<Prediction> {
  const checkClass = (label: number): void => {
    if (!Number.isInteger(label) || label < 0 || label >= classes) throw unknownClass(label)
  }
  const seen = new Set<number>()
  for (let at = 0; at < packed.length;) {
    checkClass(packed[at++])
    seen.clear()
    let sum = 0
    for (let left = packed[at++]; left > 0; left--, at += 2) {
      checkClass(packed[at])
      if (seen.has(packed[at]))
        throw new Error(`it gave the class ${packed[at]} twice for an item.`)
      seen.add(packed[at])
      checkProbability(packed[at + 1])
      sum += packed[at + 1]
    }
    checkSum(sum)
  }
  return unpacked(packed)
}

function* unpacked(packed: Float64Array): Iterable<Prediction> {
  for (let at = 0; at < packed.length;) {
    const label = packed[at++]
    const distribution: [number, number][] = []
    for (let left = packed[at++]; left > 0; left--) distribution.push([packed[at++], packed[at++]])
    yield { label, distribution }
  }
}

export function checkedSummary(summary: unknown): ModelSummary {
  const { size, details } = (summary ?? {}) as Record<string, unknown>
  if (typeof size !== 'number' || !Number.isFinite(size) || size < 0) {
    throw new Error('its summary has no size of 0 or more.')
  }
  if (details === undefined) return { size }
  if (!isObject(details) || Object.getPrototypeOf(details) !== Object.prototype) {
    throw new Error('the details of its summary are not an object.')
  }
  return { size, details: details as ModelSummary['details'] }
}

export function checkedRows(
  given: unknown,
  rows: number,
  kind: 'covered' | 'retrained',
): Int32Array {
  if (!(given instanceof Int32Array)) throw new Error(`its ${kind} rows are not an Int32Array.`)
  const absent = given.find((row) => row < 0 || row >= rows)
  if (absent !== undefined) throw new Error(`it gave ${absent} as a row, and there is none.`)
  if (new Set(given).size < given.length) throw new Error(`it gave a ${kind} row twice.`)
  return given
}
