import type { Classifier, Labelled, SettingsOf } from '../../../src/sdk'
import { gatherStatistics, numericMetrics } from '../../library/features'
import { countCodes, EPSILON } from '../../library/votes'
import { Instances } from '../instances'
import { figure } from '../model'
import { nearestBox } from '../nearest-box'
import type { famblSettings } from '../settings'
import { listView, valueClassesOf, weightView } from '../views/model'
import { packedExamples } from '../views/shown'
import type { Wording } from '../views/wording'
import { byOccurrences, byVote, merge, type FamilySet } from './expressions'
import { Kin } from './kin'
import {
  gatherFamilies,
  mediansOf,
  NO_LIMITS,
  type Family,
  type Limits,
  type Phase,
} from './phases'
import { censusOf, reportView, type Report } from './report'

type Chosen = SettingsOf<typeof famblSettings>

interface Fambl extends FamilySet {
  readonly report: Report
  /** Whether the members of equally near families vote. */
  readonly votes?: true
}

const FAMILIES: Wording = {
  id: 'families',
  one: 'Family',
  many: 'Families',
  tie: 'the one whose members most often have the values of the item',
}

const COUNTING = nearestBox<Fambl>(byOccurrences, FAMILIES)
const VOTING = nearestBox<Fambl>(byVote, {
  ...FAMILIES,
  tie: 'one of the class that has most members in them',
})

/** Progress counts probing as this share of training. */
const PROBING = 0.3

/** FAMBL (Van den Bosch 1999): probes for the typical family, then extracts none that is larger. */
export const fambl: Classifier<Fambl, Chosen> = {
  train(data, settings, context) {
    const bySize = settings.numbers === 'amounts' && settings.metric !== 'ignore'
    const featureMetrics = { ...(bySize && numericMetrics(data)), ...settings.featureMetrics }
    const basis = {
      ...gatherStatistics(data, { ...settings, featureMetrics }, context),
      squared: false,
      missingGap: 1,
    }
    const instances = new Instances(basis, data)
    const kin = new Kin(instances, settings.boundaries === 'all')
    kin.penalties = penaltiesOf(kin, data, settings)
    const phase = (limits: Limits, start: number, end: number): Phase => ({
      limits,
      seedInMean: settings.seedInMean,
      random: () => context.random(),
      progress: (share) => context.progress(start + share * (end - start)),
    })

    const probed = gatherFamilies(kin, phase(NO_LIMITS, 0, PROBING))
    const medians = mediansOf(probed)
    const extracted = gatherFamilies(kin, phase(medians, PROBING, 1))

    const report = {
      probed: censusOf(probed, instances, basis.frequencies),
      extracted: censusOf(extracted, instances, basis.frequencies),
      medianK: medians.k,
      medianDistance: medians.distance,
    }
    const kept = settings.families === 'probed' ? probed : extracted
    const model = { ...basis, ...expressed(kept, kin, basis.classes.length), report }
    return settings.ties === 'vote' ? { ...model, votes: true } : model
  },

  predict: (model, ...rest) => (model.votes ? VOTING : COUNTING).predict(model, ...rest),
  explain: (model, ...rest) => (model.votes ? VOTING : COUNTING).explain(model, ...rest),
  covered: COUNTING.covered,
  summarise: ({ labels, report }) => ({ size: labels.length, details: report }),
  views: (model) => [
    listView(model, FAMILIES),
    reportView(model.report),
    weightView(model),
    ...valueClassesOf(model, FAMILIES),
  ],
}

/** The largest instance weight over each type's own, which is the mean of its rows'. */
function penaltiesOf(kin: Kin, { weights }: Labelled, settings: Chosen): Float64Array | undefined {
  const { size, typeOf, counts } = kin.instances
  if (settings.instanceWeights === 'strength') return kin.strengths().map((share) => 1 / share)
  if (settings.instanceWeights === 'none' || !weights) return undefined
  const means = new Float64Array(size)
  weights.forEach((weight, row) => (means[typeOf[row]] += weight / counts[typeOf[row]]))
  const largest = means.reduce((most, weight) => Math.max(most, weight), 0)
  return means.map((weight) => (weight === largest ? 1 : 1 / Math.max(weight / largest, EPSILON)))
}

/** The families as expressions, largest first. A family's weight is the mean of its members'. */
function expressed(
  families: readonly Family[],
  { instances, penalties }: Kin,
  classCount: number,
): Omit<FamilySet, 'features' | 'classes' | 'frequencies' | 'squared' | 'missingGap'> {
  const entries = families
    .map((family) => ({ family, expression: merge(family.members, instances) }))
    .sort((a, b) => b.expression.members - a.expression.members)
  const labels = Int32Array.from(entries, ({ family }) => instances.labels[family.members[0]])
  const members = figure(entries, ({ expression }) => expression.members)
  const weights =
    penalties &&
    figure(entries, ({ family, expression }) => {
      const weigh = (sum: number, type: number): number =>
        sum + instances.counts[type] / penalties[type]
      return family.members.reduce(weigh, 0) / expression.members
    })
  const firstRows = instances.firstRows()
  return {
    boxes: entries.map(({ expression }) => expression.box),
    labels,
    members,
    occurrences: entries.map(({ expression }) => expression.occurrences),
    examples: packedExamples(entries, ({ family }, most) =>
      family.members.slice(0, most).map((type) => firstRows[type]),
    ),
    familyCounts: countCodes(labels, classCount),
    ...(weights && { penalties: weights.map((weight) => 1 / weight) }),
    figures: {
      Members: members,
      'Instance types': figure(entries, ({ family }) => family.members.length),
      'Distances (k)': figure(entries, ({ family }) => family.k),
      'Mean distance': figure(entries, ({ family }) => family.distance),
      ...(weights && { Weight: weights }),
    },
  }
}
