import { phoneticColumns } from '../../src/sdk'
import type { Column, Context, FeatureTable, Labelled } from '../../src/sdk'
import { matrixFor, type OwnDistances } from './metrics/matrix'
import { noteUnknownSegments } from './metrics/phonological'
import type { MatrixSettings, Metric, MetricSettings, WeightSettings } from './settings'
import { someOf } from './shown'
import { Bins } from './weights/bins'
import { tabulate, type ClassTable } from './weights/class-table'
import { measure } from './weights/measures'

/** `amount` is no choice of the user's: it is what `numbers=amounts` gives a column of numbers. */
export type FeatureMetricName = Metric | 'amount'

/** What training has learned of one feature. */
export interface Feature {
  /** Its place among the features of the data. */
  readonly index: number
  readonly name: string
  readonly values: readonly string[]
  readonly numbers: Float64Array
  readonly metric: Exclude<FeatureMetricName, 'ignore'>
  readonly table: ClassTable
  readonly weight: number
  readonly gainRatio: number
  /** The user's distances, which come before those of `metric`. */
  readonly own?: OwnDistances
}

/** The features that are not ignored, and the classes. */
export interface Statistics {
  readonly features: readonly Feature[]
  readonly classes: readonly string[]
  /** How often each class occurs. */
  readonly frequencies: Int32Array
  /** The user's phonological features, if the data had any. */
  readonly featureTable?: FeatureTable
}

export type FeatureSettings = WeightSettings &
  Partial<MatrixSettings> &
  Pick<MetricSettings, 'metric'> & {
    readonly featureMetrics: Readonly<Record<string, FeatureMetricName>>
  }

/** Settles each feature's metric and weight. The features stay in the order of the data. */
export function gatherStatistics(
  data: Labelled,
  settings: FeatureSettings,
  context: Context,
  tableOf = (column: Column): ClassTable => tabulate(column, data.classes),
): Statistics {
  const { weighting, bins } = settings
  const { featureTable } = data
  const featureMetrics = { ...spelledMetrics(data, settings, context), ...settings.featureMetrics }
  const frequencies = tabulate(data.classes, data.classes).totals
  const features = data.features.flatMap((column, index): Feature[] => {
    const chosen = metricOf(column, { ...settings, featureMetrics }, context)
    if (chosen === 'ignore') return []
    const own = matrixFor(column, settings, context)
    const metric = own && isBySize(chosen) ? 'overlap' : chosen
    const { name, values, numbers } = column
    const table = tableOf(column)
    const weighed = isBySize(metric)
      ? new Bins(table, numbers, frequencies.length, bins).tabulate()
      : table
    const gainRatio = measure('gain-ratio', weighed, frequencies)
    const weight =
      weighting === 'none'
        ? 1
        : weighting === 'own'
          ? ownWeight(name, settings)
          : weighting === 'gain-ratio'
            ? gainRatio
            : measure(weighting, weighed, frequencies)
    return [{ index, name, values, numbers, metric, table, weight, gainRatio, ...(own && { own }) }]
  })
  if (features.length === 0) throw new Error('every feature is ignored.')
  noteUnknownSegments({ features, featureTable }, features, context)
  return {
    features,
    classes: data.classes.values,
    frequencies,
    ...(featureTable && { featureTable }),
  }
}

/** Where phonological features are asked for at large, the columns that hold no sounds get overlap. */
function spelledMetrics(
  { features, featureTable }: Labelled,
  { metric, featureMetrics }: FeatureSettings,
  context: Context,
): Record<string, 'overlap'> {
  if (metric !== 'phonological') return {}
  const phonetic = phoneticColumns(features, featureTable)
  const others = features
    .filter((column) => !phonetic.includes(column) && !Object.hasOwn(featureMetrics, column.name))
    .map(({ name }) => name)
  if (others.length > 0) {
    context.note(
      `These features do not look like IPA, so they are compared by overlap: ${someOf(others)}. If one holds sounds, give it phonological features as its own distance.`,
    )
  }
  return Object.fromEntries(others.map((name) => [name, 'overlap']))
}

export function isBySize(metric: FeatureMetricName): boolean {
  return metric === 'numeric' || metric === 'amount'
}

/** The heaviest first; equals keep their order. */
export function byWeight<One extends Pick<Feature, 'weight'>>(features: readonly One[]): One[] {
  return features.toSorted((a, b) => b.weight - a.weight)
}

/** The lowest and highest of some numbers, of which any NaN is passed over. */
export function extent(numbers: Float64Array): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity]
  for (const number of numbers) {
    if (number < low) low = number
    if (number > high) high = number
  }
  return [low, high]
}

/** Whether a column holds numbers, and more than one. */
export function hasRange({ numbers }: Column): boolean {
  const [low, high] = extent(numbers)
  return high > low
}

/** The `featureMetrics` that compare by size every feature that has a range of numbers. */
export function numericMetrics({ features }: Labelled): Record<string, 'numeric'> {
  return Object.fromEntries(features.filter(hasRange).map(({ name }) => [name, 'numeric']))
}

function metricOf(
  column: Column,
  { metric, featureMetrics }: FeatureSettings,
  context: Context,
): FeatureMetricName {
  const chosen = Object.hasOwn(featureMetrics, column.name) ? featureMetrics[column.name] : metric
  if (chosen !== 'numeric' || hasRange(column)) return chosen
  const fallback = metric === 'numeric' || metric === 'ignore' ? 'overlap' : metric
  const reason = column.type === 'numeric' ? 'is always the same number' : 'is not all numbers'
  context.note(`"${column.name}" ${reason}, so it is compared by ${fallback}.`)
  return fallback
}

function ownWeight(name: string, { featureWeights }: WeightSettings): number {
  if (Object.hasOwn(featureWeights, name)) return featureWeights[name]
  throw new Error(`it has your own weights, but none for "${name}".`)
}
