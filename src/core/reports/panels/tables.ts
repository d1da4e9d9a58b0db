// Tables of learners. They differ only in the columns that they start with.
import { describeFoundClasses, describeSeen } from '../../evaluation/cautions'
import type { SplitPlan } from '../../splits/plan'
import { describeDesign, STATE_LABELS } from '../../studies/study-words'
import { counted, whole } from '../../wording'
import type { Cell, Table, TableColumn } from '../blocks/report'
import type { AnalysedRun, Analysis } from './analysis'
import { scoreColumns } from './columns'
import type { ScoreColumn, Topic } from './columns/column'
import type { Options } from './options'
import {
  askRuns,
  hasOutcomeWith,
  headlinesOf,
  labelOf,
  noteOnUnfinished,
  notesOnCells,
  type PanelKind,
  type Shown,
} from './panel'

const NO_FIGURE: Cell = { text: '–' }
const BY_LEARNER = { value: 'learner', label: 'Each learner' }
const BY_DATASET = { value: 'dataset', label: 'Each dataset, with the learners side by side' }
/** Learners that stand side by side have room for few columns each. */
const SIDE_BY_SIDE = ['accuracy', 'rmse', 'r2', 'new-items', 'deviation']

export const scores = tableKind('scores', {
  title: ({ topic }) => topic,
  help: 'A table of results, with the spread over the folds and the size of each model.',
})

export const measures = tableKind('measures', {
  title: 'Other measures',
  help: 'Balanced accuracy, F-scores, kappa, AUC and log loss, beside the majority baseline.',
  usual: 'for-one-dataset',
  suits: hasOutcomeWith('measures'),
})

export const corpus = tableKind('corpus', {
  title: 'Words and sentences',
  help: 'Accuracy on known, unknown and ambiguous words, on whole sentences and on chunks.',
  suits: hasColumnFor('corpus'),
})

export const own = tableKind('own', {
  title: 'Learners’ own figures',
  help: 'What each learner reports about its models, and the settings that tuning chose.',
  usual: 'never',
  suits: hasColumnFor('own'),
})

function hasColumnFor(topic: Topic): (study: Analysis) => boolean {
  return (study) =>
    headlinesOf(study).some((headline) =>
      scoreColumns(study, headline).some(({ usualIn }) => usualIn === topic),
    )
}

function tableKind(topic: Topic, kind: Omit<PanelKind, 'draw'>): PanelKind {
  return { ...kind, draw: (study, options, title) => drawTables(title, topic, study, options) }
}

function drawTables(title: string, topic: Topic, study: Analysis, options: Options): Table[] {
  const datasets = askRuns(study, options)
  const layouts = topic === 'scores' ? [BY_DATASET, BY_LEARNER] : [BY_LEARNER, BY_DATASET]
  const byDataset =
    study.datasets.length > 1 && options.one('rows', 'A row for', layouts) === BY_DATASET
  const groups = headlinesOf(study).map((headline) => ({
    headline,
    offered: scoreColumns(study, headline),
  }))
  const all = groups.flatMap(({ offered }) => offered)
  const isUsual = ({ value, usualIn }: ScoreColumn): boolean =>
    byDataset && topic === 'scores' ? SIDE_BY_SIDE.includes(value) : usualIn === topic
  const ticked = options.several(
    'columns',
    'Columns',
    all.filter(({ value }, at) => all.findIndex((one) => one.value === value) === at),
    ({ value }) => all.some((one) => one.value === value && isUsual(one)),
  )
  return groups.flatMap(({ headline, offered }) => {
    const own = datasets.filter(({ outcome }) => outcome.headline === headline)
    const columns = offered.filter(({ value }) => ticked.some((one) => one.value === value))
    if (own.length === 0 || columns.length === 0) return []
    const name = byDataset && groups.length > 1 ? `${title}: by ${headline.name}` : title
    return tablesOf(name, topic, { plan: study.plan, datasets: own }, columns, byDataset)
  })
}

function tablesOf(
  title: string,
  topic: Topic,
  { plan, datasets }: { plan: SplitPlan; datasets: readonly Shown[] },
  columns: readonly ScoreColumn[],
  byDataset: boolean,
): Table[] {
  const legend = columns.flatMap(({ label, help }) => (help ? `${label}: ${help}` : []))
  if (topic === 'own') legend.push('A learner’s own figures are means over the folds.')
  const withLegend = (table: Table, ...before: string[]): Table => ({
    ...table,
    notes: [
      ...before,
      ...(topic === 'measures' ? legend : [legend.join(' ')]),
      ...(table.notes ?? []),
    ].filter(Boolean),
  })
  if (byDataset) {
    const designs = datasets.map(({ dataset, folds }) => describeDesign({ dataset, plan }, folds))
    const notes =
      new Set(designs).size === 1
        ? [designs[0]]
        : designs.map((design, at) => `${datasets[at].name}. ${design}`)
    return [
      withLegend(rowForEachDataset(title, datasets, columns), ...(topic === 'scores' ? notes : [])),
    ]
  }

  return datasets.flatMap((dataset) => {
    const hasFigures = (run: AnalysedRun): boolean =>
      run.folds.length > 0 && columns.some((column) => column.cell(run))
    const runs = topic === 'scores' ? dataset.learners : dataset.learners.filter(hasFigures)
    if (runs.length === 0) return []
    const table = rowForEachLearner(dataset.titled(title), dataset, runs, columns)
    if (topic === 'scores') return withLegend(table, describeTesting(plan, dataset))
    return topic === 'corpus' ? withLegend(table, ...countWords(dataset)) : withLegend(table)
  })
}

