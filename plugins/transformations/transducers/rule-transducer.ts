import type { Nondeterministic, Path } from './determinise'

const KEEP = 'k'
export const CHANGE = 'c'

/** Where a test looks, in places after the token. */
export interface Window {
  readonly first: number
  readonly last: number
  readonly negated: boolean
}

/** A guess about a token, which the tokens after it must bear out. */
interface Guess {
  readonly output: string
  /** How many places back the token is. */
  readonly age: number
  /** A bit for each window in which the value sought has turned up. */
  readonly found: number
}

interface State {
  /** The symbols just read, the latest first. */
  readonly history: readonly number[]
  readonly guesses: readonly Guess[]
}

/**
 * One rule, applied everywhere in a text: for each token it writes `KEEP` or `CHANGE`, guessing
 * where it cannot yet tell. A symbol has a bit for each window, set if the token has the value
 * sought there, and above those a bit that is set if the token itself qualifies for the change.
 */
export function ruleTransducer(windows: readonly Window[]): Nondeterministic<State> {
  const qualifies = 1 << windows.length
  const bitsWhere = (holds: (window: Window) => boolean): number =>
    windows.reduce((bits, window, at) => bits | (Number(holds(window)) << at), 0)
  const covering = (offset: number): number =>
    bitsWhere(({ first, last }) => first <= offset && offset <= last)
  const negated = bitsWhere((window) => window.negated)
  const memory = Math.max(0, ...windows.map(({ first }) => -first))

  const verdictOn = ({ age, found }: Guess): string | undefined => {
    const settled = found | bitsWhere(({ last }) => last <= age)
    if ((settled & ~(found ^ negated)) !== 0) return KEEP
    return settled === qualifies - 1 ? CHANGE : undefined
  }

  const arcs = ({ history, guesses }: State, symbol: number): Path<State>[] => {
    const recent = [symbol, ...history]
    const found = recent.reduce((bits, past, back) => bits | (past & covering(-back)), 0)
    const earlier = guesses.map((guess) => ({
      ...guess,
      age: guess.age + 1,
      found: guess.found | (symbol & covering(guess.age + 1)),
    }))
    const kept = recent
      .slice(0, memory)
      .map((past, back) => past & bitsWhere(({ first }) => first < -back))
    return (symbol & qualifies ? [KEEP, CHANGE] : [KEEP]).flatMap((output) => {
      const all = symbol & qualifies ? [...earlier, { output, age: 0, found }] : earlier
      if (all.some((guess) => (verdictOn(guess) ?? guess.output) !== guess.output)) return []
      const open = all.filter((guess) => verdictOn(guess) === undefined)
      return [{ state: { history: kept, guesses: open }, output }]
    })
  }
  const start = { history: new Array<number>(memory).fill(0), guesses: [] }
  return { symbols: 2 * qualifies, start, arcs }
}
