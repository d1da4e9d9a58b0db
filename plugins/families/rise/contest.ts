import type { SettingsOf } from '../../../src/sdk'
import { laplaceAccuracy, type Tested } from '../evidence'
import type { Instances } from '../instances'
import type { Entry } from '../model'
import { BoxIndex } from '../search/box-index'
import { Reaches } from '../search/reaches'
import { Selection } from '../search/selection'
import { Ranking, Rings } from '../search/sinks'
import type { riseSettings } from '../settings'
import type { Box } from '../space/sides'
import { Rivals } from './rivals'
import { Surroundings, type Near } from './surroundings'

type Chosen = SettingsOf<typeof riseSettings>

/** A rule, under the number of the instance type that it came from. */
export interface Rule extends Entry, Tested {
  readonly seed: number
  /** The types that it was widened to cover. */
  readonly targets: readonly number[]
}

/** A rule's next step: a wider box, which covers the type `target`. */
interface Widening {
  readonly target: number
  readonly box: Box
  readonly key: string
}

/** What would follow if a rule took the place of the one with its seed. It lasts until the next. */
export interface Trial {
  readonly rule: Rule
  readonly key: string
  /** The training instances that it would put right, less those that it would put wrong. */
  readonly gain: number
  /** The types that it concerns, each followed by its distance and by the seed of its winner. */
  readonly claims: Float32Array
  readonly end: number
}

