import type { Column } from 'kindred-workbench/sdk'

export type Counting = 'quadratic' | 'linear'

export type Stored = Pick<Column, 'name' | 'codes' | 'values'>

/** Every training row is kept as an exemplar. */
export interface Model {
  readonly counting: Counting
  readonly features: readonly Stored[]
  readonly classes: Stored
  /** The number of exemplars in each class. */
  readonly frequencies: readonly number[]
}

/** The sum for each class of a figure that each exemplar has. */
export function sumByClass(
  { codes, values }: Stored,
  figureOf: (exemplar: number) => number,
): number[] {
  const sums = values.map(() => 0)
  for (let exemplar = 0; exemplar < codes.length; exemplar++)
    sums[codes[exemplar]] += figureOf(exemplar)
  return sums
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}
