import type { Sink } from '../../library/search/space'
import type { BoxSpace, Scales } from '../space/box-space'
import type { Box, Side } from '../space/sides'
import { Gauge } from './gauge'
import { blocksFor, startSearch, type SearchArena } from './kernel'
import { PostingLists } from './posting-lists'
import { Reaches } from './reaches'
import { Selection } from './selection'

export interface SearchOptions {
  /** The boxes to look among. Without it, all. */
  readonly among?: Selection
  /** Takes the place of the space's own weights. */
  readonly scales?: Scales
  /** The distance to each box is multiplied by this, which is at least 1. */
  readonly penalties?: Float64Array
}

/** Points that are made when they are asked for, so that an index need not keep them. */
export interface Points {
  readonly size: number
  pointOf(place: number): Box
  sideOf(place: number, feature: number): Side
}

/**
 * Finds the boxes near a query, which is a box too. Boxes can be added and can grow.
 *
 * The candidates are a sparse bitset. Each feature in turn, heaviest first, splits them by the
 * least that they add to the distance; under overlap that is into matches and mismatches. A part
 * is dropped once it passes the sink's bound, and the boxes that are left are measured exactly.
 */
export class BoxIndex {
  /** Where it began with `Points`, only the boxes that have replaced them. */
  readonly boxes: Box[]
  private readonly points?: Points
  private readonly arena: SearchArena
  private readonly postings: PostingLists[]
  private readonly gauge: Gauge
  private readonly all: Selection
  private penalties?: Float64Array
  private sink: Sink = { bound: 0, offer: () => {} }

  constructor(
    private readonly space: BoxSpace,
    first: readonly Box[] | Points,
    private readonly capacity = 'size' in first ? first.size : first.length,
  ) {
    this.points = 'size' in first ? first : undefined
    this.boxes = 'size' in first ? new Array<Box>(first.size) : [...first]
    const { dimensions } = space
    const arena = (this.arena = startSearch(dimensions, capacity, {
      gapTo: (place, feature) => this.gauge.gapTo(feature, this.sideAt(place, feature)),
      offer: (place, sum) => this.offer(place, sum),
    }))
    let { cells } = arena.kernel.addresses
    this.postings = dimensions.map((dimension) => {
      const postings = new PostingLists(arena, dimension, cells, blocksFor(capacity))
      cells += 4 * (dimension.cellCount + 1)
      return postings
    })
    this.gauge = new Gauge(arena, dimensions, this.postings)
    this.all = new Selection(capacity).clear(0, capacity)
    for (let place = 0; place < this.boxes.length; place++) {
      for (let feature = 0; feature < dimensions.length; feature++)
        this.file(place, feature, this.sideAt(place, feature))
      this.all.add(place)
    }
  }

  boxAt(place: number): Box {
    return this.boxes[place] ?? this.points?.pointOf(place)
  }

  /** Adds a box at the next place, or replaces one by a box that holds it. */
  put(place: number, box: Box): void {
    const before = place < this.boxes.length ? this.boxAt(place) : undefined
    for (let feature = 0; feature < box.length; feature++)
      if (box[feature] !== before?.[feature])
        this.file(place, feature, box[feature], before?.[feature])
    this.boxes[place] = box
    this.all.add(place)
  }

  /** Whether a box holds the one at some place. */
  isWithin(place: number, outer: Box): boolean {
    return this.gauge.isAlike(place, outer) || this.space.holds(outer, this.boxAt(place))
  }

  /** Offers the sink each box within its bound, once and in no particular order. */
  search<Found extends Sink>(query: Box, sink: Found, options: SearchOptions = {}): Found {
    const { among = this.all, scales = this.space.scales } = options
    this.penalties = options.penalties
    this.sink = sink
    const to = this.prepare(query, among, scales)
    this.arena.kernel.functions.search(this.gauge.termCount, among.from, to, sink.bound)
    return sink
  }

  newReaches(): Reaches {
    return new Reaches(this.arena, this.capacity)
  }

  /**
   * Each box whose reach a query is within, or without reaches each that it touches, followed by its
   * distance. They are in no particular order, and last until the next search.
   */
  gather(query: Box, reaches?: Reaches, among = this.all): Float32Array {
    const to = this.prepare(query, among, this.space.scales)
    const { functions, arrays } = this.arena.kernel
    const { termCount } = this.gauge
    const count = functions.gather(
      termCount,
      among.from,
      to,
      reaches?.start ?? 0,
      reaches?.steps ?? 0,
    )
    return arrays.found.subarray(0, 2 * count)
  }

  private sideAt(place: number, feature: number): Side {
    const { boxes, points } = this
    return points && !boxes[place] ? points.sideOf(place, feature) : boxes[place][feature]
  }

  private file(place: number, feature: number, side: Side, before?: Side): void {
    this.postings[feature].add(place, side, before)
    this.gauge.put(place, feature, side)
  }

  /** Gives the kernel a query and its candidates, and returns where those end. */
  private prepare(query: Box, among: Selection, { factors, order }: Scales): number {
    this.gauge.startQuery()
    for (const feature of order) {
      const side = query[feature]
      if (side) this.gauge.include(feature, side, factors[feature])
    }
    this.arena.kernel.arrays.candidates.set(among.words)
    return Math.min(among.to, this.boxes.length)
  }

  private offer(place: number, sum: number): number {
    const { sink, penalties } = this
    // Single precision makes sums equal that differ only in how they were rounded.
    const distance = Math.fround(penalties ? sum * penalties[place] : sum)
    if (!(distance > sink.bound)) sink.offer(place, distance)
    return sink.bound
  }
}
