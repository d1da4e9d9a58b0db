import type { Context, Labelled } from '../../../src/sdk'
import { mergeColumns } from '../../library/exemplars'
import { gatherStatistics } from '../../library/features'
import { numbersOf } from '../../library/outcomes'
import { withAmounts, type Memory } from '../memory'
import type { Ib1Settings } from '../settings'
import { asClasses, quartilesOf } from './quartiles'

/**
 * Instances with numeric answers. Those with the same features and exemplar weight are one exemplar,
 * and the `classes` are the ranges of the answer.
 */
export interface NumberMemory extends Omit<Memory, 'rules'> {
  /** The sum of the answers of each exemplar's instances. */
  readonly sums: Float64Array
  /** The least and the greatest answer. */
  readonly extremes: readonly [least: number, greatest: number]
  readonly settings: Ib1Settings
}

/** A memory, and what it needs to leave any of its training rows out. */
export interface Stored {
  readonly memory: NumberMemory
  /** For each row: its exemplar, its answer, and that answer's range. */
  readonly exemplarOf: Int32Array
  readonly answers: Float64Array
  readonly ranges: Int32Array
}

/** @param cuts Where the answers are cut into ranges, if not at their quartiles. */
export function store(
  data: Labelled,
  settings: Ib1Settings,
  context: Context,
  cuts?: readonly number[],
): Stored {
  const { weighting, bins, threshold, sloppy } = settings
  const answers = numbersOf(data)
  const sorted = answers.toSorted()
  const classes = asClasses(answers, cuts ?? quartilesOf(sorted))
  const statistics = gatherStatistics({ ...data, classes }, withAmounts(data, settings), context)
  const { features } = statistics

  const weights = settings.exemplarWeights ? data.weights : undefined
  const distinct = [...new Set(weights)]
  const codeOf = new Map(distinct.map((weight, code) => [weight, code]))
  const { exemplars, exemplarOf } = mergeColumns(
    features.map(({ index }) => data.features[index].codes),
    weights && Int32Array.from(weights, (weight) => codeOf.get(weight) ?? 0),
  )
  const sums = new Float64Array(exemplars.size)
  answers.forEach((answer, row) => (sums[exemplarOf[row]] += answer))

  const memory: NumberMemory = {
    ...statistics,
    exemplars,
    exemplarOf,
    sums,
    extremes: [sorted[0], sorted[sorted.length - 1]],
    ...(weights && {
      exemplarWeights: Float64Array.from(exemplars.labels, (code) => distinct[code]),
    }),
    weighting: { weighting, bins },
    differences: { threshold, squared: false, sloppy },
    settings,
  }
  return { memory, exemplarOf, answers, ranges: classes.codes }
}
