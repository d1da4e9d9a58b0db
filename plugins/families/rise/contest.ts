import type { SettingsOf } from '../../../src/sdk'
import type { Tested } from '../editing'
import type { Instances } from '../instances'
import type { Entry } from '../model'
import { BoxIndex } from '../search/box-index'
import { Reaches } from '../search/reaches'
import { Ranking } from '../search/sinks'
import type { riseSettings } from '../settings'
import type { Box } from '../space/sides'
import { Surroundings } from './surroundings'

/** A rule, under the number of the instance type that it came from. */
export interface Rule extends Entry, Tested {
  readonly seed: number
  /** The types that it was widened to cover. */
  readonly targets: readonly number[]
}

/** What would follow if a rule took the place of the one with its seed. */
export interface Trial {
  readonly rule: Rule
  /** The training instances that it would put right, less those that it would put wrong. */
  readonly gain: number
  /** The types that it would classify, each followed by its distance. */
  readonly wins: readonly number[]
}

export function laplaceAccuracy({ covered, correct }: Tested, classCount: number): number {
  return (correct + 1) / (covered + classCount)
}

/**
 * RISE's bookkeeping: the rule that classifies each training instance, and from how far. Widening
 * a rule brings it no further from anything, so a trial looks only for the instances that it wins.
 */
export class Contest {
  /** By seed. A rule that has merged into its duplicate is no longer `alive`. */
  readonly rules: Rule[]
  readonly alive: Uint8Array
  private readonly index: BoxIndex
  private readonly winners: Int32Array
  /** The distance from each type to its winner. */
  private readonly reaches: Reaches
  private readonly surroundings: Surroundings
  /** A rule that was refused has the same nearest instance in the next cycle. */
  private readonly targets = new WeakMap<Rule, number | undefined>()
  private readonly seedOf = new Map<string, number>()

  constructor(
    private readonly instances: Instances,
    private readonly frequencies: Int32Array,
    private readonly leaveOut: SettingsOf<typeof riseSettings>['leaveOut'],
  ) {
    const { size, space, points } = instances
    this.index = new BoxIndex(space, points)
    this.alive = new Uint8Array(size).fill(1)
    this.winners = new Int32Array(size).fill(-1)
    this.reaches = new Reaches(size)
    this.surroundings = new Surroundings(this.index, this.reaches)
    this.rules = points.map((point, seed) =>
      this.ruleOf(seed, [], point, this.surroundings.within(point, 0)),
    )

    const order = (a: number, b: number): number => this.compare(this.rules[a], this.rules[b])
    points.forEach((point, type) => {
      const nearest = new Ranking(1, order, (seed) => this.mayWin(this.rules[seed], type))
      this.reaches.shrink(type, this.index.search(point, nearest).bound)
      this.winners[type] = nearest.boxes[0] ?? -1
    })
  }

  /** The number of training instances that are classified correctly. */
  correct(): number {
    const { labels, counts } = this.instances
    return this.winners.reduce(
      (sum, winner, type) => sum + (labels[winner] === labels[type] ? counts[type] : 0),
      0,
    )
  }

  /** The nearest instance of a rule's class that it does not cover; of equals, the first seen. */
  nearestUncovered(rule: Rule): number | undefined {
    if (!this.targets.has(rule)) this.targets.set(rule, this.searchUncovered(rule))
    return this.targets.get(rule)
  }

  private searchUncovered({ box, label }: Rule): number | undefined {
    const { space, points, earlier } = this.instances
    const nearest = new Ranking(
      1,
      earlier,
      (type, distance) => distance > 0 || !space.holds(box, points[type]),
    )
    return this.index.search(box, nearest, { among: this.instances.friends(label) }).boxes[0]
  }

  /** Tries a rule out as a wider `box`, which covers the type `target`. */
  try({ seed, targets }: Rule, target: number, box: Box): Trial {
    const { labels, counts } = this.instances
    const near = this.surroundings.of(box)
    const rule = this.ruleOf(seed, [...targets, target], box, near)
    const wins: number[] = []
    let gain = 0
    for (let at = 0; at < near.length; at += 2) {
      const type = near[at]
      const winner = this.winners[type]
      const isBetter =
        winner === seed ||
        near[at + 1] < this.reaches.distances[type] ||
        this.compare(rule, this.rules[winner]) < 0
      if (!isBetter || !this.mayWin(rule, type)) continue
      wins.push(type, near[at + 1])
      gain += counts[type] * (+(rule.label === labels[type]) - +(labels[winner] === labels[type]))
    }
    return { rule, gain, wins }
  }

  /** Puts a tried rule in place or, if the same rule exists already, merges it into that. */
  accept({ rule, wins }: Trial): void {
    this.seedOf.delete(keyOf(this.rules[rule.seed]))
    this.rules[rule.seed] = rule
    const key = keyOf(rule)
    const winner = this.seedOf.get(key) ?? rule.seed
    this.seedOf.set(key, winner)
    if (winner !== rule.seed) this.alive[rule.seed] = 0
    for (let at = 0; at < wins.length; at += 2) {
      this.winners[wins[at]] = winner
      this.reaches.shrink(wins[at], wins[at + 1])
    }
  }

  /** The order of precedence: higher Laplace accuracy, then a commoner class, then an earlier seed. */
  private compare(first: Rule, second: Rule): number {
    return (
      second.merit - first.merit ||
      this.frequencies[second.label] - this.frequencies[first.label] ||
      this.instances.earlier(first.seed, second.seed)
    )
  }

  /** Accuracy is leave-one-out: an instance does without what only it has taught a rule. */
  private mayWin({ seed, targets, covered }: Rule, type: number): boolean {
    if (this.instances.counts[type] > 1) return true
    if (type === seed) return this.leaveOut === 'lone-seed' && covered > 1
    return this.leaveOut !== 'sources' || !targets.includes(type)
  }

  private ruleOf(
    seed: number,
    targets: readonly number[],
    box: Box,
    near: readonly number[],
  ): Rule {
    const { space, points, labels, counts } = this.instances
    const label = labels[seed]
    let [covered, correct] = [0, 0]
    for (let at = 0; at < near.length; at += 2) {
      const type = near[at]
      if (near[at + 1] > 0 || !space.holds(box, points[type])) continue
      covered += counts[type]
      if (labels[type] === label) correct += counts[type]
    }
    const merit = laplaceAccuracy({ covered, correct }, this.frequencies.length)
    return { seed, targets, box, label, covered, correct, merit }
  }
}

function keyOf({ label, box }: Rule): string {
  return JSON.stringify([label, box])
}
