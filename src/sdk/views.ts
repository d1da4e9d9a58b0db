import type { Join } from './joins'
import type { Condition, RuleList, RuleParts } from './rules'
import type { Settings } from './settings'

/**
 * What a table shows in one place. `{ marked }` is text that is highlighted, to point out a
 * difference, and `{ p }` is a p-value, which is written as journals print one.
 */
export type Cell = string | number | { readonly marked: string } | { readonly p: number }

interface Titled {
  readonly title: string
  /** A line on how to read the view. */
  readonly note?: string
}

/**
 * The training rows behind each row of a table or list. Kindred shows the word or the line that
 * each came from. A saved model can do so if its learner's manifest declares `examples`.
 * @example { rows: [[], [4, 17]], heading: 'From' }
 */
export interface Examples {
  /** For each row of the view, some positions in the data that `train` was given. */
  readonly rows: readonly (readonly number[])[]
  /** By default, "Examples". */
  readonly heading?: string
  /** In a table: how many of its columns come before them. By default, all. */
  readonly column?: number
}

interface Exemplified {
  readonly examples?: Examples
  /**
   * What a delegate gives in place of `examples`, since its rows need not be its caller's. They are
   * shown only if the caller turns them into `examples`.
   */
  readonly innerExamples?: Examples
}

/** A table, in which each row has a cell for each column. */
export interface TableView extends Titled, Exemplified {
  readonly kind: 'table'
  /** The headings. */
  readonly columns: readonly string[]
  readonly rows: readonly (readonly Cell[])[]
}

/** A bar for each of some named amounts. */
export interface BarChartView extends Titled {
  readonly kind: 'bar-chart'
  /** What each bar stands for, such as "Feature". It heads the labels in a table. */
  readonly along?: string
  /** What the bars measure. */
  readonly measure: string
  readonly bars: readonly { readonly label: string; readonly value: number }[]
}

/** A square grid of numbers shown as colours, such as the distances between some values. */
export interface HeatMapView extends Titled {
  readonly kind: 'heat-map'
  /** What the colours measure. */
  readonly measure: string
  /** The labels of both the rows and the columns. */
  readonly labels: readonly string[]
  /** `cells[row][column]`, both in the order of `labels`. */
  readonly cells: readonly (readonly number[])[]
}

/** One or more lines, such as the error after each round of training. */
export interface LineChartView extends Titled {
  readonly kind: 'line-chart'
  /** What the horizontal axis counts. */
  readonly along: string
  /** What the lines measure. */
  readonly measure: string
  readonly lines: readonly {
    readonly label: string
    readonly points: readonly (readonly [x: number, y: number])[]
  }[]
}

/** A point for each of many items, such as a model's residuals against its fitted values. */
export interface ScatterPlotView extends Titled {
  readonly kind: 'scatter-plot'
  /** What the horizontal axis measures. */
  readonly along: string
  /** What the vertical axis measures. */
  readonly measure: string
  readonly points: readonly (readonly [x: number, y: number])[]
  /** The line on which the points would ideally lie: y = 0, or y = x. */
  readonly guide?: 'zero' | 'diagonal'
}

/** A dot with its 95% interval for each of some named estimates, such as each speaker's adjustment. */
export interface IntervalChartView extends Titled {
  readonly kind: 'interval-chart'
  /** What each estimate is for, such as "Speaker". It heads the labels in a table. */
  readonly along?: string
  /** What the estimates measure. A line marks 0. */
  readonly measure: string
  readonly estimates: readonly (Estimate & { readonly label: string })[]
}

/** A figure with its 95% confidence interval. */
export interface Estimate {
  readonly value: number
  readonly interval: readonly [low: number, high: number]
}

/** Prose: what a model says in words, or a warning about it. */
export interface TextView extends Titled {
  readonly kind: 'text'
  readonly paragraphs: readonly string[]
  /** True if the text says why the model should not be reported as it is. */
  readonly warning?: boolean
  /** A button that starts a new model with these settings changed, such as a simpler formula. */
  readonly offer?: { readonly label: string; readonly settings: Settings }
}

