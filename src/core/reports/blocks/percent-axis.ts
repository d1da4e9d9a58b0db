import type { Axis } from './report'

/** An axis fits its data with room to spare, which must not take a percentage beyond 100. */
export function percentAxis(label: string, values: readonly number[]): Axis {
  const drawn = values.filter(Number.isFinite)
  const least = drawn.reduce((a, b) => Math.min(a, b), Infinity)
  const most = drawn.reduce((a, b) => Math.max(a, b), -Infinity)
  const room = most > least ? (most - least) / 3 : most
  // A mean of shares may pass 100 by rounding alone.
  return { label, ...(most + room > 100 && most < 100 + 1e-9 && { max: 100 }) }
}
