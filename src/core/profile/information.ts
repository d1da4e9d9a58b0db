import type { Column } from '../../sdk'
import { valueCounts } from '../data/column'
import { typeSizes, typesOf } from '../data/types'

export interface Information {
  /** In bits: how much less uncertain the class is once the feature's value is known. */
  readonly infoGain: number
  /** The gain divided by the entropy of the feature's own values (Quinlan, 1993). */
  readonly gainRatio: number
}

/** Each distinct value counts as a symbol, numbers and the missing value too. */
export function informationOf(feature: Column, classes: Column): Information {
  const pairCounts = typeSizes(typesOf([feature, classes], classes.codes.length))
  const splitInfo = entropy(valueCounts(feature))
  const infoGain = Math.max(0, entropy(valueCounts(classes)) + splitInfo - entropy(pairCounts))
  return { infoGain, gainRatio: splitInfo > 0 ? infoGain / splitInfo : 0 }
}

function entropy(counts: Int32Array): number {
  const total = counts.reduce((sum, count) => sum + count, 0)
  return counts.reduce(
    (sum, count) => (count > 0 ? sum - (count / total) * Math.log2(count / total) : sum),
    0,
  )
}
