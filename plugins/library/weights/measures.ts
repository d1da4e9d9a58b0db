// The measures of how much a feature says about the class. Each sum runs in TiMBL's order: weights
// that differ in their last digit would put equally near instances in different rings.
import { EPSILON } from '../votes'
import { emptyWorkspace } from '../workspace'
import { putTable, type ClassTable } from './class-table'

export type Measure = 'gain-ratio' | 'info-gain' | 'chi-square' | 'shared-variance'

/** What each value adds to H(C|V) and to the split information. */
export interface Terms {
  readonly conditional: Float64Array
  readonly split: Float64Array
}

export function measure(kind: Measure, table: ClassTable, frequencies: Int32Array): number {
  if (kind === 'chi-square') return chiSquare(table, frequencies)
  if (kind === 'shared-variance') return sharedVariance(table, frequencies)
  const { conditional, split } = viewTerms(table, sum(frequencies))
  const { length } = table.totals
  return gainOf(kind, conditional[length], split[length], frequencies)
}

/** The same from terms that have been changed. */
export function gain(
  kind: 'gain-ratio' | 'info-gain',
  terms: Terms,
  frequencies: Int32Array,
): number {
  const { conditional, split } = terms
  let remaining = 0
  let splitInformation = 0
  for (let value = 0; value < split.length; value++) {
    remaining += conditional[value]
    splitInformation += split[value]
  }
  return gainOf(kind, remaining, splitInformation, frequencies)
}

/** IG = H(C) − Σ P(v)·H(C|v), and the gain ratio is IG divided by the entropy of the values. */
function gainOf(
  kind: 'gain-ratio' | 'info-gain',
  remaining: number,
  splitInformation: number,
  frequencies: Int32Array,
): number {
  if (splitInformation < EPSILON) return 0
  const information = Math.max(0, entropy(frequencies) - remaining)
  return kind === 'info-gain' ? information : information / splitInformation
}

export function termsOf(table: ClassTable, rows: number): Terms {
  const { conditional, split } = viewTerms(table, rows)
  return { conditional: conditional.slice(0, -1), split: split.slice(0, -1) }
}

/** The terms in the workspace, each followed by their sum. */
function viewTerms(table: ClassTable, rows: number): Terms {
  const workspace = emptyWorkspace()
  const length = table.totals.length + 1
  const conditional = workspace.allocateFloats(length)
  const split = workspace.allocateFloats(length)
  workspace.kernel.setTerms(putTable(workspace, table), rows, conditional, split)
  return {
    conditional: workspace.floats(conditional, length),
    split: workspace.floats(split, length),
  }
}

/** Works out the terms of one value again. */
export function setTerms(
  terms: Terms,
  { starts, labels, counts, totals }: ClassTable,
  value: number,
  rows: number,
): void {
  const [start, end] = [starts[value], starts[value + 1]]
  const alone = {
    starts: Int32Array.of(0, end - start),
    labels: labels.subarray(start, end),
    counts: counts.subarray(start, end),
    totals: totals.subarray(value, value + 1),
  }
  const { conditional, split } = viewTerms(alone, rows)
  terms.conditional[value] = conditional[0]
  terms.split[value] = split[0]
}

function entropy(counts: Int32Array): number {
  const workspace = emptyWorkspace()
  return workspace.kernel.entropy(workspace.put(counts), counts.length, sum(counts))
}

/** χ² = Σ (O − E)² / E over every value and class, uncorrected. */
function chiSquare(
  { starts, labels, counts, totals }: ClassTable,
  frequencies: Int32Array,
): number {
  const rows = sum(frequencies)
  let total = 0
  for (let value = 0; value < totals.length; value++) {
    let cell = starts[value]
    for (let label = 0; label < frequencies.length; label++) {
      const observed = cell < starts[value + 1] && labels[cell] === label ? counts[cell++] : 0
      const expected = (frequencies[label] * totals[value]) / rows
      if (expected > 0) total += ((expected - observed) * (expected - observed)) / expected
    }
  }
  return total
}

/** χ² / (N·(min(classes, values) − 1)). */
function sharedVariance(table: ClassTable, frequencies: Int32Array): number {
  const freedom = Math.min(occurring(frequencies), occurring(table.totals)) - 1
  return freedom > 0 ? chiSquare(table, frequencies) / (sum(frequencies) * freedom) : 0
}

function occurring(counts: Int32Array): number {
  let found = 0
  for (let at = 0; at < counts.length; at++) if (counts[at] > 0) found++
  return found
}

export function sum(counts: Int32Array): number {
  let total = 0
  for (let at = 0; at < counts.length; at++) total += counts[at]
  return total
}
