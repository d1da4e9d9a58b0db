// Replacing by a list of pairs, all at once.
import { groupBy } from '../../sdk'
import { bracketsOf } from '../../sdk/text/ipa'
import { segmenterFor, type Segmenting } from '../../sdk/text/segments'
import type { Pair } from './options'

/** How a cell is cut into the pieces that are matched whole, and is put together again. */
export interface Pieces {
  cut(cell: string): string[]
  join(pieces: readonly string[], cell: string): string
}

export const WHOLE_VALUES: Pieces = { cut: (cell) => [cell], join: ([value]) => value }
export const CHARACTERS: Pieces = { cut: (cell) => [...cell], join: (pieces) => pieces.join('') }

/** A stress mark is a piece of its own, so that it outlasts the segment that it stands on. */
export function segmentPieces(segmenting: Segmenting, digraphs: readonly string[]): Pieces {
  const segmentsOf = segmenterFor(segmenting, digraphs)
  const spaced = (pieces: readonly string[]): string =>
    pieces
      .filter((piece) => piece !== '')
      .join(' ')
      .replace(/(?<=(?:^| )[ˈˌ]) /g, '')
  return {
    cut: (cell) => segmentsOf(cell).flatMap((segment) => segment.split(/(?<=^[ˈˌ])/)),
    join(pieces, cell) {
      const [open, close] = segmenting === 'letters' ? ['', ''] : bracketsOf(cell)
      return open + (segmenting === 'spaces' ? spaced(pieces) : pieces.join('')) + close
    },
  }
}

export interface Replacer {
  /** From left to right, the longest match first. What has been put in is not matched again. */
  replaced(cell: string): string
  /** The left sides that have matched nothing so far. */
  unused(): string[]
}

export function replacer(pairs: readonly Pair[], { cut, join }: Pieces): Replacer {
  const rules = pairs.map(([from, to]) => ({ from, to, sought: cut(from), isUsed: false }))
  const longestFirst = rules.toSorted((a, b) => b.sought.length - a.sought.length)
  const byFirst = groupBy(longestFirst, ({ sought }) => sought[0])
  return {
    replaced(cell) {
      const pieces = cut(cell)
      const result: string[] = []
      let isChanged = false
      for (let at = 0; at < pieces.length;) {
        const rule = byFirst
          .get(pieces[at])
          ?.find(({ sought }) => sought.every((piece, offset) => piece === pieces[at + offset]))
        if (rule) isChanged = rule.isUsed = true
        result.push(rule ? rule.to : pieces[at])
        at += rule ? rule.sought.length : 1
      }
      return isChanged ? join(result, cell).trim().normalize() : cell
    },
    unused: () => rules.filter(({ isUsed }) => !isUsed).map(({ from }) => from),
  }
}
