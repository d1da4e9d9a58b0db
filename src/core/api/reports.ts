// A report as the window sends it or a project holds it. What only the screen needs, such as links
// to items, is dropped.
import * as z from 'zod'
import type { Block, Report } from '../reports/blocks/report'
import { EXPORT_FORMATS, type ExportFormat } from '../reports/export'
import { call, id, type Infer } from './call'

const string = z.string()
const strings = z.array(string)
/** JSON writes a number that is not finite as null. */
const number = z
  .number()
  .nullable()
  .transform((value) => value ?? NaN)
const titled = { title: string, notes: strings.optional() }
const axis = z.object({
  label: string,
  log: z.boolean().optional(),
  min: number.optional(),
  max: number.optional(),
  ticks: z.array(number).readonly().optional(),
})
const estimate = z.object({
  value: number,
  low: number.optional(),
  high: number.optional(),
  rows: number.optional(),
})
const plot = {
  ...titled,
  measure: axis,
  headings: z.object({ series: string.optional(), label: string.optional() }).optional(),
  guide: z.object({ label: string, value: number }).optional(),
}
const points = z.array(estimate.extend({ x: number, label: string.optional() }))
const labelled = z.object({ title: string.optional(), labels: strings })
const place = z.int().nonnegative()

const series = z.object({
  label: string,
  observed: z.object({ of: place.optional(), isCloud: z.boolean().optional() }).optional(),
})
const treeNode = z.object({
  number: z.int(),
  parent: z.int(),
  condition: string,
  branch: strings,
  split: z.object({ feature: string, p: string.optional() }).optional(),
  rows: number,
  counts: z.array(number).optional(),
  quartiles: z.array(number).optional(),
})

const column = z.object({
  title: string,
  group: string.optional(),
  align: z.enum(['left', 'centre', 'right']).optional(),
})
const cell = z.object({
  text: string,
  value: number.optional(),
  emphasis: z.enum(['bold', 'italic']).optional(),
})

const block: z.ZodType<Block> = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('text'),
    title: string.optional(),
    paragraphs: strings,
    references: strings.optional(),
  }),
  z.object({
    kind: z.literal('table'),
    ...titled,
    columns: z.array(column),
    rows: z.array(z.array(cell)),
  }),
  z.object({
    kind: z.literal(['bars', 'points']),
    ...plot,
    categories: strings,
    series: z.array(series.extend({ values: z.array(estimate) })),
  }),
  z.object({
    kind: z.literal(['lines', 'scatter']),
    ...plot,
    along: axis,
    steps: strings.optional(),
    isCloud: z.boolean().optional(),
    hasDiagonal: z.boolean().optional(),
    hasBands: z.boolean().optional(),
    series: z.array(series.extend({ points })),
  }),
  z.object({
    kind: z.literal('tree'),
    ...titled,
    measure: axis,
    classes: strings,
    nodes: z.array(treeNode),
  }),
  z.object({
    kind: z.literal('dendrogram'),
    ...titled,
    measure: axis,
    labels: strings,
    joins: z.array(z.tuple([place, place, number])),
    groups: z.array(z.array(place)).optional(),
  }),
  z.object({
    kind: z.literal('heat-map'),
    ...titled,
    measure: axis,
    rows: labelled,
    columns: labelled,
    totals: z.array(estimate).optional(),
    cells: z.array(
      z.object({
        row: place,
        column: place,
        value: number,
        text: string.optional(),
        count: number.optional(),
      }),
    ),
  }),
])

export const report: z.ZodType<Report> = z.object({
  title: string,
  subtitle: string.optional(),
  blocks: z.array(block),
})

export const drawnPanels = z.object({
  panels: z.record(string, z.object({ blocks: z.array(block) })),
})

const formats = Object.keys(EXPORT_FORMATS) as ExportFormat[]
const blockFormat = z.enum([...formats, 'svg', 'png'])
const reportFormat = z.enum([...formats, 'pdf'])
/** In a format for tables, a chart is written as its numbers. */
export type BlockFormat = Infer<typeof blockFormat>
export type ReportFormat = Infer<typeof reportFormat>

/** Only the window can draw a PNG, so it sends those that are needed. */
const png = z.base64()

export const reports = {
  /** Asks where to save a table or chart, and writes it. */
  saveBlock: call(z.object({ block, format: blockFormat, png: png.optional() })),
  /** Asks where to save a report, and writes it, with a zip of the data and scripts of any `dataOf` models. */
  saveReport: call(
    z.object({ report, format: reportFormat, pngs: z.array(png), dataOf: z.array(id).optional() }),
  ),
}
