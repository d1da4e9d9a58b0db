// FAMBL's two phases: Figures 6 and 7 of Van den Bosch (1999).
import type { Context } from '../../../src/sdk'
import { randomOrder } from '../../library/shuffle'
import type { Kin } from './kin'

export interface Family {
  /** Instance types, nearest first. The first is the seed. */
  readonly members: readonly number[]
  /** The number of different distances from the seed to the others. */
  readonly k: number
  /** The mean of the distances from the seed to the others. */
  readonly distance: number
}

export type Limits = Pick<Family, 'k' | 'distance'>

export const NO_LIMITS: Limits = { k: Infinity, distance: Infinity }

/** Takes the instance types in random order, and founds a family on each that has none yet. */
export function gatherFamilies(
  kin: Kin,
  limits: Limits,
  { random, progress }: Pick<Context, 'random' | 'progress'>,
): Family[] {
  const { size, asSeen } = kin.instances
  const families: Family[] = []
  let claimed = 0
  kin.freeAll()
  for (const rank of randomOrder(size, random)) {
    if (!kin.isFree(asSeen[rank])) continue
    const family = found(asSeen[rank], kin, limits)
    if (families.push(family) % 64 === 0) progress(claimed / size)
    claimed += family.members.length
  }
  return families
}

/** Friends join from near to far, for as long as their mean distance is within the limit. */
function found(seed: number, kin: Kin, limits: Limits): Family {
  const members = [seed]
  let [k, sum] = [0, 0]
  kin.claim(seed)
  for (const { boxes, distance } of limits.k > 0 ? kin.friendsOf(seed, limits.k) : []) {
    const before = members.length
    for (const friend of boxes.sort(kin.instances.earlier)) {
      if (Math.fround((sum + distance) / members.length) > limits.distance) break
      kin.claim(friend)
      members.push(friend)
      sum += distance
    }
    if (members.length > before) k++
  }
  return { members, k, distance: k > 0 ? Math.fround(sum / (members.length - 1)) : 0 }
}

/** The lower medians over the families that have more than their seed, or 0 if none has. */
export function mediansOf(families: readonly Family[]): Limits {
  const larger = families.filter(({ k }) => k > 0)
  const median = (key: keyof Limits): number =>
    Float64Array.from(larger, (family) => family[key]).sort()[(larger.length - 1) >> 1] ?? 0
  return { k: median('k'), distance: median('distance') }
}
