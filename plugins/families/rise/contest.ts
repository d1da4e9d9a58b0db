import type { SettingsOf } from '../../../src/sdk'
import { laplaceAccuracy, type Tested } from '../evidence'
import type { Instances } from '../instances'
import type { Entry } from '../model'
import { BoxIndex } from '../search/box-index'
import type { Reaches } from '../search/reaches'
import { Selection } from '../search/selection'
import { Ranking, Rings } from '../search/sinks'
import type { riseSettings } from '../settings'
import type { Box } from '../space/sides'
import { Rivals } from './rivals'
import { Surroundings, type Region } from './surroundings'

type Chosen = SettingsOf<typeof riseSettings>

const NO_TYPES: readonly number[] = []

/** A rule, under the number of the instance type that it came from. */
export interface Rule extends Entry, Tested {
  readonly seed: number
  /** The types that it was widened to cover, if those are left out. */
  readonly targets: readonly number[]
}

/** A rule's next step: a wider box, which covers the type `target`. */
interface Widening {
  readonly target: number
  readonly region: Region
}

/** What would follow if a rule took the place of the one with its seed. It lasts until the next. */
export interface Trial {
  readonly rule: Rule
  readonly region: Region
  /** The training instances that it would put right, less those that it would put wrong. */
  readonly gain: number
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
  /** By seed, for the rules that have widened. */
  private readonly regions: (Region | undefined)[]
  /** Working space of a trial. */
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
    this.reaches = this.index.newReaches()
    this.surroundings = new Surroundings(this.index, this.reaches)
    this.widenings = points.map(() => undefined)
    this.regions = points.map(() => undefined)
    this.standings = standingsOf(instances, frequencies)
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
    const { points, labels, counts } = this.instances
    const isLone = counts[type] === 1
    if (isLone) among.delete(type)
    const { rings, bound } = this.index.search(points[type], new Rings(1), { among })
    among.add(type)
    const seeds = rings[0]?.boxes ?? []
    const tested = { covered: counts[type], correct: counts[type] }
    for (const other of bound === 0 ? seeds : NO_TYPES) {
      if (other === type || !this.index.isWithin(other, points[type])) continue
      tested.covered += counts[other]
      if (labels[other] === labels[type]) tested.correct += counts[other]
    }
    const rule = this.ruleOf(type, NO_TYPES, points[type], tested)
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
    const { target, region } = widening
    this.surroundings.survey(region)
    const targets = this.leaveOut === 'sources' ? [...this.rules[seed].targets, target] : NO_TYPES
    const rule = this.ruleOf(seed, targets, region.box, this.evidenceOf(region, seed))
    this.markLeftOut(rule, 1)
    const gain = this.gainOf(rule, region)
    this.markLeftOut(rule, 0)
    return { rule, region, gain }
  }

  /** Puts a tried rule in place or, if the same rule exists already, merges it into that. */
  accept({ rule, region }: Trial): void {
    const { labels } = this.instances
    const { seed } = rule
    const kept =
      region.seeds.find((other) => other !== seed && labels[other] === rule.label) ?? seed
    this.markLeftOut(rule, 1)
    this.settle(rule, region, kept)
    this.markLeftOut(rule, 0)
    this.rules[seed] = rule
    this.merits[seed] = rule.merit
    this.widenings[seed] = undefined
    const left = this.regions[seed]
    if (left) left.seeds = left.seeds.filter((other) => other !== seed)
    this.regions[seed] = region
    if (kept === seed) region.seeds = region.seeds.concat(seed)
    else {
      this.alive[seed] = 0
      this.rivals?.merge(seed, kept)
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
    return { target, region: this.surroundings.regionOf(widen(box, points[target])) }
  }

  private gainOf(rule: Rule, { pairs, start, end }: Region): number {
    const { winners, isLeftOut } = this
    const { labels, counts } = this.instances
    const reaches = this.reaches.distances
    const { seed, merit } = rule
    let gain = 0
    for (let at = start; at < end; at += 2) {
      const type = pairs[at] | 0
      const holder = winners[type]
      const label = labels[type]
      const isRight = holder >= 0 && labels[holder] === label
      if (holder !== seed && (isRight === (label === rule.label) || isLeftOut[type] === 1)) continue
      const isNearer = isLeftOut[type] === 0 && pairs[at + 1] < reaches[type]
      const winner = isNearer ? seed : this.winnerOfTie(type, seed, merit)
      if (winner !== holder) gain += counts[type] * (+(labels[winner] === label) - +isRight)
    }
    return gain
  }

  /** Gives each type that is near a rule its new winner, in which the rule goes by `kept`. */
  private settle({ seed, merit }: Rule, { pairs, start, end }: Region, kept: number): void {
    const { winners, isLeftOut, rivals, reaches } = this
    const { distances } = reaches
    for (let at = start; at < end; at += 2) {
      const type = pairs[at] | 0
      if (isLeftOut[type] === 1 && (winners[type] !== seed || !rivals)) continue
      const isNearer = isLeftOut[type] === 0 && pairs[at + 1] < distances[type]
      const winner = isNearer ? seed : this.winnerOfTie(type, seed, merit)
      winners[type] = winner === seed ? kept : winner
      rivals?.add(type, kept, isNearer)
      if (isNearer) reaches.shrink(type, pairs[at + 1])
    }
  }

  /** Of a type that is as near to a tried rule as to its winner. */
  private winnerOfTie(type: number, seed: number, merit: number): number {
    const holder = this.winners[type]
    if (holder !== seed) return this.precedes(holder, seed, merit) ? holder : seed
    return this.rivals ? this.best(this.rivals.of(type), seed, merit) : seed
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
  private leftOut({ seed, targets, covered }: Rule): readonly number[] {
    if (this.leaveOut === 'lone-seed' && covered > 1) return NO_TYPES
    const { counts } = this.instances
    const sources = counts[seed] === 1 ? [seed] : []
    for (const type of targets) if (counts[type] === 1) sources.push(type)
    return sources
  }

  private markLeftOut(rule: Rule, mark: number): void {
    for (const type of this.leftOut(rule)) this.isLeftOut[type] = mark
  }

  /** The rules that try a box one after another tend to be of one class. */
  private evidenceOf(region: Region, seed: number): Tested {
    const { labels, counts } = this.instances
    const { pairs, tested } = region
    const label = labels[seed]
    if (tested?.label === label) return tested
    let covered = 0
    let correct = 0
    for (let at = region.start; at < region.covered; at += 2) {
      const type = pairs[at] | 0
      covered += counts[type]
      if (labels[type] === label) correct += counts[type]
    }
    region.tested = { label, covered, correct }
    return region.tested
  }

  private ruleOf(seed: number, targets: readonly number[], box: Box, tested: Tested): Rule {
    const { covered, correct } = tested
    const merit = laplaceAccuracy(tested, this.frequencies.length)
    return { seed, targets, box, label: this.instances.labels[seed], covered, correct, merit }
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
