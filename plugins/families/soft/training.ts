import type { Context, Labelled, SettingsOf } from '../../../src/sdk'
import { gatherStatistics, numericMetrics } from '../../library/features'
import type { famblSettings } from '../settings'
import { MOST_FEATURES } from './bounds'
import { codedOf, typesOf } from './coding'
import { countFamilies } from './families'
import { firstGuess, fitWeights } from './fitting'
import type { SoftModel } from './model'
import { splitFamilies } from './splitting'
import { trialsOf } from './trials'
import { weightOf } from './vote'

/** At each stage there is at most one family for this many instance types. */
const TYPES_IN_A_FAMILY = [256, 32, 4]
/** However few the types, the last stage may have this many families. */
const FEW_FAMILIES = 32

/** Splits the classes ever further, fits the vote to each stage, and keeps the stage that does best. */
export function trainSoft(
  data: Labelled,
  settings: SettingsOf<typeof famblSettings>,
  context: Context,
): SoftModel {
  if (data.features.length > MOST_FEATURES)
    throw new Error(`soft families take at most ${MOST_FEATURES} features.`)
  const featureMetrics = settings.numbers === 'amounts' ? numericMetrics(data) : {}
  const statistics = gatherStatistics(data, { ...settings, featureMetrics }, context)
  const features = statistics.features.map(({ index, metric }) =>
    codedOf(data.features[index], metric === 'numeric'),
  )
  const types = typesOf(features, data)
  const guess = firstGuess(statistics.features.map(({ gainRatio }) => gainRatio))

  const limits = TYPES_IN_A_FAMILY.map((share) => Math.floor(types.size / share))
  limits.push(Math.max(FEW_FAMILIES, limits.pop() ?? 0))
  let latest = guess
  const stages = limits.map((limit, stage) => {
    context.progress((stage / limits.length) ** 2)
    const heaviness = latest.matches.map((_, feature) => weightOf(latest, feature))
    const partition = splitFamilies(types, features, heaviness, limit)
    const families = countFamilies(types, features, partition)
    const trials = trialsOf(families, latest, types, partition)
    const { weights, losses } = fitWeights(families, trials, latest, guess)
    latest = weights
    return { partition, families, weights, losses }
  })

  // The stages are compared on the rows that all of them tried.
  const tried = Math.min(...stages.map(({ losses }) => losses.length))
  const reports = stages.map(({ families, losses }) => ({
    families: families.labels.length,
    storedValues: families.codes.length,
    loss: losses.slice(0, tried).reduce((sum, loss) => sum + loss, 0) / tried,
  }))
  const least = Math.min(...reports.map(({ loss }) => loss))
  const { families, weights } = stages[reports.findIndex(({ loss }) => loss === least)]
  const { classes, frequencies } = statistics
  return {
    ...{ method: 'soft', ...families, classes, frequencies, weights },
    stages: reports,
    types: types.size,
  }
}
