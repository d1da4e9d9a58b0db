import type { Classifier, LineChartView, SettingsOf } from '../../../src/sdk'
import { firstInList } from '../classify'
import { edited, testedFigures } from '../editing'
import { Pooled } from '../hapaxes'
import { Instances } from '../instances'
import { basisOf, type OrderedModel } from '../model'
import { nearestBox } from '../nearest-box'
import { columnsOf, inPrecedence, withAccuracy } from '../precedence'
import type { riseSettings } from '../settings'
import type { BoxSpace } from '../space/box-space'
import { ranges, type Box } from '../space/sides'
import { editableListView } from '../views/model'
import type { Wording } from '../views/wording'
import { Contest } from './contest'

interface Rise extends OrderedModel {
  /** The leave-one-out accuracy at the start and after each cycle. */
  readonly accuracies: readonly number[]
}

const RULES: Wording = {
  id: 'rules',
  one: 'Rule',
  many: 'Rules',
  tie: 'the first in the list, which training sorts by Laplace accuracy',
}

const UNWEIGHTED = { weighting: 'none', featureWeights: {}, bins: 20 } as const
/** SVDM is MVDM without its factor of a half. */
const SVDM_SCALE = 2

/** RISE (Domingos 1996): every instance is a rule, which widens for as long as that does no harm. */
export const rise: Classifier<Rise, SettingsOf<typeof riseSettings>> = {
  ...nearestBox<Rise>(firstInList, RULES),

  train(data, { acceptance, leaveOut, ties, cycles, missingNumbers, ...values }, context) {
    const statistics = basisOf(data, 'mvdm', { ...UNWEIGHTED, ...values }, context)
    const features = statistics.features.map((feature) =>
      feature.metric === 'mvdm' ? { ...feature, weight: SVDM_SCALE } : feature,
    )
    const basis = { ...statistics, features, missingGap: missingNumbers === 'matching' ? 0 : 1 }
    const pooled = new Pooled(basis, data)
    const instances = new Instances(pooled.geometry, pooled.data)
    const contest = new Contest(instances, basis.frequencies, { leaveOut, ties })
    const widen = (box: Box, point: Box): Box => widened(box, point, instances.space)
    const leastGain = acceptance === 'gain' ? 1 : 0
    const accuracies = [contest.correct() / data.rows]

    for (let cycle = 0; cycle < cycles; cycle++) {
      instances.asSeen.forEach((seed, done) => {
        // The number of cycles is not known, so each counts as a third of what is left.
        if (done % 64 === 0)
          context.progress(1 - (2 / 3) ** cycle * (1 - done / instances.size / 3))
        const trial = contest.alive[seed] === 1 ? contest.try(seed, widen) : undefined
        if (trial && trial.gain >= leastGain) contest.accept(trial)
      })
      accuracies.push(contest.correct() / data.rows)
      if (accuracies[cycle + 1] <= accuracies[cycle]) break
    }

    const seeds = [...instances.asSeen].filter((seed) => contest.alive[seed] === 1)
    const firstRows = instances.firstRows()
    const rules = inPrecedence(
      seeds.map((seed) => ({ ...contest.rules[seed], seed: firstRows[seed] })),
      basis,
    )
    // A rule names only the hapaxes of its own class, so as it is written it covers no other.
    const records = rules.map((rule) =>
      pooled.namesHapax(rule.box) ? { ...rule, covered: rule.correct } : rule,
    )
    return withAccuracy({
      ...basis,
      ...columnsOf(rules, pooled),
      figures: testedFigures(records),
      accuracies,
    })
  },

  views: (model) => [editableListView(model, RULES), ...(model.written ? [] : [cyclesView(model)])],
  withRules: (model, list, data) => withAccuracy(edited(model, list, data, 'evidence')),
}

/** The least change that covers a point: differing symbols are dropped, and ranges stretch. */
function widened(box: Box, point: Box, { dimensions }: BoxSpace): Box {
  return dimensions.map(({ shape }, at) => {
    if (shape === ranges) return shape.join(box[at], point[at])
    return shape.holds(box[at], point[at]) ? box[at] : null
  })
}

function cyclesView({ accuracies }: Rise): LineChartView {
  return {
    kind: 'line-chart',
    title: 'Accuracy while learning',
    note: 'RISE stops after a cycle with no gain. It chose its rules by this figure, so expect less on new items.',
    along: 'Cycle',
    measure: 'Accuracy on the training data (%)',
    lines: [{ label: 'Leave-one-out', points: accuracies.map((share, at) => [at, 100 * share]) }],
  }
}
