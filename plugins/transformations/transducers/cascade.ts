import { remembered } from '../remembered'
import { OUTSIDE } from '../rules/layer'
import type { Text } from '../rules/text'
import { ownTag, type Test, type Transformation } from '../rules/transformation'
import { Alphabet, type LayerFor, type Token } from './alphabet'
import { compose, IDENTITY, type Edits } from './compose'
import { determinise } from './determinise'
import { minimise, type Machine } from './machine'
import { ruleTransducer } from './rule-transducer'

/** A machine of this many arcs still fits a processor's cache. */
const MOST_ARCS = 30_000

/** Consecutive rules as one machine. */
export interface Stage {
  /** The tag that each of its rules gives. */
  readonly targets: readonly number[]
  readonly alphabet: Alphabet
  readonly machine: Machine<Edits>
}

const EMPTY: Stage = { targets: [], alphabet: new Alphabet([]), machine: IDENTITY }

/**
 * Compiles contextual rules, from the last to the first. Each is determinised and composed with
 * those after it, and the result is minimised. Where that would take more than `mostArcs`, a new
 * stage begins. Gives nothing if one rule alone is too large.
 */
export function compile(
  rules: readonly Transformation[],
  text: Text,
  mostArcs = MOST_ARCS,
): Stage[] | undefined {
  const stages = [EMPTY]
  const machinesByShape = new Map<string, Machine<string> | undefined>()
  for (const rule of rules.toReversed()) {
    const tests = [...rule.tests, ...impliedTests(rule, text)]
    const windows = tests
      .filter(looksAround)
      .map(({ cue: { first, last }, negated }) => ({ first, last, negated }))
    const machine = remembered(machinesByShape, JSON.stringify(windows), () => {
      const deterministic = determinise(ruleTransducer(windows), mostArcs)
      return deterministic && minimise(deterministic)
    })
    if (!machine) return undefined

    const before = (rest: Stage): Stage | undefined => {
      const alphabet = new Alphabet([...tests, ...rest.alphabet.tests])
      if (alphabet.size > mostArcs) return undefined
      const readings = Array.from({ length: alphabet.size }, (_, symbol) => {
        const token = alphabet.tokenOf(symbol)
        const changed: Token = (layer) => (layer === text.tags ? rule.to : token(layer))
        const [ifKept, ifChanged] = [token, changed].map((one) => rest.alphabet.symbolOf(one))
        return { forRule: ruleSymbolOf(token, tests), ifKept, ifChanged }
      })
      const composed = compose(machine, rule.to, rest.machine, readings, mostArcs)
      return (
        composed && { targets: [rule.to, ...rest.targets], alphabet, machine: minimise(composed) }
      )
    }
    const longer = before(stages[0])
    const stage = longer ?? before(EMPTY)
    if (!stage) return undefined
    stages.splice(0, longer ? 1 : 0, stage)
  }
  return stages
}

/** The places between sentences are read too, and make each machine write all that it withholds. */
export function transduce(
  stages: readonly Stage[],
  { rows, tags }: Text,
  layerFor: LayerFor = (layer) => layer,
): void {
  const input = new Int32Array(rows.length)
  for (const { alphabet, machine } of stages) {
    const { symbols, next, emits, outputs } = machine
    alphabet.read(input, layerFor)
    // An arc's end is ready to add a symbol to, and is complemented if the arc emits anything.
    const ends = new Int32Array(next.length)
    next.forEach((state, arc) => (ends[arc] = emits[arc] ? ~(state * symbols) : state * symbols))
    for (let place = 0, end = 0; place < input.length; place++) {
      const arc = end + input[place]
      end = ends[arc]
      if (end >= 0) continue
      end = ~end
      const edits = outputs[emits[arc]]
      for (let at = 0; at < edits.length; at += 2) tags.set(place - edits[at], edits[at + 1])
    }
  }
}

/** What every rule asks without saying so: that the place is a token, and may have the new tag. */
function impliedTests({ to }: Transformation, text: Text): Test[] {
  const isToken = { cue: ownTag(text), codes: [OUTSIDE], negated: true }
  if (!text.limits) return [isToken]
  const { layer, sets } = text.limits
  const codes = [OUTSIDE, ...[...sets.keys()].filter((set) => sets[set].includes(to))]
  return [isToken, { cue: { ...isToken.cue, layer }, codes, negated: false }]
}

function looksAround({ cue }: Test): boolean {
  return cue.first !== 0 || cue.last !== 0
}

/** A token in the alphabet of `ruleTransducer`. */
function ruleSymbolOf(token: Token, tests: readonly Test[]): number {
  let [symbol, bit, qualifies] = [0, 1, true]
  for (const test of tests) {
    const isFound = test.codes.includes(token(test.cue.layer))
    if (looksAround(test)) {
      if (isFound) symbol |= bit
      bit <<= 1
    } else qualifies &&= isFound !== test.negated
  }
  return qualifies ? symbol | bit : symbol
}
