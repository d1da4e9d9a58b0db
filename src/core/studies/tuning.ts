// Progressive sampling after Van den Bosch (2004), with the fixed cuts of successive halving
// (Jamieson and Talwalkar 2016). It is given a fold's training rows, and nothing of its test rows.
import type { Dataset } from '../data/dataset'
import { InputError } from '../errors'
import type { Random } from '../random'
import { samplerOf, type Division } from '../splits/dealing'
import { groupsOf, type Grouping } from '../splits/groups'
import { INNER_FOLDS, innerFolds } from '../splits/inner-folds'

/** The first round's rows. Up to this many, there is no other round. */
const FIRST_SAMPLE = 1000
/** The last round uses as many inner folds as it takes to test this many rows, and earlier ones fewer. */
const ENOUGH_TESTED = 2000
/** One candidate in so many goes on to the next round. */
const CUT = 3

export interface Contest<Candidate> {
  readonly dataset: Dataset
  readonly rows: Int32Array
  readonly grouping: Grouping
  readonly candidates: readonly Candidate[]
  readonly random: Random
  /** For each division: each candidate's summed loss on the test rows, negated, once it is trained on the others. */
  readonly score: (
    candidates: readonly Candidate[],
    divisions: readonly Division[],
    progress: (share: number) => void,
  ) => number[][]
  readonly progress: (share: number) => void
}

/** The candidate with the least loss. A tie goes to the one that was listed first. */
export function tune<Candidate>(contest: Contest<Candidate>): Candidate {
  const { dataset, rows, grouping, candidates, random, score, progress } = contest
  const folds = innerFolds(dataset, rows, grouping, random).map(({ train, test }) => ({
    train: samplerOf(dataset, train, random),
    test: samplerOf(dataset, test, random),
  }))
  if (folds.length === 0) {
    const unit = groupsOf(dataset, grouping, rows) ? 'group' : 'row'
    const cause = `a training part has only one ${unit}, so nothing can be tuned on it.`
    throw new InputError(cause, dataset)
  }
  const shares = sharesOfRounds(rows.length, candidates.length)

  let left = [...candidates.keys()]
  for (const [round, share] of shares.entries()) {
    const needed = foldsNeeded(shares, round, rows.length, folds.length)
    const totals = candidates.map(() => 0)
    const byFold = score(
      left.map((one) => candidates[one]),
      folds.slice(0, needed).map(({ train, test }) => ({ train: train(share), test: test(share) })),
      (done) => progress((round + done) / shares.length),
    )
    for (const scores of byFold) left.forEach((one, at) => (totals[one] += scores[at]))
    left = left
      .sort((a, b) => totals[b] - totals[a] || a - b)
      .slice(0, Math.ceil(left.length / CUT))
  }
  return candidates[left[0]]
}

/** The work of each round: so many candidates on so many inner folds, of so many rows. */
export function trialsOfTuning(
  rows: number,
  candidates: number,
): { candidates: number; folds: number; train: number; test: number }[] {
  return sharesOfRounds(rows, candidates).map((share, round, shares) => {
    const test = (share * rows) / INNER_FOLDS
    return {
      candidates: Math.ceil(candidates / CUT ** round),
      folds: Math.min(INNER_FOLDS, foldsNeeded(shares, round, rows, INNER_FOLDS)),
      train: share * rows - test,
      test,
    }
  })
}

function foldsNeeded(
  shares: readonly number[],
  round: number,
  rows: number,
  folds: number,
): number {
  const enough = (ENOUGH_TESTED * (round + 1)) / shares.length
  return Math.ceil((enough * folds) / (shares[round] * rows))
}

/** They grow by a constant factor, and the last round has all the rows. */
function sharesOfRounds(rows: number, candidates: number): number[] {
  let rounds = 1
  while (rows > FIRST_SAMPLE && CUT ** rounds < candidates) rounds++
  return Array.from({ length: rounds }, (_, round) =>
    round === rounds - 1 ? 1 : (FIRST_SAMPLE / rows) ** (1 - round / (rounds - 1)),
  )
}
