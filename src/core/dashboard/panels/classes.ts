// Panels about one learner's classes.
import { classesOf } from '../../data/dataset'
import { confusionCells, type Confusion } from '../../evaluation/scores'
import { sum } from '../../evaluation/tally'
import type { Block, Cell, HeatMap, Table } from '../../exports/report'
import { CLASS_MEASURES, type ClassMeasureId, type ClassScore } from '../../statistics'
import { whole } from '../../wording'
import type { AnalysedRun, Analysis } from '../analysis'
import { choicesOf, type Options } from '../options'
import { askDatasets, askLength, countCell, figureCell, itemsOf, labelOf } from '../panel'
import { learnerLabels, noteOnLength, notesOnCells, type PanelKind, type Shown } from '../panel'

/** More cells than this squared would stall the window, and could not be read in print. */
const MOST_CLASSES = 80
const BEST = { value: '', label: 'The most accurate' }
const NUMBERS = [
  { value: 'counts', label: 'The number of items' },
  { value: 'shares', label: 'The percentage of its row' },
]

export const confusion: PanelKind = {
  title: 'Confusion matrix',
  help: 'Which classes a learner takes for which, and its commonest errors.',
  draw(study, options) {
    const chosen = askRun(study, options)
    const hasCounts = options.one('numbers', 'In each cell', NUMBERS).value === 'counts'
    const most = askLength(options, 'Errors to list', 10)
    return chosen.flatMap(({ dataset, run }): Block[] => {
      const label = labelOf(run, dataset)
      const cells = confusionCells(classesOf(dataset.dataset), run.folds)
      const title = dataset.titled(this.title, label)
      const errors = errorTable(dataset.titled('Commonest errors', label), run, cells, most)
      const matrix = matrixOf(title, run, cells, hasCounts) ?? {
        kind: 'text',
        title,
        paragraphs: ['Most classes have very few items, so a matrix would be almost empty.'],
      }
      return errors.rows.length > 0 ? [matrix, errors] : [matrix]
    })
  },
}

/** Nothing unless the classes that fit have most of the items. Whole pronunciations do not. */
function matrixOf(
  title: string,
  run: AnalysedRun,
  cells: readonly Confusion[],
  hasCounts: boolean,
): HeatMap | undefined {
  const { classes } = run.measures()
  const shown = classes.slice(0, MOST_CLASSES)
  if (shown.length === 0 || sum(shown.map(({ gold }) => gold)) < run.score().total / 2)
    return undefined
  const labels = shown.map(({ name }) => nameOf(name))
  const places = new Map(shown.map(({ name }, place) => [name, place]))
  return {
    kind: 'heat-map',
    title,
    measure: { label: 'Share of the true class (%)', min: 0, max: 100 },
    rows: { title: 'True class', labels },
    columns: { title: 'Predicted as', labels },
    totals: shown.map(({ name, gold }) => ({ value: gold, items: itemsOf(run, { gold: name }) })),
    cells: cells.flatMap(({ gold, predicted, count }) => {
      const [row, column] = [places.get(gold), places.get(predicted)]
      if (row === undefined || column === undefined) return []
      const value = (100 * count) / shown[row].gold
      const written = hasCounts ? { text: whole(count), count } : { text: value.toFixed(1) }
      return { row, column, value, ...written, items: itemsOf(run, { gold, predicted }) }
    }),
    notes: [
      'Right answers are on the diagonal. A stronger colour is a larger share of its row.',
      ...noteOnLength(shown.length, classes.length, 'classes'),
    ],
  }
}

function errorTable(
  title: string,
  run: AnalysedRun,
  cells: readonly Confusion[],
  most: number,
): Table {
  const errors = cells
    .filter(({ gold, predicted }) => gold !== predicted)
    .sort((a, b) => b.count - a.count)
  return {
    kind: 'table',
    title,
    columns: [{ title: 'True class' }, { title: 'Taken for' }, { title: 'Items' }],
    rows: errors
      .slice(0, most)
      .map(({ gold, predicted, count }) => [
        classCell(gold),
        classCell(predicted),
        countCell(count, itemsOf(run, { gold, predicted })),
      ]),
    notes: noteOnLength(most, errors.length, 'kinds of error'),
  }
}

export const classes: PanelKind = {
  title: 'Scores by class',
  help: 'A learner’s precision, recall, F-score and AUC for each class.',
  draw(study, options) {
    const chosen = askRun(study, options)
    const most = askLength(options, 'Classes to list', 50)
    const ids = Object.keys(CLASS_MEASURES) as ClassMeasureId[]
    const headings = ids.map((id) => ({
      title: CLASS_MEASURES[id].label,
      help: CLASS_MEASURES[id].explanation,
    }))
    return chosen.map(({ dataset, run }): Table => {
      const all = run.measures().classes
      const shown = all.slice(0, most)
      const cellOf = (score: ClassScore, id: ClassMeasureId): Cell =>
        figureCell(
          score[id],
          itemsOf(run, { [id === 'precision' ? 'predicted' : 'gold']: score.name }),
        )
      const reasons = ids.flatMap((id) =>
        notesOnCells(shown.map((score) => [`“${score.name}”`, cellOf(score, id)])).map(
          (note) => `${CLASS_MEASURES[id].label} of ${note}`,
        ),
      )
      return {
        kind: 'table',
        title: dataset.titled(this.title, labelOf(run, dataset)),
        columns: [{ title: 'Class' }, { title: 'Items' }, ...headings],
        rows: shown.map((score) => [
          classCell(score.name),
          countCell(score.gold, itemsOf(run, { gold: score.name })),
          ...ids.map((id) => cellOf(score, id)),
        ]),
        notes: [
          ...noteOnLength(most, all.length, 'classes'),
          ...headings.map(({ title, help }) => `${title}: ${help}`),
          ...reasons,
        ],
      }
    })
  },
}

/** The most accurate learner's errors are the hard cases. A run is shown once it has stopped. */
function askRun(study: Analysis, options: Options): { dataset: Shown; run: AnalysedRun }[] {
  const datasets = askDatasets(study, options)
  const labels = choicesOf(learnerLabels(study))
  const chosen = options.one('learner', 'Learner', labels.length > 1 ? [BEST, ...labels] : [BEST])
  return datasets.flatMap((dataset) => {
    const stopped = dataset.learners.filter(
      ({ state, folds }) => state !== 'running' && folds.length > 0,
    )
    const run =
      chosen === BEST
        ? (dataset.ranked().at(0) ?? stopped.at(0))
        : stopped.find(({ label }) => label === chosen.value)
    return run ? { dataset, run } : []
  })
}

/** A predicted word is empty if all its letters are silent, or if its change does not fit. */
function nameOf(name: string): string {
  return name || '(nothing)'
}

function classCell(name: string): Cell {
  return { text: nameOf(name), ...(name === '' && { emphasis: 'italic' }) }
}
