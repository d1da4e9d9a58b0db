import type { Condition, RuleList, RuleParts } from './rules'

/** A marked cell stands out, as a feature on which a neighbour differs does. */
export type Cell = string | number | { readonly marked: string }

interface Titled {
  readonly title: string
  /** A line on how to read the view. */
  readonly note?: string
}

export interface TableView extends Titled {
  readonly kind: 'table'
  readonly columns: readonly string[]
  readonly rows: readonly (readonly Cell[])[]
}

export interface BarChartView extends Titled {
  readonly kind: 'bar-chart'
  /** What the bars measure. */
  readonly measure: string
  readonly bars: readonly { readonly label: string; readonly value: number }[]
}

export interface HeatMapView extends Titled {
  readonly kind: 'heat-map'
  /** What the colours measure. */
  readonly measure: string
  /** The labels of both the rows and the columns. */
  readonly labels: readonly string[]
  readonly cells: readonly (readonly number[])[]
}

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

export interface TreeNode {
  /** The position of its parent, which comes before it. The root comes first and has -1. */
  readonly parent: number
  /** What leads here from the parent. The root has none. */
  readonly condition?: Condition
  /** The class that it gives, or would give as a leaf. */
  readonly outcome: string
  /** One for each of the view's `columns`. */
  readonly figures: readonly Cell[]
}

export interface TreeView extends Titled {
  readonly kind: 'tree'
  /** The names of each node's figures, such as "Instances" and "Errors". */
  readonly columns: readonly string[]
  readonly nodes: readonly TreeNode[]
}

export interface RuleListView extends Titled, RuleList {
  readonly kind: 'rule-list'
  /** Whether a rule reads "if …, then P" or "N becomes V when …". */
  readonly wording: 'if-then' | 'becomes'
  /** The names of each rule's figures, such as "Covers" and "Errors". */
  readonly columns: readonly string[]
  /** A row for each rule. */
  readonly figures: readonly (readonly Cell[])[]
  /** Given where the learner's `withRules` takes a changed version of this list. */
  readonly parts?: RuleParts
}

/** Something to read about a model or a prediction. Views are data: Kindred draws them. */
export type View = TableView | BarChartView | HeatMapView | LineChartView | TreeView | RuleListView
