import * as z from 'zod/mini'
import type { SettingValue, TreeView, ValueClassesView, View } from '../../../sdk'

/** The values in one tree of value classes. */
const MOST_CLUSTERED = 500

let schema: z.ZodMiniType<View[]> | undefined

/** An installed learner's views, without any field that the contract does not have. */
export function checkedViews(views: unknown): View[] {
  schema ??= viewsSchema()
  const parsed = schema.safeParse(views)
  if (parsed.success) return parsed.data
  const [position, ...path] = parsed.error.issues[0].path
  if (position === undefined) throw new Error('it gave no list of views.')
  throw new Error(
    `"${path.join('.') || 'kind'}" is missing or wrong in its view ${Number(position) + 1}.`,
  )
}

function viewsSchema(): z.ZodMiniType<View[]> {
  const text = z.string()
  const texts = z.array(text)
  const number = z.number()
  // A figure such as a ratio may be infinite or undefined, which a table can show and a chart cannot.
  const figure = z.custom<number>((value) => typeof value === 'number')
  const cells = z.array(
    z.union([text, figure, z.object({ marked: text }), z.object({ p: figure })]),
  )
  const bound = z.optional(figure)
  const condition = z.union([
    z.object({ subject: text, oneOf: texts }),
    z.object({ subject: text, noneOf: texts }),
    z
      .object({ subject: text, above: bound, atLeast: bound, atMost: bound })
      .check(z.refine(({ above, atLeast, atMost }) => (above ?? atLeast ?? atMost) !== undefined)),
  ])
  const titled = { title: text, note: z.optional(text) }
  const position = z.int().check(z.gte(0))
  const examples = z.optional(
    z.object({
      rows: z.array(z.array(position)),
      heading: z.optional(text),
      column: z.optional(position),
    }),
  )

  const table = z.object({
    ...titled,
    examples,
    kind: z.literal('table'),
    columns: texts,
    rows: z.array(cells),
  })
  const barChart = z.object({
    ...titled,
    kind: z.literal('bar-chart'),
    along: z.optional(text),
    measure: text,
    bars: z.array(z.object({ label: text, value: number })),
  })
  const heatMap = z
    .object({
      ...titled,
      kind: z.literal('heat-map'),
      measure: text,
      labels: texts,
      cells: z.array(z.array(number)),
    })
    .check(
      z.refine(
        ({ labels, cells }) => [cells, ...cells].every(({ length }) => length === labels.length),
        { path: ['cells'] },
      ),
    )
  const points = z.array(z.tuple([number, number]))
  const lineChart = z.object({
    ...titled,
    kind: z.literal('line-chart'),
    along: text,
    measure: text,
    lines: z.array(z.object({ label: text, points })),
  })
  const scatterPlot = z.object({
    ...titled,
    kind: z.literal('scatter-plot'),
    along: text,
    measure: text,
    points,
    guide: z.optional(z.enum(['zero', 'diagonal'])),
  })
  const intervalChart = z.object({
    ...titled,
    kind: z.literal('interval-chart'),
    along: z.optional(text),
    measure: text,
    estimates: z.array(
      z.object({
        label: text,
        value: number,
        interval: z.tuple([number, number]).check(z.refine(isAscending)),
      }),
    ),
  })
  const prose = z.object({
    ...titled,
    kind: z.literal('text'),
    paragraphs: texts,
    warning: z.optional(z.boolean()),
    // The training form checks the settings against the learner's manifest.
    offer: z.optional(
      z.object({ label: text, settings: z.record(text, z.custom<SettingValue>()) }),
    ),
  })
  const count = number.check(z.gte(0))
  const distribution = z.union([
    z.object({ counts: z.array(count) }),
    z.object({
      rows: count,
      quartiles: z.tuple([number, number, number, number, number]).check(z.refine(isAscending)),
    }),
  ])
  const node = z.object({
    parent: z.int(),
    condition: z.optional(condition),
    outcome: text,
    figures: cells,
    number: z.optional(z.int()),
    p: z.optional(count.check(z.lte(1))),
    distribution: z.optional(distribution),
  })
  const tree = z
    .object({
      ...titled,
      kind: z.literal('tree'),
      isInner: z.optional(z.boolean()),
      columns: texts,
      nodes: z.array(node).check(z.minLength(1), z.refine(isRooted)),
      classes: z.optional(texts),
    })
    .check(z.refine(countsEachClass, { path: ['classes'] }))
  const rule = z.object({
    conditions: z.array(condition),
    from: z.optional(text),
    outcome: text,
    off: z.optional(z.boolean()),
  })
  const subject = z.object({
    name: text,
    type: z.enum(['text', 'numeric']),
    values: z.optional(texts),
  })
  const ruleList = z
    .object({
      ...titled,
      kind: z.literal('rule-list'),
      isInner: z.optional(z.boolean()),
      id: text,
      noun: z.optional(z.object({ one: text, many: text })),
      features: z.optional(texts),
      examples,
      rules: z.array(rule),
      otherwise: z.optional(text),
      wording: z.enum(['if-then', 'becomes']),
      columns: texts,
      figures: z.array(cells),
      parts: z.optional(z.object({ subjects: z.array(subject), outcomes: texts })),
    })
    .check(z.refine(({ rules, figures }) => rules.length === figures.length, { path: ['figures'] }))
  const valueClasses = z
    .object({
      ...titled,
      kind: z.literal('value-classes'),
      features: texts,
      values: texts.check(z.minLength(2), z.maxLength(MOST_CLUSTERED)),
      joins: z.array(z.tuple([position, position, count])),
      measure: text,
      columns: texts,
      classes: z.array(z.object({ values: texts, figures: cells })),
    })
    .check(z.refine(joinsAll, { path: ['joins'] }))

  return z.array(
    z.discriminatedUnion('kind', [
      table,
      barChart,
      heatMap,
      lineChart,
      scatterPlot,
      intervalChart,
      prose,
      tree,
      ruleList,
      valueClasses,
    ]),
  )
}

function isAscending(numbers: readonly number[]): boolean {
  return numbers.every((number, at) => at === 0 || numbers[at - 1] <= number)
}

function countsEachClass({ nodes, classes }: TreeView): boolean {
  return nodes.every(
    ({ distribution: own }) => !own || !('counts' in own) || own.counts.length === classes?.length,
  )
}

/** Each node but the root is joined once, and after it is made. */
function joinsAll({ values, joins }: ValueClassesView): boolean {
  const joined = new Set(joins.flatMap(([first, second]) => [first, second]))
  return (
    joins.length === values.length - 1 &&
    joined.size === 2 * joins.length &&
    joins.every(([first, second], at) => Math.max(first, second) < values.length + at)
  )
}

function isRooted(nodes: readonly { parent: number }[]): boolean {
  return nodes.every(({ parent }, at) => (at === 0 ? parent === -1 : parent >= 0 && parent < at))
}
