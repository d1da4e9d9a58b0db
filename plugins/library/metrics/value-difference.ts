import { allocateTable, putTable, takeTable, type ClassTable } from '../weights/class-table'
import { emptyWorkspace } from '../workspace'
import { KernelMetric } from './kernel-metric'
import type { DifferenceOptions } from './value-metric'

const DIVERGENCES = ['mvdm', 'jeffrey', 'jensen-shannon'] as const

export type Divergence = (typeof DIVERGENCES)[number]

export function isDivergence(metric: string): metric is Divergence {
  return DIVERGENCES.some((kind) => kind === metric)
}

/** δ compares the probabilities of the classes, given each of two values. */
export class ValueDifference extends KernelMetric {
  constructor(
    kind: Divergence,
    table: ClassTable,
    { threshold, squared, sloppy }: DifferenceOptions,
  ) {
    const term = DIVERGENCES.indexOf(kind)
    super(table.totals.length, (workspace) =>
      workspace.kernel.makeDivergence(term, putTable(workspace, table), threshold, squared, sloppy),
    )
  }
}

export interface Collapsed {
  readonly table: ClassTable
  /** The new code of each value. */
  readonly codes: Int32Array
}

/**
 * Merges values that have the same class probabilities, which no divergence can tell apart. Most
 * words are rare, so this leaves a tenth of them or fewer.
 * @param isAsked 0 for each value that no item has. The rare ones among those differ from all by 1.
 */
export function collapse(table: ClassTable, threshold: number, isAsked?: Int32Array): Collapsed {
  const workspace = emptyWorkspace()
  const { length } = table.totals
  const kinds = allocateTable(workspace, length, table.counts.length)
  const codes = workspace.allocateInts(length)
  const whole = putTable(workspace, table)
  const size = workspace.kernel.mergeKinds(whole, threshold, workspace.put(isAsked), kinds, codes)
  return { table: takeTable(workspace, kinds, size), codes: workspace.ints(codes, length).slice() }
}
