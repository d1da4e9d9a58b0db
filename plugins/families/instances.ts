import type { Labelled } from '../../src/sdk'
import { interleave, mergeDuplicates } from '../library/exemplars'
import { firstNumbers, Splitter } from '../library/splitter'
import { Selection } from './search/selection'
import { BoxSpace, type Geometry } from './space/box-space'
import type { Box, Side } from './space/sides'

const SORTED_FEATURES = 4

/**
 * The instance types of the training data, as points. They are sorted by class and then by the
 * heaviest features, which keeps the bitsets of a search short.
 */
export class Instances {
  readonly space: BoxSpace
  readonly size: number
  readonly labels: Int32Array
  /** How many rows each stands for. */
  readonly counts: Int32Array
  /** For each, how many types appear before it in the data. */
  readonly ranks: Int32Array
  /** The types in order of first appearance. */
  readonly asSeen: Int32Array
  /** The type of each row. */
  readonly typeOf: Int32Array
  /** The codes of the types, in order of first appearance. */
  private readonly vectors: Int32Array
  private made?: readonly Box[]
  private readonly classStarts: Int32Array
  private readonly classEnds: Int32Array
  private readonly all: Selection
  private readonly selected: Selection

  constructor(geometry: Geometry, data: Labelled) {
    const space = (this.space = new BoxSpace(geometry, data))
    const columns = geometry.features.map(({ index }) => data.features[index])
    const { exemplars, exemplarOf } = mergeDuplicates(
      interleave(columns.map(({ codes }) => codes)),
      columns.length,
      data.classes.codes,
    )
    const { size, width, vectors, labels, counts } = exemplars
    const classCount = data.classes.values.length
    const splitter = new Splitter(
      firstNumbers(size),
      columns.reduce((most, { values }) => Math.max(most, values.length), classCount),
    )
    for (const offset of space.scales.order.slice(0, SORTED_FEATURES).reverse())
      splitter.split(0, size, { codes: vectors, stride: width, offset })
    this.classStarts = new Int32Array(classCount)
    this.classEnds = new Int32Array(classCount)
    for (const group of splitter.split(0, size, { codes: labels, stride: 1, offset: 0 })) {
      this.classStarts[group.key] = group.start
      this.classEnds[group.key] = group.end
    }

    const ranks = (this.ranks = splitter.rows)
    this.size = size
    this.vectors = vectors
    this.labels = ranks.map((rank) => labels[rank])
    this.counts = ranks.map((rank) => counts[rank])
    this.asSeen = new Int32Array(size)
    ranks.forEach((rank, type) => (this.asSeen[rank] = type))
    this.typeOf = exemplarOf.map((rank) => this.asSeen[rank])
    this.all = new Selection(size)
    this.selected = new Selection(size)
  }

  /** The first row of each type. */
  firstRows(): Int32Array {
    const rows = new Int32Array(this.size)
    for (let row = this.typeOf.length - 1; row >= 0; row--) rows[this.typeOf[row]] = row
    return rows
  }

  /** They take much memory, so whoever seldom needs one asks `pointOf`. */
  get points(): readonly Box[] {
    return (this.made ??= Array.from(this.ranks, (_, type) => this.pointOf(type)))
  }

  pointOf(type: number): Box {
    return this.space.pointOf(this.vectors, this.ranks[type])
  }

  sideOf(type: number, feature: number): Side {
    const { dimensions } = this.space
    return dimensions[feature].sideOf(this.vectors[this.ranks[type] * dimensions.length + feature])
  }

  /** Sorts types by their first appearance. */
  readonly earlier = (a: number, b: number): number => this.ranks[a] - this.ranks[b]

  /** The types of one class. Like `enemies`, it is valid until either is called again. */
  friends(label: number, among = this.all): Selection {
    return this.selected
      .copy(among)
      .clear(0, this.classStarts[label])
      .clear(this.classEnds[label], this.size)
  }

  /** The types of all other classes. */
  enemies(label: number, among = this.all): Selection {
    return this.selected.copy(among).clear(this.classStarts[label], this.classEnds[label])
  }
}