/** One node of a `TreeView`. */
export interface TreeNode {
  /** The position of its parent in `nodes`, which is before its own. The root is first, and has -1. */
  readonly parent: number
  /** The test that an item passes to come here from the parent. The root has none. */
  readonly condition?: Condition
  /** The answer of this node if it is a leaf, or the one that it would give if it were. */
  readonly outcome: string
  /** The node's figures, one for each of the tree's `columns`. */
  readonly figures: readonly Cell[]
  /** What figures and tables call it. By default, the nodes count from 1 in reading order. */
  readonly number?: number
  /** The p-value of the test that chose the split under this node. */
  readonly p?: number
  /** How the outcome is distributed over the training rows that come here. */
  readonly distribution?: NodeDistribution
}

/** The rows of each of a tree's `classes`, or for a number the rows and what a box plot shows. */
export type NodeDistribution =
  | { readonly counts: readonly number[] }
  | {
      readonly rows: number
      readonly quartiles: readonly [
        min: number,
        q1: number,
        median: number,
        q3: number,
        max: number,
      ]
    }

/** A decision tree, as a flat list of its nodes. */
export interface TreeView extends Titled {
  readonly kind: 'tree'
  /** Whether an inner learner made it from rows of its own. It then leads to no instances of the data. */
  readonly isInner?: boolean
  /** The names of each node's figures, such as "Instances" and "Errors". */
  readonly columns: readonly string[]
  /** If its leaves have a `distribution`, the tree is drawn from the top down, with a plot in each. */
  readonly nodes: readonly TreeNode[]
  /** The classes that each node's `distribution` counts. */
  readonly classes?: readonly string[]
}

/** A list of rules, which Kindred words as sentences, or of families, which it sets out in columns. */
export interface RuleListView extends Titled, Exemplified, RuleList {
  readonly kind: 'rule-list'
  /** What its entries are called, in lower case. By default, "rule" and "rules". */
  readonly noun?: { readonly one: string; readonly many: string }
  /** Give these for a column each, in place of sentences. Sets keep the order of their values. */
  readonly features?: readonly string[]
  /** Kindred adds this where features are places in a word, so that rules read as patterns too. */
  readonly places?: WordPlaces
  /** Kindred adds this in place of `examples`: for each rule, their words or lines. */
  readonly cited?: readonly (readonly string[])[]
  /** Whether a rule reads "if …, then P" or "N becomes V when …". */
  readonly wording: 'if-then' | 'becomes'
  /** The names of each rule's figures, such as "Covers" and "Errors". */
  readonly columns: readonly string[]
  /** For each rule, a figure for each of `columns`. */
  readonly figures: readonly (readonly Cell[])[]
  /** Give this to let the user edit the list. The learner must then have `withRules`. */
  readonly parts?: RuleParts
  /** Whether an inner learner made it from rows of its own. It then leads to no instances of the data. */
  readonly isInner?: boolean
}

/** The features that are a window on a word's letters, or its ends. Each list is in reading order. */
export interface WordPlaces {
  /** Those before the focus or, if there is none, those that are counted from the word's start. */
  readonly before: readonly string[]
  readonly focus?: string
  /** Those after the focus or, if there is none, those that are counted from the word's end. */
  readonly after: readonly string[]
  /** The value of a place beyond the edge, or of an empty part of a syllable. */
  readonly padding?: string
  /** Whether they are onsets, nuclei and codas. */
  readonly bySyllable?: boolean
}

/** Values that behave alike, as a tree. The user can name one of its groups, and use it in a recipe. */
export interface ValueClassesView extends Titled {
  readonly kind: 'value-classes'
  /** The features that have these values. */
  readonly features: readonly string[]
  readonly values: readonly string[]
  /** One fewer than `values`. */
  readonly joins: readonly Join[]
  /** What the distances of the joins measure. */
  readonly measure: string
  /** The names of each group's figures. */
  readonly columns: readonly string[]
  /** The groups that are worth a name, the clearest first. */
  readonly classes: readonly {
    readonly values: readonly string[]
    readonly figures: readonly Cell[]
    /** Kindred adds this, as it does to a condition. */
    readonly naturalClass?: string
  }[]
}

/**
 * Something to read about a model or a prediction. A view is data, which Kindred draws and exports.
 * @example { kind: 'table', title: 'Endings', columns: ['Ending', 'Words'], rows: [['-en', 412]] }
 */
export type View =
  | TableView
  | BarChartView
  | HeatMapView
  | LineChartView
  | ScatterPlotView
  | IntervalChartView
  | TextView
  | TreeView
  | RuleListView
  | ValueClassesView
