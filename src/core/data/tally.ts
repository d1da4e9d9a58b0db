export interface Tally {
  readonly total: number
  readonly correct: number
  /** NaN if there is nothing to score. */
  readonly accuracy: number
}

export function tally(correct: number, total: number): Tally {
  return { total, correct, accuracy: correct / total }
}

export function pooled(parts: readonly Tally[]): Tally {
  return tally(sum(parts.map(({ correct }) => correct)), sum(parts.map(({ total }) => total)))
}

/** For things of which a prediction can have too many or too few, such as chunks. */
export interface MatchScore {
  readonly gold: number
  readonly predicted: number
  readonly correct: number
  readonly precision: number
  readonly recall: number
  readonly f: number
}

export function matchScore(gold: number, predicted: number, correct: number): MatchScore {
  return {
    gold,
    predicted,
    correct,
    precision: correct / predicted,
    recall: correct / gold,
    f: (2 * correct) / (gold + predicted),
  }
}

export function pooledMatches(parts: readonly MatchScore[]): MatchScore {
  const total = (key: keyof MatchScore): number => sum(parts.map((part) => part[key]))
  return matchScore(total('gold'), total('predicted'), total('correct'))
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((soFar, number) => soFar + number, 0)
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length
}

/** The sample standard deviation. NaN for fewer than two numbers. */
export function deviation(numbers: readonly number[]): number {
  if (numbers.length < 2) return NaN
  const centre = mean(numbers)
  return Math.sqrt(sum(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1))
}
