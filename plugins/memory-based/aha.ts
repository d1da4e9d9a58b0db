import type { Context, Labelled } from '../../src/sdk'
import { numericMetrics } from '../library/features'
import { euclidean, memorise, plainSettings, type Memorised } from './memory'

/**
 * Aha's distance: Euclidean, with numbers scaled by their range, 1 for symbols that differ, and
 * no feature weights. Distances are kept squared.
 */
export function memoriseAsAha(data: Labelled, context: Context): Memorised {
  const settings = plainSettings({ metric: 'overlap', featureMetrics: numericMetrics(data) })
  const { memory, exemplarOf } = memorise(data, settings, context)
  return { memory: { ...euclidean(memory), missingDiffers: true }, exemplarOf }
}
