import { whole } from '../../wording'
import type { Cell } from './report'

/** Numbers that would need more are written with an exponent. */
const MOST_DECIMALS = 7

/** Writes numbers that stand in one column, all with the decimals that these `values` need. */
export function cellWriter(values: readonly (number | undefined)[]): (value?: number) => Cell {
  const decimals = decimalsFor(values)
  return (value = NaN) => {
    if (Number.isNaN(value)) return { text: '' }
    const size = Math.abs(value)
    if (size === Infinity) return { text: value < 0 ? '−∞' : '∞' }
    const digits = decimals > MOST_DECIMALS ? size.toExponential(3) : size.toFixed(decimals)
    const sign = value < 0 && Number(digits) > 0 ? '−' : ''
    return { text: sign + digits.replace(/^\d+/, (integer) => whole(Number(integer))), value }
  }
}

/** Enough for four digits of the largest, and two of the median. Hundreds keep two, as shares do. */
function decimalsFor(values: readonly (number | undefined)[]): number {
  const sizes = values
    .map((value = NaN) => Math.abs(value))
    .filter((size) => Number.isFinite(size) && size > 0)
    .sort((a, b) => a - b)
  if (sizes.every(Number.isInteger)) return 0
  const [median, largest] = [sizes[sizes.length >> 1], sizes[sizes.length - 1]]
  const forDigits = (size: number, digits: number): number =>
    digits - 1 - Math.floor(Math.log10(size))
  const usual = largest >= 1000 ? 0 : largest >= 10 ? 2 : largest >= 1 ? 3 : 4
  // Rounding error, such as 1e-17 for nothing, deserves no digits beside a real number.
  return Math.max(usual, forDigits(Math.max(median, largest / 1e4), 2))
}
