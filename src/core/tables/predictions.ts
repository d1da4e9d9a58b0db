// Every table of predictions is some groups of columns side by side, of which the outcome gives its own.
import type { Column } from '../../sdk'
import { cellOf } from '../data/column'
import type { Dataset } from '../data/dataset'
import { findColumn, placeOf } from '../data/sheet'
import { outcomeOf } from '../outcomes'
import type { Cell, Columns, OutcomeColumns } from '../outcomes/outcome'
import type { TestedFold } from '../outcomes/results'
import type { Split } from '../splits/split'
import type { NumberedFold, RunResults, StudyResults } from '../studies/results'
import { LEARNER_ID, programNames } from '../studies/run-names'
import { csvLine, quotedLine, textOf, verbatimLine, withMark } from './delimited'
import { describingColumns } from './items'

/** So few are written before the collector of young objects would have to move them. */
const CELLS_IN_A_PIECE = 3000

export function outcomeColumns(
  dataset: Dataset,
  folds: readonly TestedFold[],
): Record<keyof OutcomeColumns | 'answers', Columns> {
  const outcome = outcomeOf(dataset)
  const none = dataColumns([])
  const {
    checks,
    details = none,
    distribution = none,
    errors = none,
  } = outcome.columns(dataset, folds)
  const cellsOf: Columns['cellsOf'] = (fold) => {
    const { gold, predicted } = outcome.answers(dataset, fold)
    return (item) => [gold(item), predicted(item)]
  }
  return {
    answers: { names: ['gold', 'predicted'], cellsOf },
    checks,
    details,
    distribution,
    errors,
  }
}

export function namesOf(groups: readonly Pick<Columns, 'names'>[]): string[] {
  return groups.flatMap(({ names }) => names)
}

/** The one writer: it gives the row of each of a fold's items. */
function rowWriter<Fold>(groups: readonly Columns<Fold>[], fold: Fold): (item: number) => Cell[] {
  const writers = groups.filter(({ names }) => names.length > 0).map((one) => one.cellsOf(fold))
  return (item) => {
    const row: Cell[] = []
    for (let at = 0; at < writers.length; at++) {
      const cells = writers[at](item)
      for (let cell = 0; cell < cells.length; cell++) row.push(cells[cell])
    }
    return row
  }
}

export function dataColumns(columns: readonly Column[]): Columns {
  const names = columns.map(({ name }) => name)
  return columnsOf(names, (row) => columns.map((column) => cellOf(column, row)))
}

export function columnsOf<Fold extends TestedFold>(
  names: readonly string[],
  cellsOf: (row: number, fold: Fold) => Cell[],
): Columns<Fold> {
  return { names, cellsOf: (fold) => (item) => cellsOf(fold.test[item], fold) }
}

/**
 * For `evaluate`: a line for each row from `firstRow`, before which they are a training file's. A
 * row that no fold tested is empty.
 */
export function predictionsTsv(
  { dataset, folds }: Split,
  results: readonly TestedFold['result'][],
  { firstRow, distributions }: { firstRow: number; distributions: boolean },
): Generator<string> {
  const tested = folds.map(({ test }, at) => ({ test, result: results[at], number: at + 1 }))
  const { answers, details, distribution } = outcomeColumns(dataset, tested)
  const groups = [
    answers,
    columnsOf<NumberedFold>(['fold'], (_, { number }) => [number]),
    dataColumns(rememberedColumns(dataset)),
    details,
    ...(distributions ? [distribution] : []),
  ]
  const [foldOf, itemOf] = [new Int32Array(dataset.rows).fill(-1), new Int32Array(dataset.rows)]
  const writers = tested.map((fold, at) => {
    fold.test.forEach((row, item) => {
      foldOf[row] = at
      itemOf[row] = item
    })
    return rowWriter(groups, fold)
  })
  const header = namesOf(groups)
  const untested = header.map(() => '')
  const linesOf = (start: number, end: number): string => {
    let text = ''
    for (let row = start; row < end; row++)
      text += verbatimLine(foldOf[row] < 0 ? untested : writers[foldOf[row]](itemOf[row]))
    return text
  }
  function* pieces(): Generator<string> {
    yield verbatimLine(header)
    const lot = Math.ceil(CELLS_IN_A_PIECE / header.length)
    for (let start = firstRow; start < dataset.rows; start += lot)
      yield linesOf(start, Math.min(dataset.rows, start + lot))
  }
  return pieces()
}

