import type { View } from '../../../src/sdk'
import type { Feature, Statistics } from '../../library/features'
import { makeMetric } from '../../library/metrics'
import { isDivergence } from '../../library/metrics/value-difference'
import { NONE } from '../../library/metrics/value-metric'
import { weightSettings } from '../../library/settings'
import type { Memory } from '../memory'
import { rangeNames, type Cuts } from '../../library/ranges'
import { shown } from '../../library/shown'
import { valueClassViews, type Differing } from './value-classes'

const MOST_VALUES = 30
const METRIC_NAMES = {
  mvdm: 'MVDM',
  jeffrey: 'Jeffrey divergence',
  'jensen-shannon': 'Jensen-Shannon divergence',
}

export function memoryViews(memory: Omit<Memory, 'rules'>): View[] {
  const heatMaps = inDataOrder(memory).flatMap((feature) => differenceViews(feature, memory))
  const differing = inDataOrder(memory).flatMap((feature) =>
    isDivergence(feature.metric) && !feature.own
      ? [{ feature, measure: METRIC_NAMES[feature.metric], between: differenceIn(feature, memory) }]
      : [],
  )
  const weights = weightViews(memory, memory.weighting.weighting)
  return [...weights, ...heatMaps, ...valueClassViews(differing)]
}

export function weightViews(statistics: Statistics, weighting: string): View[] {
  const features = inDataOrder(statistics)
  const isMeasured = weighting !== 'none' && weighting !== 'own'
  const label = weightSettings.weighting.options.find(({ value }) => value === weighting)?.label
  const measure = isMeasured && label ? label : 'Weight'
  const withRatio = weighting !== 'gain-ratio'
  return [
    {
      kind: 'bar-chart',
      title: 'Feature weights',
      note: 'The heavier a feature, the more it counts.',
      along: 'Feature',
      measure,
      bars: features.map(({ name, weight }) => ({ label: name, value: weight })),
    },
    {
      kind: 'table',
      title: 'Feature weights in figures',
      note: 'They come from the training part alone.',
      columns: ['Feature', 'Values', measure, ...(withRatio ? ['Gain ratio'] : [])],
      rows: features.map(({ name, table, weight, gainRatio }) => [
        name,
        table.totals.filter((total) => total > 0).length,
        weight,
        ...(withRatio ? [gainRatio] : []),
      ]),
    },
  ]
}

export function rangeViews(statistics: Statistics, all: Cuts = []): View[] {
  const rows = inDataOrder(statistics).flatMap(({ index, name }) => {
    const cuts = all[index]
    return cuts ? [[name, rangeNames(cuts).join('; ')]] : []
  })
  const note =
    'The tree cuts numbers where that tells most about the class, in the training part alone.'
  return rows.length > 0
    ? [{ kind: 'table', title: 'Ranges', note, columns: ['Feature', 'Ranges'], rows }]
    : []
}

export function inDataOrder({ features }: Statistics): Feature[] {
  return features.toSorted((a, b) => a.index - b.index)
}

/** The differences between a feature's commonest values, with similar ones side by side. */
function differenceViews(feature: Feature, memory: Omit<Memory, 'rules'>): View[] {
  const wording = wordingOf(feature)
  if (!wording) return []
  const { totals } = feature.table
  const between = differenceIn(feature, memory)
  const occurring = [...totals.keys()].filter((value) => totals[value] > 0)
  const values = chained(
    occurring.toSorted((a, b) => totals[b] - totals[a]).slice(0, MOST_VALUES),
    between,
  )
  const cut =
    values.length < occurring.length
      ? ` These are the ${values.length} commonest of ${occurring.length} values.`
      : ''
  return [
    {
      kind: 'heat-map',
      title: `Value differences: ${feature.name}`,
      note: wording.note + cut,
      measure: wording.measure,
      labels: values.map((value) => shown(feature.values[value])),
      cells: values.map((first) => values.map((second) => between(first, second))),
    },
  ]
}

function differenceIn(feature: Feature, memory: Omit<Memory, 'rules'>): Differing['between'] {
  const options = { ...memory.differences, squared: false }
  const metric = makeMetric(feature, feature, options, memory.featureTable)
  return (first, second) => {
    metric.aim(first, NONE)
    return metric.to(second)
  }
}

function wordingOf({ metric, own }: Feature): { measure: string; note: string } | undefined {
  if (own) return { measure: 'Distance', note: 'Your own distances are among these.' }
  if (metric === 'phonological')
    return {
      measure: 'Distance',
      note: 'Segments that share more phonological features are nearer.',
    }
  if (!isDivergence(metric)) return undefined
  return {
    measure: METRIC_NAMES[metric],
    note: 'Values that predict the same classes differ by 0.',
  }
}

/** Starts with the first value, and goes on each time to the nearest that is left. */
function chained([first, ...left]: number[], between: (a: number, b: number) => number): number[] {
  if (left.length === 0) return [first]
  return [
    first,
    ...chained(
      left.toSorted((a, b) => between(first, a) - between(first, b)),
      between,
    ),
  ]
}
