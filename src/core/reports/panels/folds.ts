import type { ScoredPart } from '../../outcomes/headline'
import type { Cell, LineChart, Table } from '../blocks/report'
import type { AnalysedRun } from './analysis'
import {
  askRuns,
  axisOf,
  countCell,
  headlineCell,
  itemsOf,
  noteOnCells,
  plotted,
  type PanelKind,
  type Shown,
} from './panel'

const FORMS = [
  { value: 'table', label: 'A table', draw: foldTable },
  { value: 'chart', label: 'A chart', draw: foldChart },
]

export const folds: PanelKind = {
  title: 'Fold by fold',
  help: ({ name }) => `Each learner’s ${name} in each fold.`,
  usual: 'for-one-dataset',
  suits: ({ datasets }) => datasets.some((dataset) => dataset.folds.length > 1),
  draw(study, options, title) {
    const datasets = askRuns(study, options)
    const { draw } = options.one('form', 'Show as', FORMS)
    return datasets
      .filter(({ learners }) => learners.some((run) => run.folds.length > 0))
      .map((dataset) => draw(dataset.titled(title), dataset))
  },
}

function scoresByFold(run: AnalysedRun): Map<number, ScoredPart> {
  return new Map(run.folds.map(({ number }, at) => [number, run.score().folds[at]]))
}

function foldTable(
  title: string,
  { learners, folds: outlines, outcome: { headline } }: Shown,
): Table {
  const scores = learners.map(scoresByFold)
  const rows = outlines.map(({ number: fold }): Cell[] => {
    const total = scores.find((byFold) => byFold.has(fold))?.get(fold)?.total
    const cells = learners.map((run, at) => {
      const score = scores[at].get(fold)
      if (score) return headlineCell(run, headline.of(score), itemsOf(run, { fold }))
      return { text: run.failures.some((failure) => failure.fold === fold) ? 'failed' : '–' }
    })
    return [countCell(fold), total === undefined ? { text: '' } : countCell(total), ...cells]
  })
  const names = ['Fold', 'Items', ...learners.map(({ label }) => label)]
  return {
    kind: 'table',
    title,
    columns: names.map((name) => ({ title: name, align: 'right' })),
    rows,
    notes: noteOnCells(headline),
  }
}

function foldChart(
  title: string,
  { learners, folds: outlines, outcome: { headline } }: Shown,
): LineChart {
  const series = learners.map((run) => ({
    label: run.label,
    points: [...scoresByFold(run)]
      .filter(([, { total }]) => total > 0)
      .map(([fold, score]) => ({
        x: fold - 1,
        value: plotted(headline, headline.of(score)),
        items: itemsOf(run, { fold }),
      })),
  }))
  return {
    kind: 'lines',
    title,
    headings: { series: 'Learner' },
    along: { label: 'Fold' },
    steps: outlines.map(({ number }) => String(number)),
    measure: axisOf(
      headline,
      series.flatMap(({ points }) => points),
    ),
    series,
  }
}
