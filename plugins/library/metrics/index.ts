import type { Column, FeatureTable } from '../../../src/sdk'
import type { Feature } from '../features'
import { Amount } from './amount'
import { Dice } from './dice'
import { EditDistance } from './edit-distance'
import { hosted, Overlap, type KernelMetric } from './kernel-metric'
import { MatrixFirst } from './matrix'
import { Numeric } from './numeric'
import { Phonological } from './phonological'
import { ValueDifference } from './value-difference'
import type { DifferenceOptions } from './value-metric'

/** The metric between a feature's training values and those of some items. */
export function makeMetric(
  feature: Feature,
  items: Pick<Column, 'values' | 'numbers'>,
  options: DifferenceOptions,
  featureTable?: FeatureTable,
): KernelMetric {
  const { own, table } = feature
  const usual = usualMetric(feature, items, options, featureTable)
  if (!own) return usual
  return hosted(new MatrixFirst(own, items.values, table.totals, usual), items.values.length)
}

function usualMetric(
  { metric, table }: Feature,
  items: Pick<Column, 'values' | 'numbers'>,
  options: DifferenceOptions,
  featureTable?: FeatureTable,
): KernelMetric {
  const size = table.totals.length
  switch (metric) {
    case 'overlap':
      return new Overlap(size)
    case 'numeric':
      return new Numeric(items.numbers, table.totals, options)
    case 'amount':
      return new Amount(items.numbers, table.totals, options)
    case 'edit-distance':
      return new EditDistance(items.values, size)
    case 'dice':
      return hosted(new Dice(items.values, size), items.values.length)
    case 'phonological':
      return hosted(new Phonological(items.values, size, featureTable), items.values.length)
    default:
      return new ValueDifference(metric, table, options)
  }
}
