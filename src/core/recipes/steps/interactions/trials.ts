// Which candidates help the job's own learner, on held-out rows of the training part.
import type { Column } from '../../../../sdk'
import { range } from '../../../data/column'
import type { Dataset } from '../../../data/dataset'
import { deviation, mean, sum } from '../../../data/tally'
import { outcomeNamed } from '../../../outcomes'
import type { Random } from '../../../random'
import { samplerOf, type Division } from '../../../splits/dealing'
import { INNER_FOLDS, innerFolds } from '../../../splits/inner-folds'
import { cutParts } from '../../../splits/parts'
import type { Judge, Trials } from '../../step'
import type { Candidate } from './candidates'
import { columnOf, withColumns } from './joints'

/** Inner folds are used until they test this many rows. */
const ENOUGH_TESTED = 20_000
/** A trial trains on a sample of no more rows than this. */
const MOST_TRAINED = 30_000
/** The trials end once so many candidates in a row have not helped. */
const PATIENCE = 3
/** In standard errors: what the joint features must gain together. */
export const CLEAR_GAIN = 2

export interface Trial extends Candidate {
  /** What it changed the headline measure by, for the better, beside those that helped before it. Absent if the learner refused it. */
  readonly adds?: number
}

export interface Verdict {
  readonly learner: string
  /** How many held-out rows each trial tested. */
  readonly tested: number
  readonly isShare: boolean
  /** The headline measure without any joint feature. */
  readonly before: number
  readonly trials: readonly Trial[]
  /** Whether those that helped gained clearly enough, together, to be kept. */
  readonly isClear: boolean
}

/** Forward selection. It gives nothing if the learner cannot be tried on a part of these rows. */
export function tryCandidates(
  training: Dataset,
  candidates: readonly Candidate[],
  judge: Judge,
  random: Random,
): Verdict | undefined {
  const outcome = outcomeNamed(training.provenance?.outcome)
  const { scoreOf, fromMean, higherIsBetter, isShare = false } = outcome.headline
  const measure = (losses: readonly number[]): number => fromMean(mean(losses.map(scoreOf)))
  const lossesWith = (added: readonly Column[], divisions: readonly Division[]): Losses => {
    const dataset = withColumns(training, added)
    try {
      return divisions.flatMap(({ train, test }) => {
        const collector = outcome.collector(test.length)
        judge.predict(cutParts(dataset, train, test), collector)
        return [...outcome.losses(dataset, { test, result: collector.finish() })]
      })
    } catch {
      // A learner may refuse a feature of very many values. Any other fault shows in the job's own training.
      return undefined
    }
  }

  const { divisions, whole } = divided(training, judge, random)
  const plain = lossesWith([], divisions)
  if (!plain?.length) return undefined
  const helping: Column[] = []
  const trials: Trial[] = []
  let [best, misses] = [plain, 0]
  for (const candidate of candidates) {
    const column = columnOf(training, candidate)
    const losses = lossesWith([...helping, column], divisions)
    const adds = losses && (higherIsBetter ? 1 : -1) * (measure(losses) - measure(best))
    const trial = { ...candidate, ...(adds !== undefined && { adds }) }
    trials.push(trial)
    if (losses && helps(trial)) {
      helping.push(column)
      ;[best, misses] = [losses, 0]
    } else if (++misses === PATIENCE) break
  }

  // What helps on a sample need not help on all, so it must do so again there, on other rows.
  const isClear =
    gainsClearly(plain, best) &&
    (!whole || gainsClearly(lossesWith([], [whole]), lossesWith(helping, [whole])))
  const before = measure(plain)
  return { learner: judge.name, tested: plain.length, isShare, before, trials, isClear }
}

/** One for each held-out row, or nothing if the learner refuses the data. */
type Losses = readonly number[] | undefined

/** A gain of less than a millionth of a millionth is rounding. */
export function helps({ adds = 0 }: Trial): boolean {
  return adds > 1e-12
}

function gainsClearly(before: Losses, after: Losses): boolean {
  if (!before || !after) return false
  const gains = before.map((loss, row) => loss - after[row])
  return sum(gains) > CLEAR_GAIN * deviation(gains) * Math.sqrt(gains.length)
}

/** `whole` is a further inner fold, in full, where the trials have only samples. */
function divided(
  training: Dataset,
  { grouping }: Judge,
  random: Random,
): { divisions: Division[]; whole?: Division } {
  const folds = innerFolds(training, range(0, training.rows), grouping, random)
  const atMost = (most: number, rows: Int32Array): Int32Array =>
    rows.length > most ? samplerOf(training, rows, random)(most / rows.length) : rows
  const used = folds.slice(0, foldsNeeded(training.rows))
  const divisions = used.map(({ train, test }) => ({
    train: atMost(MOST_TRAINED, train),
    test: atMost(ENOUGH_TESTED, test),
  }))
  const isSampled = used.some(({ train }) => train.length > MOST_TRAINED)
  return { divisions, whole: isSampled ? folds.at(-1) : undefined }
}

function foldsNeeded(rows: number): number {
  return Math.min(INNER_FOLDS, Math.ceil((ENOUGH_TESTED * INNER_FOLDS) / rows))
}

/** The most work that so many candidates can take. */
export function workOfTrials(candidates: number, rows: number): Trials[] {
  const tested = rows / INNER_FOLDS
  const trained = rows - tested
  const sampled = {
    models: (candidates + 1) * foldsNeeded(rows),
    trained: Math.min(trained, MOST_TRAINED),
    tested: Math.min(tested, ENOUGH_TESTED),
  }
  return trained > MOST_TRAINED ? [sampled, { models: 2, trained, tested }] : [sampled]
}
