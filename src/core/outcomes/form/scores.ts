import { MISSING } from '../../../sdk'
import { cellOf } from '../../data/column'
import { classesOf, type Dataset } from '../../data/dataset'
import { pooled, sum, tally, type Tally } from '../../data/tally'
import { editDistance } from '../../text/edits'
import { classPredictions, labelsOf } from '../class/predictions'
import { scoreClasses, type ClassFoldScore, type ClassRunScore } from '../class/scores'
import type { Collected, TestedFold } from '../results'
import { scoreByFeature, type FeatureScore } from './by-feature'
import { hasUnknownGloss, pooledGlosses, scoreGlosses, type GlossScore } from './gloss-scores'
import { formSegmenter, rowSpeller, tokenFormOf } from './spelling'
import { tallyWords, wordsOf } from './words'

interface FormFigures {
  /** The mean number of segments to add, leave out or replace to make a predicted form right. */
  readonly editDistance: number
  /** Where the forms are the glosses of each word's morphs. */
  readonly glosses?: GlossScore
}

/** Its tallies count the forms that are wholly right. */
export interface FormRunScore extends Omit<ClassRunScore, 'outcome'>, FormFigures {
  readonly outcome: 'form'
  readonly folds: readonly (ClassFoldScore & FormFigures)[]
  /** Beside `newItems`: the items whose word or lemma occurs in training. */
  readonly seenItems?: Tally
  readonly byFeature: readonly FeatureScore[]
}

export function scoreForms(dataset: Dataset, tested: readonly TestedFold[]): FormRunScore {
  const judged = tested.map((fold) => byWholeForm(dataset, fold))
  // A corpus's items are its words, so they need no second count.
  const score = dataset.sentenceStarts
    ? scoreClasses(classesOf(dataset), judged, dataset)
    : scoreWords(dataset, judged)
  const edits = tested.map((fold) => sum(distancesOf(dataset, fold).filter(Number.isFinite)))
  const { correct, total, newItems } = score
  return {
    ...score,
    ...(newItems && { seenItems: tally(correct - newItems.correct, total - newItems.total) }),
    byFeature: scoreByFeature(dataset, judged),
    outcome: 'form',
    editDistance: sum(edits) / score.total,
    folds: score.folds.map((fold, at) => ({ ...fold, editDistance: edits[at] / fold.total })),
  }
}

export function scoreGlossed(dataset: Dataset, tested: readonly TestedFold[]): FormRunScore {
  const score = scoreForms(dataset, tested)
  const glosses = tested.map((fold) => scoreGlosses(dataset, fold))
  const folds = score.folds.map((fold, at) => ({ ...fold, glosses: glosses[at] }))
  return { ...score, folds, glosses: pooledGlosses(glosses) }
}

/** The scores of the classes, and beside them those of the words that they make. */
export function scoreWords(dataset: Dataset, tested: readonly TestedFold[]): ClassRunScore {
  const score = scoreClasses(classesOf(dataset), tested, dataset)
  const words = tested.map((fold) => tallyWords(wordsOf(dataset, fold)))
  const folds = score.folds.map((fold, at) => ({ ...fold, words: words[at] }))
  return { ...score, folds, ...(words.length > 0 && { words: pooled(words) }) }
}

/**
 * The fold with the true class in place of any other that makes the same form, as `+es` and `-s+ses`
 * do of "bus". Glosses with `???` get a class that no row has, even where the corpus has just those.
 * A result without `learnedAs` was published by its classes, and stays as it is.
 */
export function byWholeForm<Fold extends { test: Int32Array; result: Collected }>(
  dataset: Dataset,
  fold: Fold,
): Fold {
  const { test, result } = fold
  if (result.learnedAs === undefined) return fold
  const classes = classesOf(dataset)
  const [labels, spell] = [labelsOf(classes, result), rowSpeller(dataset)]
  const predictions = classPredictions(result)
  const areGlosses = tokenFormOf(dataset.provenance) === 'gloss'
  const undecided: string[] = []
  const predicted = predictions.predicted.map((code, item) => {
    const row = test[item]
    const gold = classes.codes[row]
    if (areGlosses && code === gold && hasUnknownGloss(labels[code]))
      return labels.length + undecided.push(labels[code]) - 1
    if (code === gold || cellOf(classes, row) === MISSING) return code
    return spell([row], [labels[code]]) === spell([row], [labels[gold]]) ? gold : code
  })
  const novel = undecided.length > 0 && {
    novelClasses: [...(result.novelClasses ?? []), ...undecided],
  }
  return { ...fold, result: { ...result, ...novel, predictions: { ...predictions, predicted } } }
}

/** Each item's edit distance, or NaN where it has no true form. */
export function distancesOf(dataset: Dataset, fold: TestedFold): number[] {
  const segmentsOf = formSegmenter(dataset)
  return wordsOf(dataset, fold).map(({ gold, predicted }) => {
    if (gold === undefined) return NaN
    return gold === predicted ? 0 : editDistance(segmentsOf(gold), segmentsOf(predicted))
  })
}
