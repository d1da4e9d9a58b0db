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

/** Something to read about a model or a prediction. Views are data: Kindred draws them. */
export type View = TableView | BarChartView | HeatMapView
