// Trains the built-in model by stochastic gradient descent on the examples' edits.
import { randomOrder } from '../library/shuffle'
import { toProbabilities, type BuiltInModel } from './built-in'
import { CLUES } from './clues'
import { stepsOf, type Step } from './edits'
import type { Example } from './examples'
import { emptyHintWeights, Hints } from './hints'
import { Inputs } from './inputs'
import { mix } from '../library/keys'
import { emptyNetwork, Network } from './network'
import { relativeFinder, type Relative } from './relatives'

export interface Fitting {
  /** How many different edits there are. */
  readonly edits: number
  readonly units: number
  readonly passes: number
  readonly random: () => number
  readonly progress: (share: number) => void
}

interface Lesson extends Step {
  readonly relatives: readonly Relative[]
}

/** The share of the inputs that is hidden each time, so that none is relied on alone. */
const DROPOUT = 0.15
/** How often a word's other forms are hidden, so that new words are learned for too. */
const WITHOUT_RELATIVES = 0.3
/** An edit whose probability falls short of 1 by less than this is practised only now and then. */
const SURE = 0.2
const LEAST_PRACTICE = 0.04
/** The share of a doubt that outlasts a pass in which the edit was right. */
const LINGERING = 0.3
const LEAST_DOUBT = 0.003
/** By this share the steps have shrunk when training ends. */
const SLOWING = 0.9

export function fit(examples: readonly Example[], fitting: Fitting): BuiltInModel {
  const { edits, units, passes, random, progress } = fitting
  const relatives = examples.map(({ word }) => word).map(relativeFinder(examples))
  const lessons = examples.flatMap((example, row) =>
    stepsOf(example.word, example.edits).map(({ state, edit }): Lesson => ({
      state,
      edit,
      relatives: relatives[row],
    })),
  )
  const weights = emptyNetwork(edits, units, random)
  const hintWeights = emptyHintWeights(relatives.reduce((sum, { length }) => sum + length, 0))
  const [inputs, network, hints] = [new Inputs(), new Network(weights), new Hints(hintWeights)]
  const errors = new Float64Array(edits)

  /** Gives the doubt that there was of the right edit. */
  function practise({ state, edit, relatives }: Lesson, pace: number): number {
    inputs.read(state)
    network.score(inputs.keys, dropOut(inputs, random()), 1 / (1 - DROPOUT), errors)
    hints.addScores(state, random() < WITHOUT_RELATIVES ? [] : relatives, errors)
    toProbabilities(errors, state)
    for (let other = 0; other < edits; other++) errors[other] = -errors[other]
    errors[edit] += 1
    if (errors[edit] >= LEAST_DOUBT) {
      network.learn(inputs.keys, errors, pace, random)
      hints.learn(errors, pace)
    }
    return errors[edit]
  }

  const doubts = firstDoubts(lessons)
  for (let pass = 0; pass < passes; pass++) {
    const pace = 1 - (SLOWING * pass) / passes
    for (const at of randomOrder(lessons.length, random)) {
      if (random() > LEAST_PRACTICE + doubts[at] / SURE) continue
      doubts[at] = Math.max(practise(lessons[at], pace), doubts[at] * LINGERING)
    }
    progress((pass + 1) / passes)
  }
  return { kind: 'network', edits, network: network.weights(), hints: hintWeights }
}

/** Moves the keys that are not hidden to the front, and counts them. One random number picks them all. */
function dropOut({ keys, count }: Inputs, chance: number): number {
  const salt = (chance * 2 ** 32) | 0
  const hidden = Math.round(256 * DROPOUT)
  let kept = 0
  for (let at = 0; at < count; at++) {
    keys[kept] = keys[at]
    kept += Number(mix(keys[at], salt) >>> 24 >= hidden)
  }
  return kept
}

/** How often another edit is made in a like place. Most of a stem is kept beyond any doubt. */
function firstDoubts(lessons: readonly Lesson[]): Float32Array {
  const counts = new Map<number, number>()
  const places = lessons.map(({ state, edit }) => {
    const near = mix(mix(mix(1, CLUES.toSpace.valueIn(state)), Math.min(state.at, 3)), state.edit)
    const place = mix(near, CLUES.next1.valueIn(state)) >> 2
    for (const key of [place, mix(place, edit) >> 2]) counts.set(key, (counts.get(key) ?? 0) + 1)
    return place
  })
  return Float32Array.from(places, (place, at) => {
    const alike = counts.get(mix(place, lessons[at].edit) >> 2) ?? 0
    return 1 - alike / ((counts.get(place) ?? 0) + 1)
  })
}