/**
 * RISE's bookkeeping: the rule that classifies each training instance, and from how far. Widening
 * a rule brings it no further from anything, so a trial looks only at the instances that are as
 * near to it as to their winner.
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
  /** Without them, a rule keeps what it has won until another that is being tried takes it. */
  private readonly rivals?: Rivals
  private readonly leaveOut: Chosen['leaveOut']
  /** By seed, since a rule that was refused tries the same again. It is `null` if there is none. */
  private readonly widenings: (Widening | null | undefined)[]
  /** The merit of each seed's rule, and its place among rules of equal merit. */
  private readonly merits: Float64Array
  private readonly standings: Int32Array
  /** For the rules that have widened: by class the seed of each box, and the way back. */
  private readonly seedOf: Map<string, number>[]
  private readonly keys: (string | undefined)[]
  /** Working space of a trial. */
  private readonly claims: Float32Array
  private readonly isLeftOut: Uint8Array

  constructor(
    private readonly instances: Instances,
    private readonly frequencies: Int32Array,
    { leaveOut, ties }: Pick<Chosen, 'leaveOut' | 'ties'>,
  ) {
    const { size, space, points } = instances
    this.leaveOut = leaveOut
    if (ties === 'evidence') this.rivals = new Rivals(size)
    this.index = new BoxIndex(space, points)
    this.alive = new Uint8Array(size).fill(1)
    this.winners = new Int32Array(size).fill(-1)
    this.reaches = new Reaches(size)
    this.surroundings = new Surroundings(this.index, this.reaches)
    this.widenings = points.map(() => undefined)
    this.keys = points.map(() => undefined)
    this.seedOf = Array.from(frequencies, () => new Map<string, number>())
    this.standings = standingsOf(instances, frequencies)
    this.claims = new Float32Array(3 * size)
    this.isLeftOut = new Uint8Array(size)

    const among = new Selection(size)
    const firsts = points.map((_, type) => this.firstRule(type, among))
    this.rules = firsts.map(({ rule }) => rule)
    this.merits = new Float64Array(this.rules.map(({ merit }) => merit))
    firsts.forEach(({ seeds }, type) => {
      if (seeds.length > 0) this.winners[type] = this.best(seeds, seeds[0], this.merits[seeds[0]])
      for (const seed of seeds) this.rivals?.add(type, seed, false)
    })
  }

  /** A type as a rule, and the seeds of the nearest rules that may classify it. */
  private firstRule(type: number, among: Selection): { rule: Rule; seeds: readonly number[] } {
    const { points, counts } = this.instances
    const isLone = counts[type] === 1
    if (isLone) among.delete(type)
    const { rings, bound } = this.index.search(points[type], new Rings(1), { among })
    among.add(type)
    const seeds = rings[0]?.boxes ?? []
    const touching = bound === 0 ? seeds : []
    const covered = touching.filter(
      (other) => other !== type && this.index.isWithin(other, points[type]),
    )
    const pairs = [type, 0]
    for (const other of covered) pairs.push(other, 0)
    const rule = this.ruleOf(type, [], points[type], pairs, pairs.length)
    this.reaches.shrink(type, bound)
    // A lone type that may classify itself has others at no distance.
    return { rule, seeds: isLone && this.leftOut(rule).length === 0 ? [...seeds, type] : seeds }
  }

  /** The number of training instances that are classified correctly. */
  correct(): number {
    const { labels, counts } = this.instances
    return this.winners.reduce(
      (sum, winner, type) => sum + (labels[winner] === labels[type] ? counts[type] : 0),
      0,
    )
  }

  /** Tries a rule out in the wider box that `widen` makes for its nearest uncovered instance, if any. */
  try(seed: number, widen: (box: Box, point: Box) => Box): Trial | undefined {
    if (this.widenings[seed] === undefined) this.widenings[seed] = this.wideningOf(seed, widen)
    const widening = this.widenings[seed]
    if (!widening) return undefined
    const { target, box, key } = widening
    const near = this.surroundings.of(box, key)
    const rule = this.ruleOf(
      seed,
      [...this.rules[seed].targets, target],
      box,
      near.pairs,
      near.covered,
    )
    const leftOut = this.leftOut(rule)
    for (const type of leftOut) this.isLeftOut[type] = 1
    const trial = this.contend(rule, key, near)
    for (const type of leftOut) this.isLeftOut[type] = 0
    return trial
  }

  /** Puts a tried rule in place or, if the same rule exists already, merges it into that. */
  accept({ rule, key, claims, end }: Trial): void {
    const seedOf = this.seedOf[rule.label]
    seedOf.delete(this.keys[rule.seed] ?? '')
    this.rules[rule.seed] = rule
    this.merits[rule.seed] = rule.merit
    this.widenings[rule.seed] = undefined
    const kept = seedOf.get(key) ?? rule.seed
    seedOf.set(key, kept)
    this.keys[rule.seed] = kept === rule.seed ? key : undefined
    if (kept !== rule.seed) {
      this.alive[rule.seed] = 0
      this.rivals?.merge(rule.seed, kept)
    }
    for (let at = 0; at < end; at += 3) {
      const type = claims[at] | 0
      const distance = claims[at + 1]
      const winner = claims[at + 2] | 0
      this.winners[type] = winner === rule.seed ? kept : winner
      this.rivals?.add(type, kept, distance < this.reaches.distances[type])
      this.reaches.shrink(type, distance)
    }
  }

  /** Towards the nearest instance of the rule's class that it does not cover; of equals, the first seen. */
  private wideningOf(seed: number, widen: (box: Box, point: Box) => Box): Widening | null {
    const { points, earlier } = this.instances
    const { box, label } = this.rules[seed]
    const nearest = new Ranking(
      1,
      earlier,
      (type, distance) => distance > 0 || !this.index.isWithin(type, box),
    )
    const among = this.instances.friends(label)
    const target = this.index.search(box, nearest, { among }).boxes.at(0)
    if (target === undefined) return null
    const wider = widen(box, points[target])
    return { target, box: wider, key: JSON.stringify(wider) }
  }

  /** Finds the winner of each type that is near a tried rule. */
  private contend(rule: Rule, key: string, near: Near): Trial {
    const { winners, claims, isLeftOut, rivals } = this
    const { labels, counts } = this.instances
    const reaches = this.reaches.distances
    const { seed, merit } = rule
    const { pairs } = near
    let end = 0
    let gain = 0
    for (let at = 0; at < near.end; at += 2) {
      const type = pairs[at] | 0
      const holder = winners[type]
      const mayWin = isLeftOut[type] === 0
      if (!mayWin && holder !== seed) continue
      const distance = mayWin ? pairs[at + 1] : reaches[type]
      let winner = seed
      if (distance >= reaches[type]) {
        if (holder !== seed) winner = this.precedes(holder, seed, merit) ? holder : seed
        else if (rivals) winner = this.best(rivals.of(type), seed, merit)
      }
      if (rivals || (mayWin && winner === seed)) {
        claims[end++] = type
        claims[end++] = distance
        claims[end++] = winner
      }
      if (winner === holder) continue
      const label = labels[type]
      gain +=
        counts[type] * (+(labels[winner] === label) - +(holder >= 0 && labels[holder] === label))
    }
    return { rule, key, gain, claims, end }
  }

  /** The first in precedence of some rules and one more, whose seed counts only with the given merit. */
  private best(seeds: readonly number[], seed: number, merit: number): number {
    let best = seed
    let most = merit
    for (let at = 0; at < seeds.length; at++) {
      if (seeds[at] === seed || !this.precedes(seeds[at], best, most)) continue
      best = seeds[at]
      most = this.merits[best]
    }
    return best
  }

  /** The order of precedence: higher Laplace accuracy, then a commoner class, then an earlier seed. */
  private precedes(seed: number, other: number, otherMerit: number): boolean {
    const merit = this.merits[seed]
    return merit === otherMerit ? this.standings[seed] < this.standings[other] : merit > otherMerit
  }

  /** Accuracy is leave-one-out: an instance does without what only it has taught a rule. */
  private leftOut({ seed, targets, covered }: Rule): number[] {
    const { leaveOut } = this
    const own = leaveOut === 'lone-seed' && covered > 1 ? [] : [seed]
    const sources = leaveOut === 'sources' ? [...own, ...targets] : own
    return sources.filter((type) => this.instances.counts[type] === 1)
  }

  /** @param pairs Up to `end`, each type that it covers and its distance. */
  private ruleOf(
    seed: number,
    targets: readonly number[],
    box: Box,
    pairs: ArrayLike<number>,
    end: number,
  ): Rule {
    const { labels, counts } = this.instances
    const label = labels[seed]
    let covered = 0
    let correct = 0
    for (let at = 0; at < end; at += 2) {
      const type = pairs[at] | 0
      covered += counts[type]
      if (labels[type] === label) correct += counts[type]
    }
    const merit = laplaceAccuracy({ covered, correct }, this.frequencies.length)
    return { seed, targets, box, label, covered, correct, merit }
  }
}

/** Numbers the types, with those of a commoner class first, and then those seen earlier. */
function standingsOf({ asSeen, labels }: Instances, frequencies: Int32Array): Int32Array {
  const standings = new Int32Array(asSeen.length)
  Array.from(asSeen)
    .sort((a, b) => frequencies[labels[b]] - frequencies[labels[a]])
    .forEach((type, place) => (standings[type] = place))
  return standings
}
