import type { Context, Labelled, SettingsOf } from '../../../src/sdk'
import { gatherStatistics, numericMetrics } from '../../library/features'
import { firstNumbers } from '../../library/splitter'
import type { famblSettings } from '../settings'
import { packedExamples } from '../views/shown'
import { MOST_FEATURES } from './bounds'
import { codedOf, typesOf, type Types } from './coding'
import { countFamilies, type Families } from './families'
import { firstGuess, fitWeights } from './fitting'
import type { SoftModel, Stage } from './model'
import { splitFamilies, type Partition } from './splitting'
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

  const [coarse, middling, fine] = TYPES_IN_A_FAMILY.map((each) => Math.floor(types.size / each))
  const limits = [coarse, middling, Math.max(fine, FEW_FAMILIES)]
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

  const reports = reportsOn(stages)
  const least = Math.min(...reports.map(({ loss }) => loss))
  const kept = reports.findIndex(({ loss }) => loss === least)
  const { families, weights, partition } = stages[kept]
  return {
    ...statistics,
    ...families,
    method: 'soft',
    weights,
    stages: reports,
    kept,
    types: types.size,
    examples: examplesOf(partition, types),
  }
}

/** The stages are compared on the rows that all of them tried. */
function reportsOn(stages: readonly { families: Families; losses: number[] }[]): Stage[] {
  const tried = Math.min(...stages.map(({ losses }) => losses.length))
  return stages.map(({ families, losses }) => ({
    families: families.labels.length,
    storedValues: families.codes.length,
    loss: losses.slice(0, tried).reduce((sum, loss) => sum + loss, 0) / tried,
  }))
}

function examplesOf({ order, starts }: Partition, { size, rows, typeOf }: Types): Int32Array {
  const firstRows = new Int32Array(size)
  for (let at = rows.length - 1; at >= 0; at--) firstRows[typeOf[at]] = rows[at]
  return packedExamples([...firstNumbers(starts.length - 1)], (family, most) => {
    const end = Math.min(starts[family] + most, starts[family + 1])
    return [...order.subarray(starts[family], end)].map((type) => firstRows[type])
  })
}
