import type { Column, Labelled } from '../../sdk'
import { cellOf } from '../data/column'
import { typeSizes, typesOf } from '../data/types'

export interface Conflict {
  /** The first row that has these feature values. */
  readonly row: number
  readonly features: readonly string[]
  readonly classes: readonly ValueCount[]
}

export interface ValueCount {
  readonly value: string
  readonly count: number
}

export interface Duplicates {
  /** The number of distinct combinations of feature values. */
  readonly types: number
  /** Those that occur with more than one class, and the instances that they have. */
  readonly conflictingTypes: number
  readonly conflictingInstances: number
  /** The most that any one model can get right of these instances: each type's commonest class. */
  readonly ceiling: number
  /** The conflicts that cost most. */
  readonly conflicts: readonly Conflict[]
}

const MOST_CONFLICTS = 100

/** `rows` gives the dataset's row for each instance. */
export function duplicatesOf({ features, classes }: Labelled, rows: Int32Array): Duplicates {
  const { typeOf, firstRows } = typesOf(features, rows.length)
  const types: Column = { ...classes, codes: typeOf }
  const pairs = typesOf([types, classes], rows.length)
  const pairCounts = typeSizes(pairs)

  const sizes = new Int32Array(firstRows.length)
  const commonest = new Int32Array(firstRows.length)
  pairs.firstRows.forEach((item, pair) => {
    sizes[typeOf[item]] += pairCounts[pair]
    commonest[typeOf[item]] = Math.max(commonest[typeOf[item]], pairCounts[pair])
  })
  const lost = (type: number): number => sizes[type] - commonest[type]
  const conflicting: number[] = []
  for (let type = 0; type < sizes.length; type++) if (lost(type) > 0) conflicting.push(type)
  const sum = (amount: (type: number) => number): number =>
    conflicting.reduce((total, type) => total + amount(type), 0)

  const worst = conflicting.toSorted((a, b) => lost(b) - lost(a)).slice(0, MOST_CONFLICTS)
  const classesOfWorst = new Map(worst.map((type): [number, ValueCount[]] => [type, []]))
  pairs.firstRows.forEach((item, pair) => {
    classesOfWorst
      .get(typeOf[item])
      ?.push({ value: cellOf(classes, item), count: pairCounts[pair] })
  })
  return {
    types: firstRows.length,
    conflictingTypes: conflicting.length,
    conflictingInstances: sum((type) => sizes[type]),
    ceiling: 1 - sum(lost) / rows.length,
    conflicts: [...classesOfWorst].map(([type, counts]) => ({
      row: rows[firstRows[type]],
      features: features.map((feature) => cellOf(feature, firstRows[type])),
      classes: counts.sort((a, b) => b.count - a.count),
    })),
  }
}
