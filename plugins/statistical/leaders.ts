import type { Prediction } from '../../src/sdk'

/** An explanation compares at most this many classes. */
const MOST_RIVALS = 5

/** The answer and then its closest rivals, each with its probability. */
export function leaders({ label, distribution }: Prediction): Prediction['distribution'] {
  return distribution
    .toSorted(([a, p], [b, q]) => Number(b === label) - Number(a === label) || q - p)
    .slice(0, MOST_RIVALS)
}
