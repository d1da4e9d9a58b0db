// What a fold's result says besides its predictions.
import { range, takeRows } from '../../core/data/column'
import { classesOf, featuresOf, type Dataset } from '../../core/data/dataset'
import { typesAmong, typesOf } from '../../core/data/types'
import { familiarityOf } from '../../core/evaluation/familiarity'
import { seenItemsOf } from '../../core/evaluation/seen-items'
import { memoised } from '../../core/memoised'
import type { Collector } from '../../core/outcomes/collector'
import type { FoldResult } from '../../core/outcomes/results'
import { unseenValues } from '../../core/splits/parts'
import { UNTAGGED, type Labelled, type ModelSummary } from '../../sdk'
import type { PreparedJob } from './preparing'
import type { AnyParts } from './trainer'

/**
 * Those that are the same for any model of these parts.
 * @param shown The dataset that they were cut from.
 */
export function foldFacts(job: PreparedJob, shown: Dataset, parts: AnyParts): Partial<FoldResult> {
  const { dataset, fold } = job
  const isPlainCut = !parts.recipe && !('sentenceStarts' in parts.training)
  return {
    ...(parts.novelClasses?.length && { novelClasses: parts.novelClasses }),
    familiarity: (dataset.sentenceStarts ? familiarityOf : seenItemsOf)(dataset, fold),
    ...(!fold.leaveOneOut && { unseen: unseenValues(parts) }),
    ...(parts.recipe?.joints && { joints: parts.recipe.joints }),
    ...(job.tuned && { tuned: job.tuned }),
    ...(job.change?.kind === 'learning-curve' && { sampledRows: fold.train.length }),
    ...(job.isMeasured && {
      training: isPlainCut ? countRows(shown, fold.train) : countTraining(parts.training),
    }),
  }
}

export function foldResult(
  facts: Partial<FoldResult>,
  { size, details = {} }: ModelSummary,
  collected: ReturnType<Collector['finish']>,
): Omit<FoldResult, 'notes'> {
  const result = { modelSize: size, details, ...facts, ...collected }
  // No score of a study needs them, so they are not stored.
  delete result.formScores
  return result
}

/** A worker runs many folds of one dataset, and each fold's count follows from these. */
const typesIn = memoised((dataset: Dataset) =>
  typesOf([...featuresOf(dataset), classesOf(dataset)], dataset.rows),
)

function countRows(dataset: Dataset, rows: Int32Array): FoldResult['training'] {
  return { instances: rows.length, types: typesAmong(typesIn(dataset), rows) }
}

function countTraining({ rows, features, classes }: Labelled): FoldResult['training'] {
  // An untagged token is context, and no instance.
  const all = range(0, rows)
  const kept = classes.codes.includes(UNTAGGED)
    ? all.filter((row) => classes.codes[row] !== UNTAGGED)
    : all
  const columns = [...features, classes].map((column) =>
    kept.length === rows ? column : takeRows(column, kept),
  )
  return { instances: kept.length, types: typesOf(columns, kept.length).firstRows.length }
}
