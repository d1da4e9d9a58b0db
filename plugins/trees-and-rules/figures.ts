/** Weights and missing values make fractions of instances, which read best to one place. */
export function tenths(number: number): number {
  return Math.round(number * 10) / 10 || 0
}
