// Measures the distance from the query to a box. gauge.ts describes the arrays.
import { bitOf } from './bitsets.as'
import { branchesOf, LEVEL, levels, outerGapOf, startOf } from './levels.as'

declare function gapTo(place: usize, feature: usize): f64

/** A term of the query has its factor, its feature, its row of gaps and its outlook. */
export const TERM: usize = 24
const UNCODED: usize = 1

export let width: usize, codes: usize, terms: usize, uncodedRow: usize

/**
 * It may stop adding when it has passed the limit.
 * @param isListed Whether the box may be in a cell of the query that has no bitset.
 */
export function distanceTo(place: usize, termsEnd: usize, limit: f64, isListed: bool): f64 {
  const own = codes + place * width
  let sum = 0.0
  for (let term = terms, added = 1; term < termsEnd; term += TERM, added++) {
    const code = <usize>load<u8>(own + load<usize>(term, 8))
    let gap = load<f64>(load<usize>(term, 12) + 8 * code)
    if (gap < 0) {
      if (sum > limit) break
      gap = unknownGap(place, term, code, isListed)
    }
    sum += load<f64>(term) * gap
    // No processor can guess when the limit is passed, so it is seldom looked at.
    if ((added & 7) === 0 && sum > limit) break
  }
  return sum
}

function unknownGap(place: usize, term: usize, code: usize, isListed: bool): f64 {
  const level = levels + LEVEL * ((term - terms) / TERM)
  const outerGap = outerGapOf(level)
  let gap = 0.0
  if (isListed || outerGap < 0) gap = gapTo(place, load<usize>(term, 8))
  else if (!isInCells(place, level)) gap = outerGap
  const row = load<usize>(term, 12)
  if (row !== uncodedRow && code !== UNCODED) store<f64>(row + 8 * code, gap)
  return gap
}

function isInCells(place: usize, level: usize): bool {
  const end = startOf(level, branchesOf(level))
  for (let at = startOf(level, 0); at < end; at += 4) if (bitOf(load<usize>(at), place)) return true
  return false
}
