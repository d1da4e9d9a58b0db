// The first term of a rule is chosen among all the growing rows, and counting them for each feature
// would be most of RIPPER's work. But a symbol's gain falls with each row of another class that has
// it, so most symbols are out of the running after a few of their rows.
import { ROUNDING, type Training } from '../training'
import { GROWING, type Remainder } from './remainder'
import type { Contender } from './symbol-counts'

/** A symbol stays in the running unless its gain is this far behind, which is well beyond rounding. */
const BEHIND = 1e-5
const ROWS_BETWEEN_CHECKS = 64

export function logAccuracy(right: number, total: number): number {
  return Math.log2((right + 1) / (total + 1))
}

/** FOIL's information gain. @param before The `logAccuracy` without the term. */
export function gainOf(right: number, total: number, before: number): number {
  return right * (logAccuracy(right, total) - before)
}

/** Those of the symbols that may have the highest gain, in their order and with their totals. */
export function leadingSymbols(
  training: Training,
  remainder: Remainder,
  symbols: readonly Contender[],
  before: number,
): Contender[] {
  const { index, parts } = remainder
  const share = ((2 / 3) * remainder.size) / training.rows.length
  let lead = 0

  function isInRunning(symbol: Contender): boolean {
    const { feature, key, right } = symbol
    if (-right * before < lead - BEHIND) return false
    const most = (right + 1) / 2 ** ((lead - BEHIND) / right + before) - 1 + ROUNDING
    symbol.total = growingWeight(index.withSymbol(feature, key), parts, training, most)
    if (symbol.total > most) return false
    lead = Math.max(lead, gainOf(right, symbol.total, before))
    return true
  }

  // The likeliest goes first, to set the pace.
  let likeliest: Contender | undefined
  let expected = 0
  for (const symbol of symbols) {
    const { feature, key, right } = symbol
    if (-right * before <= expected) continue
    const total = Math.max(right, share * index.withSymbol(feature, key).length)
    const gain = gainOf(right, total, before)
    if (gain > expected) [likeliest, expected] = [symbol, gain]
  }
  const isLeading = likeliest && isInRunning(likeliest)
  return symbols.filter((symbol) => (symbol === likeliest ? isLeading : isInRunning(symbol)))
}

/** It may stop counting when it has passed `most`. */
function growingWeight(
  rows: Int32Array,
  parts: Uint8Array,
  { weights, isWeighted }: Training,
  most: number,
): number {
  let total = 0
  for (let at = 0; at < rows.length && total <= most;) {
    const end = Math.min(rows.length, at + ROWS_BETWEEN_CHECKS)
    for (; at < end; at++)
      total += (parts[rows[at]] & GROWING) * (isWeighted ? weights[rows[at]] : 1)
  }
  return total
}
