import { whole } from '../../core/wording'

/** A number for reading: whole if it is, and otherwise with four decimals, or an exponent if it is tiny. */
export function readable(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace('Infinity', '∞')
  if (Number.isInteger(value)) return whole(value)
  return Math.abs(value) < 0.001 ? value.toExponential(3) : value.toFixed(4)
}
