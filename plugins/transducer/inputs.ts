// The network's inputs: each clue, and some combinations of clues and features.
import { CLUES, type Clue, type ClueId } from './clues'
import type { State } from './edits'
import { keyOfText, mix } from '../library/keys'
import type { FeatureSet } from './words'

const IDS = Object.keys(CLUES) as ClueId[]
const ALL: readonly Clue[] = Object.values(CLUES)

type Combination = readonly ClueId[]

/** On their own these add only time. */
const ONLY_COMBINED: Combination = ['bare1', 'bare2', 'bare3', 'read3', 'kind', 'zone']

const ALONE: readonly Combination[] = [
  ...IDS.filter((id) => !ONLY_COMBINED.includes(id)).map((id) => [id]),
  ['out2', 'out1'],
  ['bare3', 'bare2', 'bare1'],
  ['next1', 'next2'],
  ['next1', 'next2', 'next3'],
  ['read1', 'next1'],
  ['read2', 'read1', 'edit'],
  ['vowel1', 'bare1'],
  ['last2', 'last1'],
  ['otherVowel', 'vowel1', 'zone'],
  ['edit', 'read1', 'next1', 'next2'],
  ['out1', 'next1', 'left'],
  ['edit', 'left', 'last3', 'last2', 'last1'],
]
const WITH_BUNDLE: readonly Combination[] = [
  [],
  ['kind', 'zone', 'run'],
  ['edit', 'zone'],
  ['bare2', 'bare1', 'zone'],
  ['kind', 'left', 'next1'],
]
const WITH_EACH_FEATURE: readonly Combination[] = [
  [],
  ['kind', 'bare1', 'zone'],
  ['zone', 'run'],
  ['edit', 'next1', 'left'],
  ['edit', 'left', 'last2', 'last1'],
  ['kind', 'bare2', 'bare1'],
]

interface Template {
  readonly key: number
  /** Positions in `ALL`. */
  readonly clues: readonly number[]
}

const [OF_ALONE, OF_BUNDLE, OF_FEATURE] = [ALONE, WITH_BUNDLE, WITH_EACH_FEATURE].map((list) =>
  list.map((ids): Template => ({
    key: keyOfText(ids.join()),
    clues: ids.map((id) => IDS.indexOf(id)),
  })),
)
const NO_FEATURES: readonly FeatureSet[] = [{ key: 0, names: [] }]

/** What one input stands for. */
export interface Meaning {
  readonly clues: readonly Clue[]
  readonly features: readonly string[]
}

/** Turns states into the keys of the inputs that hold in them. */
export class Inputs {
  /** The first `count` are those of the last state read. */
  keys = new Int32Array(0)
  count = 0
  private readonly values = new Int32Array(ALL.length)

  read(state: State): void {
    const { whole, features } = state.word.bundle
    const most = OF_ALONE.length + OF_BUNDLE.length + OF_FEATURE.length * features.length
    if (most > this.keys.length) this.keys = new Int32Array(most)
    for (let clue = 0; clue < ALL.length; clue++) this.values[clue] = ALL[clue].valueIn(state)
    this.count = 0
    this.join(OF_ALONE, NO_FEATURES)
    this.join(OF_BUNDLE, [whole])
    this.join(OF_FEATURE, features)
  }

  private join(templates: readonly Template[], sets: readonly FeatureSet[]): void {
    const { keys, values } = this
    let { count } = this
    for (let template = 0; template < templates.length; template++) {
      const { clues } = templates[template]
      let { key } = templates[template]
      for (let at = 0; at < clues.length; at++) key = mix(key, values[clues[at]])
      for (let at = 0; at < sets.length; at++) keys[count++] = mix(key, sets[at].key)
    }
    this.count = count
  }
}

/** In the order of the state's keys. */
export function meaningsIn({ word: { bundle } }: State): Meaning[] {
  const join = (templates: readonly Template[], sets: readonly FeatureSet[]): Meaning[] =>
    templates.flatMap(({ clues }) =>
      sets.map(({ names }) => ({ clues: clues.map((clue) => ALL[clue]), features: names })),
    )
  return [
    ...join(OF_ALONE, NO_FEATURES),
    ...join(OF_BUNDLE, [bundle.whole]),
    ...join(OF_FEATURE, bundle.features),
  ]
}
