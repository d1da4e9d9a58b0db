// A study's scores as tables for other programs. Nothing is rounded.
import { ownFigures } from '../evaluation/own-figures'
import { BYTE_ORDER_MARK } from '../formats/formulas'
import { outcomeOf, scoreRun, type FoldScore, type RunScore, type TalliedScore } from '../outcomes'
import type { Outcome } from '../outcomes/outcome'
import type { StudyResults } from '../studies/results'
import { LEARNER_ID, programNames } from '../studies/run-names'
import { describeTuned } from '../studies/tuning-grid'
import { csvLines } from './delimited'

type Row = Record<string, string | number | undefined>
type Scored = (RunScore | FoldScore) & Pick<TalliedScore, 'words' | 'corpus' | 'glosses'>

/** For spreadsheets: a row for each finished fold, and one for all folds of each finished run. */
export function scoresCsv({ datasets }: StudyResults): string {
  const rows = datasets.flatMap(({ name, dataset, runs }) => {
    const ids = programNames(runs)
    return runs.flatMap(({ id, label, state, folds }) => {
      const row = (fold: number | string, of: Scored): Row => ({
        ...{ dataset: name, learner: label, fold, total: of.total },
        ...figuresOf(outcomeOf(dataset).figures, of),
        model_size: of.modelSize,
        unseen_values: of.unseenValues,
        words_total: of.words?.total,
        words_correct: of.words?.correct,
        words_accuracy: of.words?.accuracy,
        ...corpusFigures(of),
        [LEARNER_ID]: ids.get(id),
      })
      const score = scoreRun(dataset, folds)
      const byFold = score.folds.map((fold, at) => row(folds[at].number, fold))
      return state === 'finished' ? [...byFold, row('all', score)] : byFold
    })
  })
  const outcomes = datasets.map(({ dataset }) => outcomeOf(dataset))
  return BYTE_ORDER_MARK + tableOf(firstColumns(outcomes, ['model_size', 'unseen_values']), rows)
}

/** For R: a row for each finished fold of each run. */
export function foldsCsv({ datasets }: StudyResults): string {
  const rows = datasets.flatMap(({ name, dataset, folds: outlines, runs }) => {
    const names = programNames(runs)
    const { figures } = outcomeOf(dataset)
    return runs.flatMap(({ id, variation, folds }) => {
      const scores: readonly Scored[] = scoreRun(dataset, folds).folds
      return folds.map(({ number, result }, at): Row => {
        const { total, modelSize, unseenValues, words, newItems } = scores[at]
        return {
          ...{ dataset: name, learner: names.get(id), fold: number, total },
          ...figuresOf(figures, scores[at]),
          repetition: outlines[number - 1].repetition,
          model_size: modelSize,
          training_instances: result.training?.instances,
          training_types: result.training?.types,
          unseen_values: unseenValues,
          ...(newItems && figuresOf(['total', figures[0]], newItems, 'new_')),
          words_total: words?.total,
          words_correct: words?.correct,
          ...corpusFigures(scores[at]),
          tuned: result.tuned && describeTuned(result.tuned),
          variation: variation?.kind,
          varies: variation && names.get(variation.of),
          ...Object.fromEntries(
            ownFigures(result).map(({ path, figure }) => [['own', ...path].join('_'), figure]),
          ),
        }
      })
    })
  })
  const outcomes = datasets.map(({ dataset }) => outcomeOf(dataset))
  const fixed = ['repetition', 'model_size', 'training_instances', 'training_types']
  return tableOf(firstColumns(outcomes, fixed), rows)
}

/** The `fixed` columns come straight after any accuracy, where scripts count on finding them. */
function firstColumns(outcomes: readonly Pick<Outcome, 'figures'>[], fixed: string[]): string[] {
  const figures = outcomes.flatMap((outcome) => outcome.figures.map(columnName))
  const place = figures.indexOf('accuracy') + 1 || figures.length
  return ['dataset', 'learner', 'fold', 'total', ...figures.toSpliced(place, 0, ...fixed)]
}

/** Any column after the `first` is left out unless some row has a value for it. The learner's id is last. */
function tableOf(first: readonly string[], rows: readonly Row[]): string {
  const filled = rows.flatMap((row) => Object.keys(row).filter((key) => row[key] !== undefined))
  const header = [...new Set([...first, ...filled])].sort(
    (a, b) => Number(a === LEARNER_ID) - Number(b === LEARNER_ID),
  )
  const cellsOf = (row: Row): (string | number)[] =>
    header.map((key) => (Number.isNaN(row[key]) ? '' : (row[key] ?? '')))
  return csvLines([header, ...rows.map(cellsOf)])
}

function figuresOf(keys: readonly string[], score: object, prefix = ''): Row {
  const all = new Map<string, number>(Object.entries(score))
  return Object.fromEntries(keys.map((key) => [prefix + columnName(key), all.get(key)]))
}

function corpusFigures({ corpus, glosses }: Scored): Row {
  const ofGlosses = Object.entries(glosses ?? {}).flatMap(([kind, groups]) =>
    Object.entries(groups).map(([group, figures]) => [`${kind}_${group}`, figures] as const),
  )
  const parts = [...Object.entries(corpus ?? {}), ...ofGlosses]
  return Object.assign(
    {},
    ...parts.map(([part, figures]) => figuresOf(Object.keys(figures), figures, `${part}_`)),
  ) as Row
}

function columnName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
}

/** The tables of all of a study's numbers. */
export const EXPORTS = ['scores', 'comparisons', 'predictions', 'long table'] as const

export type Export = (typeof EXPORTS)[number]
