// FAMBL's two phases: Figures 6 and 7 of Van den Bosch (1999).
import { randomOrder } from '../../library/shuffle'
import type { Kin } from './kin'

export interface Family {
  /** Instance types, nearest first. The first is the seed. */
  readonly members: readonly number[]
  /** The number of different distances from the seed to the others. */
  readonly k: number
  /** The mean of the distances from the seed, as `seedInMean` has it. */
  readonly distance: number
}

export type Limits = Pick<Family, 'k' | 'distance'>

export const NO_LIMITS: Limits = { k: Infinity, distance: Infinity }

export interface Phase {
  readonly limits: Limits
  /** Whether the seed counts in its family's mean distance, at distance 0. */
  readonly seedInMean: boolean
  random(): number
  progress(share: number): void
}

/** Takes the instance types in random order, and founds a family on each that has none yet. */
export function gatherFamilies(kin: Kin, phase: Phase): Family[] {
  const { size, asSeen } = kin.instances
  const families: Family[] = []
  let claimed = 0
  kin.freeAll()
  for (const rank of randomOrder(size, phase.random)) {
    if (!kin.isFree(asSeen[rank])) continue
    const family = found(asSeen[rank], kin, phase)
    if (families.push(family) % 64 === 0) phase.progress(claimed / size)
    claimed += family.members.length
  }
  return families
}

/** Friends join from near to far, for as long as their mean distance is within the limit. */
function found(seed: number, kin: Kin, { limits, seedInMean }: Phase): Family {
  const members = [seed]
  let [k, sum, mean] = [0, 0, 0]
  kin.claim(seed)
  for (const { boxes, distance } of limits.k > 0 ? kin.friendsOf(seed, limits.k) : []) {
    const before = members.length
    for (const friend of boxes.sort(kin.instances.earlier)) {
      const next = Math.fround((sum + distance) / (members.length + Number(seedInMean)))
      if (next > limits.distance) break
      kin.claim(friend)
      members.push(friend)
      sum += distance
      mean = next
    }
    if (members.length > before) k++
  }
  return { members, k, distance: mean }
}

/** The lower medians over the families that have more than their seed, or 0 if none has. */
export function mediansOf(families: readonly Family[]): Limits {
  const larger = families.filter(({ k }) => k > 0)
  const median = (key: keyof Limits): number =>
    Float64Array.from(larger, (family) => family[key]).sort()[(larger.length - 1) >> 1] ?? 0
  return { k: median('k'), distance: median('distance') }
}
