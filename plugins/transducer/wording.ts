// What some clues say of a state, in words. Neighbouring segments are quoted together.
import { CLUES, type Clue, type ClueId } from './clues'
import type { State } from './edits'
import { inOrder } from './model'
import { EDGE } from './words'

/** Clues to neighbouring segments, from the nearest outwards. */
interface Series {
  readonly ids: readonly ClueId[]
  /** Whether outwards is against the order of reading. */
  readonly looksBack: boolean
  /** For a word that is read from its start, and for one that is read from its end. */
  readonly openings: readonly [string, string]
}

const SERIES: readonly Series[] = [
  { ids: ['next1', 'next2', 'next3', 'next4'], looksBack: false, openings: ['at', 'at'] },
  { ids: ['read1', 'read2', 'read3'], looksBack: true, openings: ['after', 'before'] },
  { ids: ['out1', 'out2', 'out3'], looksBack: true, openings: ['just written', 'just written'] },
  { ids: ['bare1', 'bare2', 'bare3'], looksBack: true, openings: ['just written', 'just written'] },
  {
    ids: ['last1', 'last2', 'last3'],
    looksBack: true,
    openings: ['word ends in', 'word starts with'],
  },
  { ids: ['first1'], looksBack: false, openings: ['word starts with', 'word ends in'] },
]

/** Such as `features: PL · at “en#” · after “ch” · last edit: keep`. */
export function describe(
  state: State,
  clues: readonly Clue[],
  features: readonly string[],
  isBackwards: boolean,
): string {
  const left = new Set(clues)
  const shown = ({ show, valueIn }: Clue): string => show(valueIn(state), state.word)
  const quoted = SERIES.flatMap(({ ids, looksBack, openings }) => {
    const series: Clue[] = []
    for (const id of ids) {
      if (!left.delete(CLUES[id])) break
      // Beyond an edge there is nothing more to tell.
      if (series.at(-1)?.valueIn(state) !== EDGE) series.push(CLUES[id])
    }
    const segments = inOrder(series.map(shown), looksBack !== isBackwards)
    const text = segments.join(segments.some(isLong) ? ' ' : '')
    return series.length > 0 ? `${openings[Number(isBackwards)]} “${text}”` : []
  })
  return [
    ...(features.length > 0 ? [`features: ${features.join(';')}`] : []),
    ...quoted,
    ...[...left].map((clue) => `${clue.name}: ${shown(clue)}`),
  ].join(' · ')
}

function isLong(segment: string): boolean {
  return !/^\P{M}\p{M}*$/u.test(segment)
}
