// Turns whatever a plugin gives as predictions into plain data of a bounded size.
import type { FormPrediction, OutcomeKind, Prediction } from '../../../../sdk'
import { checkedCandidates, checkedForms, checkedNumber } from '../../../../sdk/conformance/answers'
import { MOST_MODEL_MEGABYTES } from '../limits'
import type { PackedPredictions } from '../messages'
import { VALUE_BYTES } from '../plain'
import { pacer } from './context'
import { tell } from './pipes'

/** What marks a prediction of each kind. */
const MARKS = { class: 'distribution', number: 'value', form: 'forms' }

/** @param outcomes Those that the model may be of. If they are several, the first prediction tells. */
export function packed(
  rows: number,
  outcomes: readonly OutcomeKind[],
  predictions: unknown,
  count = byteCounter(),
): PackedPredictions {
  if (!(Symbol.iterator in Object(predictions))) throw new Error('it gave no list of predictions.')
  const pack = new Pack(rows, count)
  const isDue = pacer()
  let [outcome] = outcomes
  let given = 0
  for (const prediction of predictions as Iterable<unknown>) {
    if (given === 0) outcome = outcomes.find((one) => MARKS[one] in Object(prediction)) ?? outcome
    if (given++ === rows) throw new Error('it gave more predictions than items.')
    pack[outcome](prediction)
    if (isDue()) tell({ kind: 'predicting' })
  }
  if (given < rows) throw new Error('it gave fewer predictions than items.')
  const { forms, annotation } = pack
  return { outcome, numbers: pack.numbers.subarray(0, pack.length), forms, annotation }
}

/** The predictions of all the candidates share one bound. */
export function packedEach(
  candidates: number,
  rows: number,
  outcome: OutcomeKind,
  each: unknown,
  plain: (summary: unknown) => unknown,
): [candidate: number, predictions: PackedPredictions, summary: unknown][] {
  const count = byteCounter()
  return Array.from(checkedCandidates(candidates, each), ([candidate, predictions, summary]) => [
    candidate,
    packed(rows, [outcome], predictions, count),
    plain(summary),
  ])
}

/** Gives a function that adds up bytes, and throws once they are too many. */
function byteCounter(): (bytes: number) => void {
  let total = 0
  return (bytes) => {
    total += bytes
    if (total > MOST_MODEL_MEGABYTES * 1e6)
      throw new Error(`its predictions are larger than ${MOST_MODEL_MEGABYTES} MB.`)
  }
}

/** It has a method for each outcome, which adds one prediction. */
class Pack {
  numbers: Float64Array
  length = 0
  readonly forms: string[] = []
  readonly annotation: FormPrediction['annotation'][] = []

  constructor(
    rows: number,
    private readonly count: (bytes: number) => void,
  ) {
    this.numbers = new Float64Array(4 * rows)
  }

  class(given: unknown): void {
    const prediction = given as Prediction | undefined
    const distribution = prediction?.distribution
    if (!Array.isArray(distribution)) throw new Error('it gave a prediction with no distribution.')
    const entries = distribution.length
    this.add(prediction?.label, 'a class')
    this.add(entries, 'a length')
    for (let at = 0; at < entries; at++) {
      this.add(distribution[at]?.[0], 'a class')
      this.add(distribution[at]?.[1], 'a probability')
    }
  }

  number(given: unknown): void {
    const { value, interval = [] } = checkedNumber(given)
    for (const number of [value, interval.length, ...interval]) this.add(number, 'a number')
  }

  form(given: unknown): void {
    const { forms, scores = [], annotation } = checkedForms(given)
    for (const text of annotation?.flatMap(Object.entries).flat() ?? [])
      this.count(VALUE_BYTES + text.length)
    this.annotation.push(annotation)
    this.add(forms.length, 'a length')
    for (const [form, probability] of forms) {
      this.count(VALUE_BYTES + form.length)
      this.forms.push(form)
      this.add(probability, 'a probability')
    }
    for (const number of [scores.length, ...scores]) this.add(number, 'a number')
  }

  private add(value: unknown, role: string): void {
    if (typeof value !== 'number')
      throw new Error(`it gave ${value === undefined ? value : 'no number'} as ${role}.`)
    this.count(Float64Array.BYTES_PER_ELEMENT)
    if (this.length === this.numbers.length) {
      const larger = new Float64Array(2 * this.length)
      larger.set(this.numbers)
      this.numbers = larger
    }
    this.numbers[this.length++] = value
  }
}
