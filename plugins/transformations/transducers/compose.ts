import { KeyTable } from '../key-table'
import { remembered } from '../remembered'
import { REACH } from '../rules/text'
import type { Machine } from './machine'
import { CHANGE } from './rule-transducer'

/** New tags to write, in order and in pairs: how many places back, and the tag. */
export type Edits = readonly number[]

/** The machine of no rules. */
export const IDENTITY: Machine<Edits> = { symbols: 1, next: [0], emits: [0], outputs: [[]] }

/** What one symbol of a composed machine is to each of its two parts. */
export interface Reading {
  readonly forRule: number
  readonly ifKept: number
  readonly ifChanged: number
}

/**
 * A machine that does what `rule` and then `rest` would do. Its state is a state of each, and the
 * tokens that the rule has read but not yet passed on. Gives nothing if it would take more than
 * `mostArcs`.
 */
export function compose(
  rule: Machine<string>,
  to: number,
  rest: Machine<Edits>,
  readings: readonly Reading[],
  mostArcs: number,
): Machine<Edits> | undefined {
  const symbols = readings.length
  const states = new KeyTable(3 + REACH)
  const outputs: Edits[] = [[]]
  const outputNumbers = new Map<string, number>()
  const [next, emits]: number[][] = [[], []]
  const waiting = new Int32Array(REACH + 1)

  states.add()
  for (let state = 0; state < states.size; state++) {
    if (states.size * symbols > mostArcs) return undefined
    const count = states.partOf(state, 2) + 1
    for (let at = 0; at < count - 1; at++) waiting[at] = states.partOf(state, 3 + at)
    for (let symbol = 0; symbol < symbols; symbol++) {
      waiting[count - 1] = symbol
      const arc = states.partOf(state, 0) * rule.symbols + readings[symbol].forRule
      const verdicts = rule.outputs[rule.emits[arc]]
      const edits: number[] = []
      let restState = states.partOf(state, 1)
      for (let at = 0; at < verdicts.length; at++) {
        const { ifKept, ifChanged } = readings[waiting[at]]
        const back = count - 1 - at
        if (verdicts[at] === CHANGE) edits.push(back, to)
        const restArc = restState * rest.symbols + (verdicts[at] === CHANGE ? ifChanged : ifKept)
        const later = rest.outputs[rest.emits[restArc]]
        for (let one = 0; one < later.length; one += 2)
          edits.push(later[one] + back, later[one + 1])
        restState = rest.next[restArc]
      }
      const { key } = states
      key[0] = rule.next[arc]
      key[1] = restState
      key[2] = count - verdicts.length
      for (let at = 0; at < REACH; at++)
        key[3 + at] = at < key[2] ? waiting[verdicts.length + at] : 0
      next.push(states.add())
      emits.push(
        edits.length && remembered(outputNumbers, edits.join(), () => outputs.push(edits) - 1),
      )
    }
  }
  return { symbols, next, emits, outputs }
}
