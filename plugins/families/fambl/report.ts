// The figures of Tables 6 and 7 of Van den Bosch (1999).
import type { TableView } from '../../../src/sdk'
import { sum } from '../../library/weights/measures'
import type { Instances } from '../instances'
import type { Family } from './phases'

export type Census = {
  readonly families: number
  /** The number of families of an instance's class, on average over the instances. */
  readonly clusteredness: number
  /** One minus families over instance types. */
  readonly compression: number
}

export type Report = {
  readonly probed: Census
  readonly extracted: Census
  readonly medianK: number
  readonly medianDistance: number
}

export function censusOf(
  families: readonly Family[],
  { labels, size }: Instances,
  frequencies: Int32Array,
): Census {
  const weighted = families.reduce(
    (total, { members }) => total + frequencies[labels[members[0]]],
    0,
  )
  return {
    families: families.length,
    clusteredness: weighted / sum(frequencies),
    compression: 1 - families.length / size,
  }
}

export function reportView({ probed, extracted, medianK, medianDistance }: Report): TableView {
  const cells = ({ families, clusteredness, compression }: Census): number[] => [
    families,
    clusteredness,
    100 * compression,
  ]
  return {
    kind: 'table',
    title: 'Probing and extraction',
    note: 'Clusteredness is the number of families per class, weighted by how common the class is. Compression compares families with instance types. The medians of probing are the limits of extraction.',
    columns: [
      'Phase',
      'Families',
      'Clusteredness',
      'Compression (%)',
      'Median k',
      'Median distance',
    ],
    rows: [
      ['Probed', ...cells(probed), medianK, medianDistance],
      ['Extracted', ...cells(extracted), '', ''],
    ],
  }
}
