import type { Dataset } from '../core/data/dataset'
import type { Tally } from '../core/data/tally'
import { gainHeading, keptJoints, showGain } from '../core/evaluation/joints'
import { storedValuesOf } from '../core/evaluation/own-figures'
import { outcomeOf, type RunScore, type TalliedScore } from '../core/outcomes'
import type { CorpusScore } from '../core/outcomes/class/corpus-scores'
import {
  GLOSS_KINDS,
  GLOSS_LABELS,
  WORD_GROUPS,
  type GlossScore,
} from '../core/outcomes/form/gloss-scores'
import type { NumberRunScore } from '../core/outcomes/number/scores'
import type { JointFeature } from '../core/outcomes/results'
import { aligned, amount, counted, percent, whole } from '../core/wording'

/** More would push the accuracy off a terminal's screen. */
const MOST_VALUES = 10

/** A line that is not text is left out. */
type Line = string | false | 0 | undefined

export function describeScore(score: RunScore, sizeUnit: string): string {
  const { folds, modelSize, unseenValues } = score
  const stored = storedValuesOf(folds)
  const values = stored === undefined ? '' : `, with ${counted(Math.round(stored), 'stored value')}`
  const size = `${folds.length > 1 ? 'Mean model' : 'Model'} size (${sizeUnit}): ${whole(modelSize)}${values}`
  const lines = [
    ...(score.outcome === 'number' ? numberLines(score, size) : classLines(score, size)),
    unseenValues && `Feature values not seen in training: ${whole(unseenValues)}`,
  ]
  return lines.filter((line) => typeof line === 'string').join('\n')
}

/** A table for each further feature of a dataset of forms. */
export function describeByFeature(score: RunScore): string[] {
  if (score.outcome !== 'form') return []
  return score.byFeature.map(({ feature, values }) => {
    const rows = values
      .slice(0, MOST_VALUES)
      .map((one) => [
        one.value || '(missing)',
        whole(one.correct),
        whole(one.total),
        percent(one.accuracy),
      ])
    const rest = `These are the ${MOST_VALUES} commonest of ${whole(values.length)}. --json has them all.`
    const table = aligned([[feature, 'Correct', 'Total', 'Accuracy'], ...rows])
    return values.length > MOST_VALUES ? `${table}\n${rest}` : table
  })
}

/** The joint features that the recipe kept, in each fold or for a single model. */
export function describeKept(
  byFold: readonly (readonly JointFeature[])[],
  dataset: Dataset,
): string {
  const kept = keptJoints(byFold)
  if (kept.length === 0) return 'No joint feature helped this learner, so none was added.'
  const { headline } = outcomeOf(dataset)
  const ofFolds = (cell: string): string[] => (byFold.length > 1 ? [cell] : [])
  const table = aligned([
    ['Joint feature', ...ofFolds('Folds that kept it'), gainHeading(headline)],
    ...kept.map(({ name, folds, adds }) => [
      name,
      ...ofFolds(whole(folds)),
      showGain(adds, headline),
    ]),
  ])
  return `\n${table}\nWhat each adds was measured on held-out rows of the training data, which also chose it.`
}

function classLines(score: TalliedScore, size: string): Line[] {
  const { folds, words, corpus, meanRankError, newItems, editDistance, glosses } = score
  return [
    folds.length > 1 && `\n${foldTable(score)}\n`,
    describeTally('Accuracy', score),
    score.outcome === 'form' && score.seenItems && describeTally('Seen items', score.seenItems),
    newItems && describeTally('New items', newItems),
    size,
    words && describeTally('Whole words', words),
    editDistance !== undefined && `Edit distance, on average: ${amount(editDistance, 1)}`,
    ...(corpus ? describeCorpus(corpus) : []),
    glosses && `\n${glossTable(glosses)}\n`,
    meanRankError !== undefined && `Classes off, on average: ${meanRankError.toFixed(3)}`,
  ]
}

function numberLines(score: NumberRunScore, size: string): Line[] {
  const { folds, total, rmse, mae, r2, baseline, newItems, intervals } = score
  const inUnit = (error: number): string => amount(error, rmse)
  const rows = folds.map((fold, at) => [
    ...[String(at + 1), whole(fold.total), inUnit(fold.rmse), inUnit(fold.mae)],
    ...[amount(fold.r2, 1), whole(fold.modelSize)],
  ])
  const table = aligned([['Fold', 'Total', 'RMSE', 'MAE', 'R²', 'Model size'], ...rows])
  const ofNew = newItems?.total && `RMSE ${inUnit(newItems.rmse)} (${whole(newItems.total)})`
  return [
    folds.length > 1 && `\n${table}\n`,
    `RMSE: ${inUnit(rmse)} on ${counted(total, 'item')} (always their mean: ${inUnit(baseline)})`,
    `MAE: ${inUnit(mae)}`,
    `R²: ${amount(r2, 1)}`,
    newItems && `New items: ${ofNew || 'none'}`,
    intervals &&
      `Within their 95% interval: ${percent(intervals.coverage)} of ${whole(intervals.total)}`,
    size,
  ]
}

function describeTally(name: string, { accuracy, correct, total }: Tally): string {
  return `${name}: ${total === 0 ? 'none' : `${percent(accuracy)} (${whole(correct)} of ${whole(total)})`}`
}

function describeCorpus({ known, unknown, ambiguous, sentences, chunks }: CorpusScore): string[] {
  const lines = [
    describeTally('Known words', known),
    describeTally('Unknown words', unknown),
    describeTally('Ambiguous words', ambiguous),
    describeTally('Whole sentences', sentences),
  ]
  if (!chunks) return lines
  const { precision, recall, f } = chunks
  return [
    ...lines,
    `Chunks: precision ${percent(precision)}, recall ${percent(recall)}, F ${percent(f)}`,
  ]
}

function glossTable(glosses: GlossScore): string {
  const share = (value: number): string => (Number.isNaN(value) ? '–' : percent(value))
  const rows = GLOSS_KINDS.flatMap((kind) =>
    WORD_GROUPS.map((words) => {
      const { correct, gold, predicted, precision, recall, f } = glosses[kind][words]
      const name = words === 'all' ? GLOSS_LABELS[kind] : `  in ${words} words`
      return [name, ...[correct, gold, predicted].map(whole), ...[precision, recall, f].map(share)]
    }),
  )
  return aligned([['Glosses', 'Correct', 'True', 'Predicted', 'Precision', 'Recall', 'F'], ...rows])
}

function foldTable({ folds }: TalliedScore): string {
  return aligned([
    ['Fold', 'Correct', 'Total', 'Accuracy', 'Model size'],
    ...folds.map((fold, index) => [
      String(index + 1),
      whole(fold.correct),
      whole(fold.total),
      percent(fold.accuracy),
      whole(fold.modelSize),
    ]),
  ])
}
