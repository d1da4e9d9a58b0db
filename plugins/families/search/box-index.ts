import type { Sink } from '../../library/search/space'
import type { BoxSpace, Scales } from '../space/box-space'
import type { Box } from '../space/sides'
import { Gauge } from './gauge'
import { PostingLists } from './posting-lists'
import { Level } from './level'
import type { Reaches } from './reaches'
import { Selection } from './selection'

/** A search prunes by sums that are not yet rounded, so it allows this much. */
const LEEWAY = 1 + 1e-6
const MOST_LEVELS = 128
/** To measure this many is quicker than to split them further. */
const FEW_BOXES = 8

export interface SearchOptions {
  /** The boxes to look among. Without it, all. */
  readonly among?: Selection
  /** Takes the place of the space's own weights. */
  readonly scales?: Scales
  /** The distance to each box is multiplied by this, which is at least 1. */
  readonly penalties?: Float64Array
  /** Leaves out the boxes that are beyond their own reach. */
  readonly reaches?: Reaches
}

/**
 * Finds the boxes near a query, which is a box too. Boxes can be added and can grow.
 *
 * The candidates are a sparse bitset. Each feature in turn, heaviest first, splits them by the
 * least that they add to the distance; under overlap that is into matches and mismatches. A part
 * is dropped once it passes the sink's bound, and the boxes that are left are measured exactly.
 */
export class BoxIndex {
  readonly boxes: Box[] = []
  private readonly postings: PostingLists[]
  private readonly levelOf: Level[]
  private readonly gauge: Gauge
  private readonly all: Selection
  private readonly candidates: Selection
  /** Holds each pending set of candidates, as pairs of a word's place and its bits. */
  private readonly stack: Int32Array
  private levels: Level[] = []
  private penalties?: Float64Array
  private reaches?: Reaches
  private sink: Sink = { bound: 0, offer: () => {} }
  private bound = 0.5
  /** Where `split` left the end of the candidates that it did not take. */
  private kept = 0

  constructor(
    private readonly space: BoxSpace,
    boxes: readonly Box[],
    capacity = boxes.length,
  ) {
    this.all = new Selection(capacity).clear(0, capacity)
    this.candidates = new Selection(capacity)
    const words = this.all.words.length
    this.postings = space.dimensions.map((dimension) => new PostingLists(dimension, words))
    this.levelOf = this.postings.map((lists) => new Level(lists))
    this.stack = new Int32Array(2 * words * (Math.min(MOST_LEVELS, this.postings.length) + 2))
    this.gauge = new Gauge(space.dimensions, this.boxes, capacity)
    boxes.forEach((box, place) => this.put(place, box))
  }

  /** Adds a box at the next place, or replaces one by a box that holds it. */
  put(place: number, box: Box): void {
    const before: Box | undefined = this.boxes[place]
    for (let feature = 0; feature < box.length; feature++) {
      if (box[feature] === before?.[feature]) continue
      this.postings[feature].add(place, box[feature], before?.[feature])
      this.gauge.put(place, feature, box[feature])
    }
    this.boxes[place] = box
    this.all.add(place)
  }

  /** Whether a box holds the one at some place. */
  isWithin(place: number, outer: Box): boolean {
    return this.gauge.isAlike(place, outer) || this.space.holds(outer, this.boxes[place])
  }

  /** Offers the sink each box within its bound, once and in no particular order. */
  search<Found extends Sink>(query: Box, sink: Found, options: SearchOptions = {}): Found {
    const { factors, order } = options.scales ?? this.space.scales
    this.penalties = options.penalties
    this.reaches = options.reaches
    this.sink = sink
    this.bound = sink.bound * LEEWAY
    this.levels = []
    this.gauge.startQuery()
    const lists: number[][] = []
    let least = 0
    for (const feature of order) {
      const side = query[feature]
      if (!side) continue
      this.gauge.include(feature, side, factors[feature])
      const outlook = this.space.dimensions[feature].aim(side)
      if (this.levels.length === MOST_LEVELS) continue
      const level = this.levelOf[feature]
      least += level.plan(outlook, factors[feature], lists)
      if (level.branches > 0) this.levels.push(level)
    }
    this.candidates.copy(options.among ?? this.all)
    for (const list of lists) this.tryListed(list)
    if (least <= this.bound) this.visitFirst(least)
    return sink
  }

  /** The boxes with a rare value are tried outright, so that all the others are known to lack it. */
  private tryListed(list: readonly number[]): void {
    for (const box of list) {
      if (!this.candidates.has(box)) continue
      this.candidates.delete(box)
      this.measure(box)
    }
  }

  /**
   * As `visit`, for the first level. All the boxes are candidates there, and a branch has few of
   * them, so it is taken from the words that its cells' summaries name.
   */
  private visitFirst(distance: number): void {
    const level = this.levels.at(0)
    if (!level) return this.measureAll(0, this.stackRest(distance))
    for (let branch = 0; branch < level.branches; branch++) {
      const further = distance + level.costs[branch]
      if (further > this.bound) return
      const end = this.stackBranch(level, branch, further)
      if (end > 0) this.visit(1, further, 0, end)
    }
    const further = distance + level.rest
    const end = further <= this.bound ? this.stackRest(further) : 0
    if (end > 0) this.visit(1, further, 0, end)
  }

