// Everything that a table of learners can have as a column.
import { differsByWord } from '../../../studies/study-words'
import type { Headline } from '../../../outcomes/headline'
import type { Analysis } from '../analysis'
import { classesOff, countColumns, measureColumns, wholeWords } from './accuracy'
import type { ScoreColumn } from './column'
import { corpusColumns } from './corpus'
import {
  foldColumns,
  furtherColumn,
  headlineColumn,
  intervalColumn,
  newItemsColumn,
} from './headline'
import { costColumns, tuned } from './model'
import { ownColumns } from './own-figures'

/** Of the datasets that are scored by this headline. Others never share a table with them. */
export function scoreColumns(whole: Analysis, headline: Headline): ScoreColumn[] {
  const study = {
    ...whole,
    datasets: whole.datasets.filter(({ outcome }) => outcome.headline === headline),
  }
  const outcomes = [...new Set(study.datasets.map(({ outcome }) => outcome))]
  const runs = study.datasets.flatMap(({ learners }) =>
    learners.filter((run) => run.folds.length > 0),
  )
  const datasets = study.datasets.map(({ dataset }) => dataset)
  const isOrdered = datasets.some(({ provenance }) => provenance?.ordered)
  const isCorpus = runs.some((run) => run.score().corpus)
  const further = outcomes
    .flatMap(({ measures }) => measures.map(furtherColumn))
    .filter((column) => runs.some((run) => column.cell(run)))
  const ofClasses = outcomes.some(({ panels }) => panels.includes('measures'))
    ? measureColumns()
    : []
  const { isShare } = headline
  return [
    headlineColumn(headline, outcomes),
    ...(isShare ? countColumns() : [intervalColumn(headline)]),
    ...further,
    ...(runs.some((run) => run.score().newItems) ? [newItemsColumn(headline)] : []),
    ...(runs.some((run) => differsByWord(run.score())) ? [wholeWords] : []),
    ...(isOrdered ? [classesOff] : []),
    ...(study.datasets.some(({ folds }) => folds.length > 1) ? foldColumns(headline) : []),
    ...(isShare ? [intervalColumn(headline)] : []),
    ...(isCorpus ? corpusColumns(runs.some((run) => run.score().corpus?.chunks)) : []),
    ...ofClasses.filter(({ value }) => isOrdered || value !== 'weightedKappa'),
    ...costColumns(runs).filter(({ value }) => (isShare && !isCorpus) || value !== 'compression'),
    ...(runs.some(({ tuning }) => tuning) ? [tuned] : []),
    ...ownColumns(study),
  ]
}
