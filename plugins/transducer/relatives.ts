// A word's other forms in the training data, which show its stem changes and its class.
import { groupBy } from '../../src/sdk'
import { FIRST_ADDITION, NO_EDIT, type State } from './edits'
import type { Example } from './examples'
import { mix } from '../library/keys'
import type { Bundle, Word } from './words'

/** Another form of a word. */
export interface Relative {
  readonly example: Example
  /** The position in `edits` of the first that is made at each place in the word, and their number. */
  readonly starts: readonly number[]
  /** For the ways in which its features are like and unlike those that are asked for. */
  readonly keys: readonly number[]
}

/** How many edits back a relative is compared. */
const LONGEST_MATCH = 4
const MOST_RELATIVES = 10

/**
 * Gives the forms of a word whose features are most like those asked for. None has the very same
 * features, so that no training row is shown its own answer.
 */
export function relativeFinder(examples: readonly Example[]): (word: Word) => Relative[] {
  const forms = examples.map((example) => ({ example, starts: startsOf(example.edits) }))
  const paradigms = groupBy(forms, ({ example }) => example.word.codes.join())
  const comparisons = new Map<Bundle, Map<Bundle, Comparison>>()
  return ({ codes, bundle }) => {
    const compared = comparisons.get(bundle) ?? new Map<Bundle, Comparison>()
    comparisons.set(bundle, compared)
    return (paradigms.get(codes.join()) ?? [])
      .filter(({ example }) => example.word.bundle.whole.key !== bundle.whole.key)
      .map(({ example, starts }) => {
        const other = example.word.bundle
        const comparison = compared.get(other) ?? compare(bundle, other)
        compared.set(other, comparison)
        return { example, starts, distance: comparison.distance, keys: comparison.keys }
      })
      .sort((one, other) => one.distance - other.distance)
      .slice(0, MOST_RELATIVES)
  }
}

function startsOf(edits: readonly number[]): number[] {
  const starts = [0]
  edits.forEach((edit, at) => edit < FIRST_ADDITION && starts.push(at + 1))
  return starts
}

interface Comparison {
  readonly distance: number
  readonly keys: readonly number[]
}

function compare(asked: Bundle, other: Bundle): Comparison {
  const [own, others] = [asked, other].map(({ features }) => features.map(({ key }) => key))
  const lacking = own.filter((key) => !others.includes(key))
  const extra = others.filter((key) => !own.includes(key))
  const distance = lacking.length + extra.length
  return {
    distance,
    keys: [
      mix(1, distance),
      mix(asked.whole.key, mix(2, other.whole.key)),
      extra.reduce(mix, lacking.reduce(mix, 3) + 1),
      ...own.map((key) => mix(lacking.includes(key) ? 4 : 5, key)),
      ...extra.map((key) => mix(6, key)),
    ],
  }
}

/** What a relative does at this place in the word, and for how many edits back it has agreed. */
export function hintOf(
  { example: { edits }, starts }: Relative,
  state: State,
): { edit: number; match: number } {
  const start = starts[state.at]
  const end = starts[state.at + 1]
  let best = state.run === 0 ? start : end - 1
  let longest = 0
  for (let at = start; at < end; at++) {
    let match = 0
    for (let own: State | undefined = state; own && match < LONGEST_MATCH; own = own.previous) {
      if (own.edit !== (at > match ? edits[at - 1 - match] : NO_EDIT)) break
      match = own.previous ? match + 1 : LONGEST_MATCH
    }
    if (match > longest) {
      best = at
      longest = match
    }
  }
  return { edit: edits[best], match: longest }
}