/** The word, sentence or document that each of a recipe's instances comes from. */
function rememberedColumns(dataset: Dataset): Column[] {
  const { together = [], spelling, sequence } = dataset.provenance ?? {}
  const names = new Set([...together, spelling?.column, sequence?.column, sequence?.position])
  return [...names].filter((name) => name !== undefined).map((name) => findColumn(dataset, name))
}

/** For spreadsheets: a row for each run and item of one dataset, with the item's own columns. */
export function predictionsCsv(dataset: Dataset, runs: readonly RunResults[]): Generator<string> {
  const ids = programNames(runs)
  const tested = runs.flatMap(({ id, label, folds }) =>
    folds.map((fold) => ({ ...fold, id, label })),
  )
  const { answers, details, distribution } = outcomeColumns(dataset, tested)
  const place = columnsOf<(typeof tested)[number]>(
    ['learner', 'fold', 'file', 'line'],
    (row, { label, number }) => [label, number, placeOf(dataset, row).file, dataset.lines[row]],
  )
  const data = dataColumns(describingColumns(dataset))
  const learner = columnsOf<(typeof tested)[number]>([LEARNER_ID], (_, { id }) => [
    ids.get(id) ?? '',
  ])
  const own = namesOf([place, answers, details, learner])
  const names = data.names.map((name) => (own.includes(name) ? `${name} (data)` : name))
  const groups = [place, answers, details, distribution, { ...data, names }, learner]
  function* rows(): Generator<Cell[]> {
    yield namesOf(groups)
    for (const fold of tested) yield* rowsOf(groups, fold)
  }
  return withMark(textOf(rows(), csvLine))
}

/** For R: a line for each run and item. A column that only some datasets have is empty in the rest. */
export function longPredictionsTsv({ datasets }: StudyResults): Generator<string> {
  const outcomes = datasets.map(({ dataset }) => outcomeColumns(dataset, []))
  const shared = (at: number, group: keyof (typeof outcomes)[number]): Columns => {
    const names = [...new Set(namesOf(outcomes.map((outcome) => outcome[group])))]
    return arranged(outcomes[at][group], names)
  }
  function* rows(): Generator<Cell[]> {
    for (const [at, { name, dataset, folds: outlines, runs }] of datasets.entries()) {
      const names = programNames(runs)
      const groups = [
        columnsOf<RunFold>(['dataset', 'learner', 'fold'], (_, { run, number }) => [
          name,
          names.get(run.id) ?? '',
          number,
        ]),
        shared(at, 'answers'),
        shared(at, 'checks'),
        columnsOf<RunFold>(['repetition', 'item', 'file', 'line', 'variation'], (row, fold) => [
          ...[outlines[fold.number - 1].repetition, row + 1, placeOf(dataset, row).file],
          ...[dataset.lines[row], fold.run.variation?.kind ?? 'none'],
        ]),
        shared(at, 'details'),
        shared(at, 'errors'),
      ]
      if (at === 0) yield namesOf(groups)
      for (const run of runs)
        for (const fold of run.folds) yield* rowsOf<RunFold>(groups, { ...fold, run })
    }
  }
  return textOf(rows(), quotedLine)
}

type RunFold = NumberedFold & { readonly run: StudyResults['datasets'][number]['runs'][number] }

/** These columns of a group, in this order. One that it lacks is empty. */
export function arranged(own: Columns, names: readonly string[]): Columns {
  const places = names.map((name) => own.names.indexOf(name))
  return {
    names,
    cellsOf(fold) {
      const write = own.cellsOf(fold)
      return (item) => {
        const cells = write(item)
        return places.map((place) => cells[place] ?? '')
      }
    },
  }
}

export function* rowsOf<Fold extends TestedFold>(
  groups: readonly Columns<Fold>[],
  fold: Fold,
): Generator<Cell[]> {
  const write = rowWriter(groups, fold)
  for (let item = 0; item < fold.test.length; item++) yield write(item)
}
