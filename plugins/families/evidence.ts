import type { Labelled } from '../../src/sdk'
import { Instances } from './instances'
import { BoxIndex } from './search/box-index'
import type { Geometry } from './space/box-space'
import type { Box } from './space/sides'

/** What a box covers of some data. */
export interface Tested {
  readonly covered: number
  readonly correct: number
}

export function laplaceAccuracy({ covered, correct }: Tested, classCount: number): number {
  return (correct + 1) / (covered + classCount)
}

/** Finds the training instances that lie in a box. */
export class Evidence {
  readonly instances: Instances
  private readonly index: BoxIndex
  /** The first row of each type, and after each row the next of its type or else −1. */
  private readonly firstRows: Int32Array
  private readonly nextRows: Int32Array

  constructor(geometry: Geometry, data: Labelled) {
    // In this space only an instance that lies in a box is at distance 0 from it.
    const features = geometry.features.map((feature) => ({
      ...feature,
      metric: feature.metric === 'numeric' ? feature.metric : ('overlap' as const),
      weight: 1,
    }))
    const instances = new Instances({ features, squared: false, missingGap: 1 }, data)
    this.instances = instances
    this.index = new BoxIndex(instances.space, instances)
    const firstRows = (this.firstRows = new Int32Array(instances.size).fill(-1))
    this.nextRows = new Int32Array(data.rows)
    for (let row = data.rows - 1; row >= 0; row--) {
      this.nextRows[row] = firstRows[instances.typeOf[row]]
      firstRows[instances.typeOf[row]] = row
    }
  }

  test(box: Box, label: number): Tested {
    const { labels, counts } = this.instances
    const pairs = this.index.gather(box)
    let [covered, correct] = [0, 0]
    for (let at = 0; at < pairs.length; at += 2) {
      const type = pairs[at] | 0
      covered += counts[type]
      if (labels[type] === label) correct += counts[type]
    }
    return { covered, correct }
  }

  /** The rows of one class. */
  rowsIn(box: Box, label: number): number[] {
    const { firstRows, nextRows } = this
    const pairs = this.index.gather(box, undefined, this.instances.friends(label))
    const rows: number[] = []
    for (let at = 0; at < pairs.length; at += 2)
      for (let row = firstRows[pairs[at] | 0]; row >= 0; row = nextRows[row]) rows.push(row)
    return rows
  }
}
