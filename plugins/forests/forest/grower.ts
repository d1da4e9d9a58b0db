import { firstNumbers } from '../../library/splitter'
import { CutFinder, NONE } from './cut-finder'
import type { Lots } from './lots'
import { compact, type Settings, type Tree } from './model'
import type { Placing } from './places'
import type { Sample } from './sample'

/** For this many features, a node remembers in the bits of one number that they no longer vary. */
const REMEMBERED = 30

/** Grows one tree after another, in the same room. */
export class Grower {
  private readonly finder: CutFinder
  /** The features, of which those drawn for a split come first. */
  private readonly drawn: Int32Array
  private readonly features: Int32Array
  private readonly cuts: Int32Array
  private readonly links: Int32Array
  private readonly labels: Int32Array
  private readonly amounts: Float64Array
  private entries = 0
  /** For each label, its latest entry. */
  private readonly entryOf: Int32Array

  constructor(
    private readonly sample: Sample,
    private readonly placings: readonly Placing[],
    private readonly placeStarts: Int32Array,
    private readonly settings: Settings,
  ) {
    const exemplars = sample.answers.labels.length
    this.finder = new CutFinder(placings, sample)
    this.drawn = firstNumbers(placings.length)
    this.features = new Int32Array(2 * exemplars)
    this.cuts = new Int32Array(2 * exemplars)
    this.links = new Int32Array(2 * exemplars)
    this.labels = new Int32Array(exemplars)
    this.amounts = new Float64Array(exemplars)
    this.entryOf = new Int32Array(sample.answers.width)
  }

  grow(lots: Lots): Tree {
    if (this.settings.featureDraws === 'afresh') this.drawn.sort()
    const bag = this.sample.draw(lots)
    const places = this.arrange(lots)
    const nodes = this.growNodes(lots)
    return {
      bag,
      places: compact(places),
      features: compact(this.features.subarray(0, nodes)),
      cuts: compact(this.cuts.subarray(0, nodes)),
      links: compact(this.links.subarray(0, nodes)),
      labels: compact(this.labels.subarray(0, this.entries)),
      amounts: this.amounts.slice(0, this.entries),
    }
  }

  private arrange(lots: Lots): Int32Array {
    const { placings, placeStarts: starts } = this
    const all = new Int32Array(starts[placings.length])
    placings.forEach((placing, feature) => {
      placing.arrange(lots)
      for (let at = starts[feature]; at < starts[feature + 1]; at++)
        all[at] = placing.places[at - starts[feature]]
    })
    return all
  }

  /** Gives the number of nodes. */
  private growNodes(lots: Lots): number {
    const { finder, sample, features, cuts, links } = this
    /** For each second branch that is still to grow: its parent, its end and its constant features. */
    const waiting: number[] = []
    this.entries = 0
    this.entryOf.fill(NONE)
    for (let node = 0, start = 0, end = sample.size, constant = 0; ; node++) {
      finder.reset()
      if (sample.canSplit(start, end, this.settings.smallestSplit))
        constant = this.tryFeatures(start, end, constant, lots)
      features[node] = finder.feature + 1
      if (finder.feature !== NONE) {
        const { cellOf, cellPlaces } = this.placings[finder.feature]
        cuts[node] = finder.cut
        waiting.push(node, end, constant)
        end = sample.divide(start, end, cellOf, cellPlaces, finder.cut)
        continue
      }
      this.makeLeaf(node, start, end)
      if (waiting.length === 0) return node + 1
      start = end
      constant = waiting.pop() as number
      end = waiting.pop() as number
      links[waiting.pop() as number] = node + 1
    }
  }

  /** Gives the features that are now known to be constant. */
  private tryFeatures(start: number, end: number, constant: number, lots: Lots): number {
    const { drawn } = this
    for (let at = 0; at < this.settings.featuresTried; at++) {
      const other = at + lots.below(drawn.length - at)
      const feature = drawn[other]
      drawn[other] = drawn[at]
      drawn[at] = feature
      const bit = feature < REMEMBERED ? 1 << feature : 0
      if ((constant & bit) === 0 && !this.finder.consider(feature, start, end)) constant |= bit
    }
    return constant
  }

  private makeLeaf(node: number, start: number, end: number): void {
    const { sample, labels, amounts, entryOf, entries: first } = this
    const { members, answers } = sample
    if (!answers.isNumber && sample.isPure(start, end)) {
      this.cuts[node] = 0
      this.links[node] = answers.labels[members[start] >> 4]
      return
    }
    let size = 0
    for (let at = start; at < end; at++) {
      const exemplar = members[at] >> 4
      const weight = members[at] & 15
      const label = answers.labels[exemplar]
      if (entryOf[label] < first) {
        labels[this.entries] = label
        amounts[(entryOf[label] = this.entries++)] = 0
      }
      amounts[entryOf[label]] += weight * answers.amounts[exemplar]
      size += weight
    }
    for (let entry = first; entry < this.entries; entry++) amounts[entry] /= size
    this.cuts[node] = this.entries - first
    this.links[node] = first
  }
}
