// The accuracy of forms for each value of the features that stand beside the word.
import { MORPHS, type Column } from '../../../sdk'
import { classesOf, type Dataset } from '../../data/dataset'
import { pooled, tally, type Tally } from '../../data/tally'
import { areBundles, tagsOf } from '../../formats/bundles'
import { forEachScored } from '../class/scores'
import type { TestedFold } from '../results'
import { furtherFeatures } from './pairs'

/** A numeric feature with more values than this is an amount, such as a frequency. */
const MOST_NUMBERS = 20
/** A corpus's feature with more values than this is no category, but words such as morphs. */
const MOST_TAGS = 200

export interface ValueScore extends Tally {
  readonly value: string
}

export interface FeatureScore {
  readonly feature: string
  /** Those that were tested, the commonest first. */
  readonly values: readonly ValueScore[]
  /** Where the values are bundles such as `N;GEN;PL`: each of their tags, over all the items that have it. */
  readonly tags?: readonly ValueScore[]
}

export function scoredFeatures(dataset: Dataset): Column[] {
  const mostTexts = dataset.sentenceStarts ? MOST_TAGS : Infinity
  return furtherFeatures(dataset).filter(
    ({ name, type, values }) =>
      !(dataset.sentenceStarts && name === MORPHS) &&
      values.length <= (type === 'text' ? mostTexts : MOST_NUMBERS),
  )
}

/** @param judged Folds in which an item has its true class if its whole form is right. */
export function scoreByFeature(dataset: Dataset, judged: readonly TestedFold[]): FeatureScore[] {
  return scoredFeatures(dataset).map(({ name, codes, values }) => {
    const [totals, rights] = [new Int32Array(values.length), new Int32Array(values.length)]
    for (const fold of judged) {
      forEachScored(classesOf(dataset), fold, (gold, predicted, item) => {
        totals[codes[fold.test[item]]]++
        if (gold === predicted) rights[codes[fold.test[item]]]++
      })
    }
    const scores = values
      .map((value, code) => ({ value, ...tally(rights[code], totals[code]) }))
      .filter(({ total }) => total > 0)
    return {
      feature: name,
      values: commonestFirst(scores),
      ...(areBundles(values) && { tags: commonestFirst(byTag(scores)) }),
    }
  })
}

function byTag(bundles: readonly ValueScore[]): ValueScore[] {
  const tallies = new Map<string, Tally>()
  for (const bundle of bundles) {
    for (const tag of tagsOf(bundle.value))
      tallies.set(tag, pooled([tallies.get(tag) ?? tally(0, 0), bundle]))
  }
  return Array.from(tallies, ([value, counts]) => ({ value, ...counts }))
}

function commonestFirst(scores: ValueScore[]): ValueScore[] {
  return scores.sort((a, b) => b.total - a.total || (a.value < b.value ? -1 : 1))
}