  /** The boxes that a query at some distance may concern. */
  private reaching(distance: number): Int32Array {
    return (this.reaches ? this.reaches.asFarAs(distance / LEEWAY) : this.candidates).words
  }

  /** Moves the candidates of one branch to the empty stack, and returns where they end. */
  private stackBranch({ bits, starts, ends }: Level, branch: number, distance: number): number {
    const { stack } = this
    const { words, from, to } = this.candidates
    const reaching = this.reaching(distance)
    const first = branch === 0 ? 0 : ends[branch - 1]
    const last = ends[branch]
    let end = 0
    for (let part = from >> 10; part << 10 < Math.min(to, this.boxes.length); part++) {
      let summary = 0
      for (let cell = first; cell < last; cell++)
        summary |= bits[starts[cell] + words.length + part]
      for (; summary !== 0; summary &= summary - 1) {
        const word = (part << 5) + 31 - Math.clz32(summary & -summary)
        let mask = 0
        for (let cell = first; cell < last; cell++) mask |= bits[starts[cell] + word]
        const taken = words[word] & mask & reaching[word]
        words[word] &= ~mask
        stack[end] = word
        stack[end + 1] = taken
        end += +(taken !== 0) << 1
      }
    }
    return end
  }

  private stackRest(distance: number): number {
    const { stack } = this
    const { words, from, to } = this.candidates
    const reaching = this.reaching(distance)
    const count = (Math.min(to, this.boxes.length) + 31) >> 5
    let end = 0
    for (let word = from >> 5; word < count; word++) {
      const taken = words[word] & reaching[word]
      if (taken === 0) continue
      stack[end++] = word
      stack[end++] = taken
    }
    return end
  }

  /** The candidates lie from `from` to `top` on the stack, and are at least `distance` away. */
  private visit(depth: number, distance: number, from: number, top: number): void {
    if (depth === this.levels.length || this.areFew(from, top)) return this.measureAll(from, top)

    const level = this.levels[depth]
    let to = top
    for (let branch = 0; branch < level.branches && to > from; branch++) {
      const further = distance + level.costs[branch]
      if (further > this.bound) return
      if (this.reaches && further > distance)
        to = this.keep(this.reaches.asFarAs(further / LEEWAY), from, to)
      const end = this.split(level, branch, from, to, top)
      to = this.kept
      if (end > top) this.visit(depth + 1, further, top, end)
    }
    const further = distance + level.rest
    if (!(further <= this.bound)) return
    if (this.reaches) to = this.keep(this.reaches.asFarAs(further / LEEWAY), from, to)
    if (to > from) this.visit(depth + 1, further, from, to)
  }

  private areFew(from: number, to: number): boolean {
    if (to - from > 2 * FEW_BOXES) return false
    let count = 0
    for (let at = from; at < to; at += 2)
      for (let bits = this.stack[at + 1]; bits !== 0; bits &= bits - 1)
        if (++count > FEW_BOXES) return false
    return true
  }

  /** Moves the candidates of one branch to `top`, and returns where they end. */
  private split(level: Level, branch: number, from: number, to: number, top: number): number {
    const { stack } = this
    const { bits, starts, ends } = level
    const first = branch === 0 ? 0 : ends[branch - 1]
    const last = ends[branch]
    const start = starts[first]
    let kept = from
    let end = top
    for (let at = from; at < to; at += 2) {
      const word = stack[at]
      let mask = bits[start + word]
      for (let cell = first + 1; cell < last; cell++) mask |= bits[starts[cell] + word]
      const taken = stack[at + 1] & mask
      const left = stack[at + 1] ^ taken
      stack[end] = stack[kept] = word
      stack[end + 1] = taken
      stack[kept + 1] = left
      end += +(taken !== 0) << 1
      kept += +(left !== 0) << 1
    }
    this.kept = kept
    return end
  }

  private keep({ words }: Selection, from: number, to: number): number {
    const { stack } = this
    let kept = from
    for (let at = from; at < to; at += 2) {
      const left = stack[at + 1] & words[stack[at]]
      stack[kept] = stack[at]
      stack[kept + 1] = left
      kept += +(left !== 0) << 1
    }
    return kept
  }

  private measureAll(from: number, to: number): void {
    const { stack } = this
    for (let at = from; at < to && this.bound >= 0; at += 2) {
      for (let bits = stack[at + 1]; bits !== 0; bits &= bits - 1)
        this.measure((stack[at] << 5) + 31 - Math.clz32(bits & -bits))
    }
  }

  private measure(place: number): void {
    const { sink } = this
    const limit = this.reaches ? this.reaches.distances[place] * LEEWAY : this.bound
    const sum = this.gauge.distanceTo(place, limit)
    if (sum > limit) return
    // Single precision makes sums equal that differ only in how they were rounded.
    const distance = Math.fround(this.penalties ? sum * this.penalties[place] : sum)
    if (distance > sink.bound) return
    sink.offer(place, distance)
    this.bound = sink.bound * LEEWAY
  }
}
