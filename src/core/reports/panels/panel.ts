// What a kind of panel is, and what several kinds share.
import type { Headline, OwnPanel } from '../../outcomes/headline'
import { showFigure, type Figure } from '../../statistics'
import type { ItemFilter } from '../../tables/items'
import { amount, listed, whole } from '../../wording'
import { percentAxis } from '../blocks/percent-axis'
import type { Axis, Block, Cell, Estimate } from '../blocks/report'
import type { AnalysedDataset, AnalysedRun, Analysis } from './analysis'
import { choicesOf, type Options } from './options'

/** A text that may name what the study's datasets are scored by. */
export type Worded = string | ((headline: Pick<Headline, 'topic' | 'name'>) => string)

export interface PanelKind {
  /** A block whose title starts with this takes the name that the user gives the panel. */
  readonly title: Worded
  /** One line on what it shows. */
  readonly help: Worded
  /**
   * When a dashboard has it unasked. Without this, whenever it suits. A block for each of several
   * datasets can bury what the study is about.
   */
  readonly usual?: 'never' | 'for-one-dataset'
  /** Whether the study can have it. Without this, every study can. */
  suits?(study: Analysis): boolean
  /** It gives no block until the runs that it needs have finished. */
  draw(study: Analysis, options: Options, title: string): Block[]
}

export function headlinesOf({ datasets }: Pick<Analysis, 'datasets'>): Headline[] {
  return [...new Set(datasets.map(({ outcome }) => outcome.headline))]
}

export function inWordsOf(study: Analysis, text: Worded): string {
  if (typeof text === 'string') return text
  const headlines = headlinesOf(study)
  return text(headlines.length === 1 ? headlines[0] : { topic: 'Performance', name: 'score' })
}

/** For a panel's `suits`. */
export function hasOutcomeWith(panel: OwnPanel): (study: Analysis) => boolean {
  return ({ datasets }) => datasets.some(({ outcome }) => outcome.panels.includes(panel))
}

/** Charts show a share in percent. */
export function plotted({ isShare }: Headline, value: number): number {
  return isShare ? 100 * value : value
}

export function axisOf({ label, isShare }: Headline, estimates: readonly Estimate[]): Axis {
  if (!isShare) return { label }
  const ends = estimates.flatMap(({ value, low = value, high = value }) => [low, high])
  return percentAxis(`${label} (%)`, ends)
}

/** A dataset as a panel shows it. */
export interface Shown extends AnalysedDataset {
  /** A block's title, with what tells it from the panel's other blocks. */
  titled(title: string, ...particulars: string[]): string
}

/** With a `panel`, only those whose outcome has it. */
export function askDatasets({ datasets }: Analysis, options: Options, panel?: OwnPanel): Shown[] {
  const offered = datasets.filter(({ outcome }) => !panel || outcome.panels.includes(panel))
  const ticked = options.several('datasets', 'Datasets', choicesOf(offered.map(({ name }) => name)))
  return datasets
    .filter(({ name }) => ticked.some(({ value }) => value === name))
    .map((dataset) => ({
      ...dataset,
      titled(title, ...particulars) {
        const all = datasets.length > 1 ? [dataset.name, ...particulars] : particulars
        return all.length > 0 ? `${title}: ${all.join(', ')}` : title
      },
    }))
}

export function learnerLabels({ datasets }: Analysis): string[] {
  return [...new Set(datasets.flatMap(({ learners }) => learners.map(({ label }) => label)))]
}

/** The chosen datasets, each with only the chosen learners. */
export function askRuns(study: Analysis, options: Options): Shown[] {
  const datasets = askDatasets(study, options)
  const ticked = options.several('learners', 'Learners', choicesOf(learnerLabels(study)))
  const isTicked = ({ label }: AnalysedRun): boolean => ticked.some(({ value }) => value === label)
  return datasets.map((dataset) => ({
    ...dataset,
    learners: dataset.learners.filter(isTicked),
    ranked: () => dataset.ranked().filter(isTicked),
  }))
}

export function itemsOf({ id }: AnalysedRun, more: Partial<ItemFilter> = {}): ItemFilter {
  return { runId: id, status: 'scored', ...more }
}

/** A run's label, which says so if its figures cover only some of the folds. */
export function labelOf(run: AnalysedRun, { folds }: AnalysedDataset): string {
  if (run.isWhole || run.folds.length === 0) return run.label
  return `${run.label} (only ${run.folds.length} of ${folds.length} folds)`
}

export function noteOnUnfinished(runs: readonly AnalysedRun[]): string[] {
  const labels = runs.filter(({ isWhole }) => !isWhole).map(({ label }) => label)
  return labels.length > 0 ? [`Left out until every fold has finished: ${listed(labels, 5)}.`] : []
}

/** A whole run's headline measure with its interval, as a chart shows them. */
export function estimateOf(run: AnalysedRun): Estimate {
  const { interval } = run.interval() ?? {}
  return {
    value: plotted(run.headline, run.value()),
    ...(interval && {
      low: plotted(run.headline, interval.low),
      high: plotted(run.headline, interval.high),
    }),
    items: itemsOf(run),
  }
}

export function countCell(count: number, items?: ItemFilter): Cell {
  return { text: whole(count), value: count, items }
}

export function figureCell({ value, note }: Figure, items?: ItemFilter, isShare = false): Cell {
  const text = showFigure(value, isShare)
  if (!Number.isFinite(value)) return { text, help: note, items }
  return isShare
    ? { text: `${text}%`, value: 100 * value, help: note, items }
    : { text, value, help: note, items }
}

export function shareCell(value: number, items?: ItemFilter): Cell {
  const note = Number.isNaN(value) ? 'There is nothing of this kind to score.' : undefined
  return figureCell({ value, note }, items, true)
}

/** A figure in the unit of what is predicted. */
export function amountCell(value: number, scale: number, items?: ItemFilter): Cell {
  if (!Number.isFinite(value)) return shareCell(value, items)
  return { text: amount(value, scale), value, items }
}

/** The run's headline measure on some of its items. `ifNone` says why it may be undefined. */
export function headlineCell(
  run: AnalysedRun,
  value: number,
  items: ItemFilter,
  ifNone?: string,
): Cell {
  if (ifNone && Number.isNaN(value)) return figureCell({ value, note: ifNone }, items)
  return run.headline.isShare ? shareCell(value, items) : amountCell(value, run.scale(), items)
}

/** A percent sign tells what a cell holds. A bare number does not. */
export function noteOnCells({ name, isShare }: Headline): string[] {
  return isShare ? [] : [`A cell shows the learner’s ${name} on those items.`]
}

/** For a reader who cannot point at a cell: a line for each reason, with the cells that it is about. */
export function notesOnCells(cells: readonly (readonly [name: string, cell: Cell])[]): string[] {
  const names = new Map<string, Set<string>>()
  for (const [name, { help }] of cells) {
    if (help) names.set(help, (names.get(help) ?? new Set<string>()).add(name))
  }
  return [...names].map(([help, which]) => `${listed([...which], 4)}: ${help}`)
}

/** How many rows a long table keeps. */
export function askLength(options: Options, label: string, usual: number): number {
  const counts = [...new Set([usual, 10, 50, 200])]
  const choices = [
    ...counts.map((most) => ({ value: String(most), label: `The ${most} commonest`, most })),
    { value: 'all', label: 'All', most: Infinity },
  ]
  return options.one('length', label, choices).most
}

export function noteOnLength(most: number, count: number, things: string): string[] {
  return count > most ? [`These are the ${most} commonest of ${whole(count)} ${things}.`] : []
}
