import type { Prediction } from '../../../src/sdk'
import type { Scorer, Shortlist } from './scorer'

/** The readings of a sentence so far that end in the same three tags. The last is not yet scored. */
interface State {
  /** Places on the shortlists of those three tokens. A token outside the sentence has 0. */
  readonly choices: readonly [number, number, number]
  /** The states that it continues, each with the weight of the tag that was scored on the way. */
  readonly sources: [State, number][]
  forward: number
  backward: number
}

/** A state is dropped when the best is this many times as promising, even if the beam has room. */
const WORST_ODDS = 10_000

/**
 * Tags the sentence from `start` up to `end`. A reading weighs as much as the product of each tag's
 * probabilities with and without its neighbours' tags: by the first alone, two wrong tags could
 * vouch for each other. A token gets the tag whose readings weigh most.
 */
export function tagSentence(
  scorer: Scorer,
  start: number,
  end: number,
  beam: number,
): Prediction[] {
  const lists = Array.from({ length: end - start }, (_, at) =>
    scorer.shortlist({ row: start + at, start, end }),
  )
  if (lists.length === 0) return []
  const first = Array.from(lists[0].tags, (_, choice): State => ({
    choices: [0, 0, choice],
    sources: [],
    forward: 1,
    backward: 0,
  }))
  const columns = [first]
  for (let at = 0; at < lists.length; at++)
    columns.push(pruned(extended(columns[at], scorer, lists, start, at), beam, lists[at + 1]))

  for (const state of columns[lists.length]) state.backward = 1
  const predictions: Prediction[] = []
  for (let at = lists.length - 1; at >= 0; at--) {
    const total = columns[at + 1].reduce((sum, { backward }) => sum + backward, 0)
    for (const { sources, backward } of columns[at + 1])
      for (const [source, weight] of sources) source.backward += (weight * backward) / total
    predictions.push(predictionFrom(columns[at], lists[at]))
  }
  return predictions.reverse()
}

/** Scores the token at `at` for each state and each tag of the next token. */
function extended(
  states: State[],
  scorer: Scorer,
  lists: Shortlist[],
  start: number,
  at: number,
): State[] {
  const place = { row: start + at, start, end: start + lists.length }
  const suppose = (offset: number, choice: number): void => {
    const list = at + offset >= 0 && lists[at + offset]
    if (list) scorer.suppose(place.row + offset, list.tags[choice])
  }
  const scored = new Map<number, readonly number[]>()
  const next = new Map<number, State>()
  for (const source of states) {
    const [second, previous, own] = source.choices
    for (let following = 0; following < (lists[at + 1]?.tags.length ?? 1); following++) {
      let probabilities = scored.get(keyOf(second, previous, following))
      if (!probabilities) {
        suppose(-2, second)
        suppose(-1, previous)
        suppose(1, following)
        probabilities = scorer.probabilities(place, lists[at])
        scored.set(keyOf(second, previous, following), probabilities)
      }
      const key = keyOf(previous, own, following)
      const state = next.get(key) ?? {
        choices: [previous, own, following],
        sources: [],
        forward: 0,
        backward: 0,
      }
      next.set(key, state)
      const weight = probabilities[own] * lists[at].probabilities[own]
      state.sources.push([source, weight])
      state.forward += source.forward * weight
    }
  }
  return [...next.values()]
}

function keyOf(first: number, second: number, third: number): number {
  return (first << 16) | (second << 8) | third
}

/** Keeps the most promising states, and scales them so that no sentence is too long. */
function pruned(states: State[], beam: number, next?: Shortlist): State[] {
  const promise = ({ forward, choices }: State): number =>
    forward * (next?.probabilities[choices[2]] ?? 1)
  const best = states.reduce((top, state) => Math.max(top, promise(state)), 0)
  const kept = states.filter((state) => promise(state) * WORST_ODDS >= best)
  if (kept.length > 1) kept.sort((a, b) => promise(b) - promise(a)).splice(beam)
  for (const state of kept) state.forward /= best
  return kept
}

/** A tie goes to the tag that is higher on the shortlist. */
function predictionFrom(states: State[], { tags }: Shortlist): Prediction {
  if (tags.length === 1) return { label: tags[0], distribution: [[tags[0], 1]] }
  const masses = Array.from(tags, () => 0)
  for (const { choices, forward, backward } of states) masses[choices[2]] += forward * backward
  const total = masses.reduce((sum, mass) => sum + mass)
  return {
    label: tags[masses.indexOf(Math.max(...masses))],
    distribution: masses
      .map((mass, at) => [tags[at], mass / total] as const)
      .filter(([, share]) => share > 0),
  }
}
