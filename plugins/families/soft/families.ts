import { sortStart } from '../../library/splitter'
import { codeCount, type Coded, type Types } from './coding'
import type { Partition } from './splitting'

/** Families with the counts of their members' values. A mass is a count in which rows have their weights. */
export interface Families {
  readonly features: readonly Coded[]
  readonly labels: Int32Array
  /** How many rows each was made from. */
  readonly members: Int32Array
  readonly masses: Float64Array
  /** Where the cells of each family's each feature start, at `family * features.length + feature`. */
  readonly starts: Int32Array
  /** A cell is a stored value: a code, in ascending order, and its mass in the family. */
  readonly codes: Int32Array
  readonly cellMasses: Float64Array
  /** For each feature and code: the mean of log(mass of a value) over training, less this value's. */
  readonly rarities: readonly Float64Array[]
}

/** A training row that is taken out of its family's counts. */
export interface LeftOut {
  readonly family: number
  readonly mass: number
}

export function countFamilies(
  types: Types,
  features: readonly Coded[],
  { order, starts: bounds }: Partition,
): Families {
  const { vectors, width } = types
  const count = bounds.length - 1
  const labels = new Int32Array(count)
  const members = new Int32Array(count)
  const masses = new Float64Array(count)
  const starts = new Int32Array(count * width + 1)
  const codes = new Int32Array(vectors.length)
  const cellMasses = new Float64Array(vectors.length)
  const totals = features.map((feature) => new Float64Array(codeCount(feature)))
  const most = totals.reduce((length, total) => Math.max(length, total.length), 0)
  const [found, massOf] = [new Int32Array(most), new Float64Array(most)]
  let cells = 0
  for (let family = 0; family < count; family++) {
    const [start, end] = [bounds[family], bounds[family + 1]]
    labels[family] = types.labels[order[start]]
    for (let at = start; at < end; at++) {
      members[family] += types.counts[order[at]]
      masses[family] += types.masses[order[at]]
    }
    for (let feature = 0; feature < width; feature++) {
      let distinct = 0
      for (let at = start; at < end; at++) {
        const code = vectors[order[at] * width + feature]
        if (massOf[code] === 0) found[distinct++] = code
        massOf[code] += types.masses[order[at]]
      }
      sortStart(found, distinct)
      for (let at = 0; at < distinct; at++, cells++) {
        const code = (codes[cells] = found[at])
        cellMasses[cells] = massOf[code]
        totals[feature][code] += massOf[code]
        massOf[code] = 0
      }
      starts[family * width + feature + 1] = cells
    }
  }
  return {
    ...{ features, labels, members, masses, starts },
    codes: codes.slice(0, cells),
    cellMasses: cellMasses.slice(0, cells),
    rarities: totals.map(raritiesOf),
  }
}

function raritiesOf(masses: Float64Array): Float64Array {
  const logs = masses.map((mass) => Math.log(Math.max(1, mass)))
  const total = masses.reduce((sum, mass) => sum + mass, 0)
  const mean = masses.reduce((sum, mass, code) => sum + (mass / total) * logs[code], 0)
  return logs.map((log) => mean - log)
}