function rowForEachLearner(
  title: string,
  dataset: Shown,
  runs: readonly AnalysedRun[],
  columns: readonly ScoreColumn[],
): Table {
  const cells = runs.map((run) => cellsOf(run, dataset, columns))
  return {
    kind: 'table',
    title,
    columns: [{ title: 'Learner' }, ...columns.map(headingOf)],
    rows: runs.map((run, at) => [{ text: labelOf(run, dataset) }, ...cells[at]]),
    notes: columns.flatMap(({ label, hasFullNotes }, column) =>
      hasFullNotes
        ? [...new Set(cells.flatMap((row) => row[column].help ?? []))]
        : notesOnCells(runs.map((run, at) => [run.label, cells[at][column]])).map(
            (note) => `${label} of ${note}`,
          ),
    ),
  }
}

function rowForEachDataset(
  title: string,
  datasets: readonly Shown[],
  columns: readonly ScoreColumn[],
): Table {
  const labels = [...new Set(datasets.flatMap(({ learners }) => learners.map((run) => run.label)))]
  const rows = datasets.map((dataset) =>
    labels.flatMap((label) => {
      const run = dataset.learners.find((one) => one.label === label && one.isWhole)
      return run ? cellsOf(run, dataset, columns) : columns.map(() => NO_FIGURE)
    }),
  )
  const headings = labels.flatMap((group) =>
    columns.map(({ label, help }): TableColumn => ({ title: label, group, help })),
  )
  const named = rows.flatMap((row, at) =>
    row.map((cell, column): [string, Cell] => {
      const { title: measure, group } = headings[column]
      return [`${measure} of ${group} on ${datasets[at].name}`, cell]
    }),
  )
  const runs = datasets.flatMap(({ name, learners }) =>
    learners.map((run) => ({ ...run, label: `${run.label} on ${name}` })),
  )
  return {
    kind: 'table',
    title,
    columns: [{ title: 'Dataset' }, ...headings],
    rows: rows.map((row, at) => [{ text: datasets[at].name }, ...row]),
    notes: [...notesOnCells(named), ...noteOnUnfinished(runs)],
  }
}

function headingOf({ label, title = label, group, help }: ScoreColumn): TableColumn {
  return { title, group, help }
}

/** The best headline measure is bold, once there is nothing left that could beat it. */
function cellsOf(run: AnalysedRun, dataset: Shown, columns: readonly ScoreColumn[]): Cell[] {
  if (run.folds.length === 0)
    return columns.map((_, at) => ({ text: at === 0 ? STATE_LABELS[run.state] : '' }))
  const ranked = dataset.ranked()
  const isDecided = ranked.length > 1 && ranked.length === dataset.learners.length
  const isBest = isDecided && Object.is(run.value(), ranked[0].value())
  return columns.map((column) => {
    const cell = column.cell(run) ?? NO_FIGURE
    return isBest && column.value === run.headline.id ? { ...cell, emphasis: 'bold' } : cell
  })
}

/** All learners get the same folds, so any run that has finished speaks for the others. */
function describeTesting(plan: SplitPlan, shown: Shown): string {
  const best = shown.ranked().at(0)
  const score = best?.score()
  // The words that a learner of forms is given are not counted, so its 0 would mislead.
  const givesForms = best?.folds.some(({ result }) => result.learnedAs === 'form')
  const unseen = givesForms && !score?.unseenValues ? undefined : score?.unseenValues
  const seen = score && describeSeen(shown.dataset, score)
  const hasFolds = shown.folds.length > 1
  const summed = hasFolds && unseen ? ', summed over the folds' : ''
  return [
    describeDesign({ dataset: shown.dataset, plan }, shown.folds),
    ...[seen, describeFoundClasses(shown.dataset)].filter((caution) => caution !== undefined),
    ...(unseen === undefined
      ? []
      : [`Feature values not seen in training: ${whole(unseen)}${summed}.`]),
    ...(hasFolds
      ? [`${shown.outcome.headline.label} is pooled over the folds; model size is their mean.`]
      : []),
  ].join(' ')
}

function countWords(dataset: Shown): string[] {
  const counts = dataset.ranked().at(0)?.score().corpus
  if (!counts) return []
  const { known, unknown, ambiguous, sentences } = counts
  return [
    `Tested: ${counted(known.total, 'known word')}, of which ${whole(ambiguous.total)} ambiguous, and ${whole(unknown.total)} unknown, in ${counted(sentences.total, 'sentence')}.`,
  ]
}
