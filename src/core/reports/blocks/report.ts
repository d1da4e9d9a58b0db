// A report is plain data, which the screen shows and every export writes. All its strings are
// text: none is ever read as markup.
import type { Join } from '../../../sdk'
import type { ItemFilter } from '../../tables/items'

export interface Report {
  readonly title: string
  /** A line under the title, such as how the data were split. */
  readonly subtitle?: string
  readonly blocks: readonly Block[]
}

export type Block = Table | Chart | Prose

interface Titled {
  readonly title: string
  /** Lines below it, on how to read it. */
  readonly notes?: readonly string[]
}

export interface Prose {
  readonly kind: 'text'
  readonly title?: string
  readonly paragraphs: readonly string[]
  /** The works that it cites, in order. */
  readonly references?: readonly string[]
}

export interface Table extends Titled {
  readonly kind: 'table'
  readonly columns: readonly TableColumn[]
  /** A cell for each column. The first names the row. */
  readonly rows: readonly (readonly Cell[])[]
}

export interface TableColumn {
  readonly title: string
  /** A heading that neighbouring columns with the same one share. */
  readonly group?: string
  /** Without it, a column with any number is set to the right, and any other to the left. */
  readonly align?: 'left' | 'centre' | 'right'
  /** A line for the screen on what it holds. */
  readonly help?: string
}

export interface Cell {
  /** As it is shown: "88.99". */
  readonly text: string
  /** Unrounded, on the scale of `text`: 88.9871 for "88.99" or "88.99%". Spreadsheets get this. */
  readonly value?: number
  readonly emphasis?: 'bold' | 'italic'
  /** For the screen: it is outlined, as a value or as the lack of one. Exports go by `emphasis`. */
  readonly mark?: 'value' | 'missing'
  /** For the screen: why a figure is undefined, or what a result means. */
  readonly help?: string
  /** The items behind it. */
  readonly items?: ItemFilter
  readonly why?: Why
}

/** For the screen: a model's figure that can be explained, by positions in its report's own lists. */
export interface Why {
  readonly model: number
  readonly item: number
}

export type Chart = CategoryChart | LineChart | ScatterChart | HeatMap | TreeChart | Dendrogram

export interface Axis {
  readonly label: string
  readonly log?: boolean
  /** Without them, it fits the data. Bars always start at 0. */
  readonly min?: number
  readonly max?: number
  /** The only values to mark, such as those that a sweep tried. Without them, round ones are. */
  readonly ticks?: readonly number[]
}

/** A value with any interval. One that is not finite is not drawn. */
export interface Estimate {
  readonly value: number
  readonly low?: number
  readonly high?: number
  /** How many rows an observed share or mean is of. */
  readonly rows?: number
  readonly items?: ItemFilter
  readonly why?: Why
}

/** A line across a chart, such as a baseline. */
export interface Guide {
  readonly label: string
  readonly value: number
}

export interface Series {
  /** A single series needs no label. */
  readonly label: string
  /**
   * It is the data behind the other series, and is drawn as open circles, or as a cloud of small
   * dots. `of` is the position of the one series that it belongs to, whose colour it then takes.
   */
  readonly observed?: { readonly of?: number; readonly isCloud?: boolean }
}

/** The headings that a plot's names get in the table of its numbers. */
export interface Headings {
  /** What each series is, such as "Learner". */
  readonly series?: string
  /** What each category or labelled point is, such as "Feature". */
  readonly label?: string
}

interface Plotted extends Titled {
  readonly headings?: Headings
}

/** A row for each category, with a bar or point for each series. */
export interface CategoryChart extends Plotted {
  readonly kind: 'bars' | 'points'
  readonly measure: Axis
  readonly categories: readonly string[]
  /** Each has a value for each category. */
  readonly series: readonly (Series & { readonly values: readonly Estimate[] })[]
  readonly guide?: Guide
}

export interface LineChart extends Plotted {
  readonly kind: 'lines'
  readonly along: Axis
  readonly measure: Axis
  /** Names for the steps along the axis. Each `x` is then a position in this list. */
  readonly steps?: readonly string[]
  readonly series: readonly (Series & {
    readonly points: readonly (Estimate & { readonly x: number })[]
  })[]
  readonly guide?: Guide
  /** Its intervals are drawn as a band around each line. */
  readonly hasBands?: boolean
}

export interface ScatterChart extends Plotted {
  readonly kind: 'scatter'
  readonly along: Axis
  readonly measure: Axis
  readonly series: readonly (Series & {
    readonly points: readonly (Estimate & { readonly x: number; readonly label?: string })[]
  })[]
  readonly guide?: Guide
  /** It has a point for each of many items. They are small, and let each other show through. */
  readonly isCloud?: boolean
  /** A line where both axes are equal, from the `min` of the measure to its `max`, or across the points. */
  readonly hasDiagonal?: boolean
}

/** A tree from the top down, or several side by side, with a plot in each leaf. */
export interface TreeChart extends Titled {
  readonly kind: 'tree'
  /** The scale of the leaves' plots. */
  readonly measure: Axis
  /** What the nodes' `counts` are of. A tree that predicts a number has none. */
  readonly classes: readonly string[]
  readonly nodes: readonly TreeChartNode[]
}

export interface TreeChartNode {
  /** What the figure and its notes call it. */
  readonly number: number
  /** The position of its parent, which is before its own, or -1. */
  readonly parent: number
  /** What leads here from the parent: in whole, and as the lines of a short label. */
  readonly condition: string
  readonly branch: readonly string[]
  /** A node that has one, and no children, is continued elsewhere. `p` is as it is shown. */
  readonly split?: { readonly feature: string; readonly p?: string }
  readonly rows: number
  readonly counts?: readonly number[]
  /** The least number, the three quartiles and the greatest. */
  readonly quartiles?: readonly number[]
}

/** A hierarchical clustering of some labels. */
export interface Dendrogram extends Titled {
  readonly kind: 'dendrogram'
  /** What the distances of the joins measure. */
  readonly measure: Axis
  readonly labels: readonly string[]
  readonly joins: readonly Join[]
  /** Those to draw heavily, each as positions among the labels. */
  readonly groups?: readonly (readonly number[])[]
}

/** A chart with two axes and some series. */
export type Plot = Exclude<Chart, HeatMap | TreeChart | Dendrogram>

export interface HeatMap extends Titled {
  readonly kind: 'heat-map'
  /** What the shades measure. */
  readonly measure: Axis
  readonly rows: { readonly title?: string; readonly labels: readonly string[] }
  readonly columns: { readonly title?: string; readonly labels: readonly string[] }
  /** How many items each row of a confusion matrix has. With them, the screen shows a table. */
  readonly totals?: readonly Estimate[]
  /** A cell that is left out is blank. `text` is written in it, where there is room. */
  readonly cells: readonly {
    readonly row: number
    readonly column: number
    readonly value: number
    readonly text?: string
    /** Where `text` is a count, and `value` only gives the shade. */
    readonly count?: number
    readonly items?: ItemFilter
  }[]
}
