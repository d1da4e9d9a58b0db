import type { VoteSettings } from '../library/settings'
import { EPSILON } from '../library/votes'

/** Queries are searched in batches of at most this many rings, to bound the memory. */
export const RINGS_AT_ONCE = 2 ** 17

/** A ring that took part in a vote. */
export interface Ring {
  readonly distance: number
  /** The vote of each instance in it. */
  readonly vote: number
}

/**
 * The vote of an instance in one of the k nearest rings.
 * @param furthest The distance of the k-th ring, or NaN if there are fewer.
 */
export function voteAt(
  distance: number,
  nearest: number,
  furthest: number,
  settings: VoteSettings,
): number {
  switch (settings.vote) {
    case 'equal':
      return 1
    case 'inverse-distance':
      return 1 / (distance + EPSILON)
    case 'inverse-linear':
      if (distance === nearest || Number.isNaN(furthest)) return 1
      return (furthest - distance) / (furthest - nearest)
    case 'exponential-decay':
      return Math.exp(-settings.decayRate * distance ** settings.decayPower)
  }
}

export function isInRing(distance: number, ring: Ring): boolean {
  return distance >= ring.distance && distance - ring.distance < EPSILON
}
