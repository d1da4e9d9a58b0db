import type { Axis, ScatterChart } from '../reports/blocks/report'
import { roundRange } from '../reports/charts/axes'
import { showR } from '../statistics'
import { counted } from '../wording'
import { classesByUse } from './groups'
import type { WugPair } from './pairs'
import type { CorrelatedGroup, WugResults } from './results'
import { closedUp } from './writing'

/** A scatter plot with more series than this cannot be read. */
const MOST_SERIES = 6
/** With more groups than these, a model has one plot for them all. */
const MOST_APART = 4

interface Part {
  readonly label: string
  readonly pairs: readonly WugPair[]
}

export function peopleMeasure({ isRated }: WugResults): string {
  return isRated ? 'Mean rating' : 'Share of people'
}

/** People's figures against each model's: for each group, or for all answers. */
export function wugPlots(results: WugResults): ScatterChart[] {
  const { models, groups, pairs, isGrouped } = results
  const items = new Map(pairs.map((pair, item) => [pair, item]))
  const plot = (model: number, title: string, parts: readonly Part[]): ScatterChart => ({
    kind: 'scatter',
    title,
    headings: { series: isGrouped ? 'Group' : 'Class', label: 'Answer' },
    along: axisOf(`The model's ${models[model].measure}`, parts, ({ figures }) => figures[model]),
    measure: axisOf(peopleMeasure(results), parts, ({ human }) => human),
    series: parts
      .map(({ label, pairs: own }) => ({
        label,
        points: own
          .filter(({ figures }) => Number.isFinite(figures[model]))
          .map((pair) => ({
            x: pair.figures[model],
            value: pair.human,
            ...(pair.isGiven && { label: labelOf(pair) }),
            why: { model, item: items.get(pair) as number },
          })),
      }))
      .filter(({ points }) => points.length > 0),
  })
  const withR = (
    chart: ScatterChart,
    { correlations }: CorrelatedGroup,
    model: number,
  ): ScatterChart => {
    const { value, pairs: count } = correlations[model].pearson
    if (Number.isNaN(value)) return chart
    return { ...chart, notes: [`r = ${showR(value)}, over ${counted(count, 'answer')}.`] }
  }

  if (isGrouped && groups.length <= MOST_APART)
    return models.flatMap(({ label }, model) =>
      groups.map((group) =>
        withR(plot(model, `${label}: ${group.name}`, [{ ...group, label: '' }]), group, model),
      ),
    )
  const parts = withOthers(
    isGrouped
      ? groups.map(({ name, pairs: own }) => ({ label: name, pairs: own }))
      : classesByUse(pairs).map((label) => ({
          label,
          pairs: pairs.filter((pair) => pair.class === label),
        })),
    pairs,
  )
  return models.map(({ label }, model) =>
    isGrouped ? plot(model, label, parts) : withR(plot(model, label, parts), groups[0], model),
  )
}

function axisOf(label: string, parts: readonly Part[], of: (pair: WugPair) => number): Axis {
  const values = parts.flatMap(({ pairs }) => pairs.map(of)).filter(Number.isFinite)
  return { label, ...(values.length > 0 && roundRange(values)) }
}

function withOthers(parts: readonly Part[], all: readonly WugPair[]): Part[] {
  const shown = parts.slice(0, MOST_SERIES - 1)
  const taken = new Set(shown.flatMap(({ pairs }) => pairs))
  return [...shown, { label: 'Other answers', pairs: all.filter((pair) => !taken.has(pair)) }]
}

/** Where the answer is a class, the word says more. */
function labelOf({ answer, word, class: name }: WugPair): string {
  return closedUp(answer === name ? word : answer)
}
