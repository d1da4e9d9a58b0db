// The steps of C4.5's rules, written with no thought for speed, as the judge of the real ones.
import {
  best,
  cellFor,
  classOf,
  covers,
  distinct,
  entropy,
  pathsOf,
  pessimism,
  plainTree,
  sum,
  TINY,
} from './plain-trees'

/** The rules that the leaves of the unpruned tree generalise to. */
export function plainCandidates(rows: string[][]) {
  const share = (outcome) =>
    (rows.filter((row) => classOf(row) === outcome).length + 1) / (rows.length + 2)
  function judge(conditions, outcome) {
    const covered = rows.filter((row) => covers({ conditions }, row))
    const errors = covered.filter((row) => classOf(row) !== outcome).length
    const rate =
      covered.length > 0 ? pessimism(covered.length, errors) / covered.length : 1 - share(outcome)
    return { conditions, outcome, rate, observed: errors / covered.length }
  }
  function generalise(rule) {
    const shorter = rule.conditions.map((_, at) =>
      judge(rule.conditions.toSpliced(at, 1), rule.outcome),
    )
    return shorter.some(({ rate, observed }) => rate <= rule.rate || observed <= rule.observed)
      ? generalise(best(shorter.toReversed(), ({ rate }) => -rate))
      : rule
  }
  const rules = pathsOf(plainTree(rows, false))
    .filter(({ node }) => !node.conditions && node.weight >= 1 - TINY)
    .map(({ path, node }) => generalise(judge(path, node.label)))
    .filter(
      ({ conditions, outcome, rate }) =>
        conditions.length > 0 && rate <= 0.7 && rate < 1 - share(outcome),
    )
  return [...new Map(rules.map((rule) => [nameOf(rule), rule])).values()]
}

/** Exception bits + half the theory bits, for rules that test symbols. */
export function plainLength(rows: string[][], rules, outcome: string) {
  const logFactorial = (count) => (count > 1 ? Math.log2(count) + logFactorial(count - 1) : 0)
  const choose = (side, isWrong) => {
    const wrong = side.filter(isWrong).length
    return logFactorial(side.length) - logFactorial(wrong) - logFactorial(side.length - wrong)
  }
  const valueBits = rows[0].slice(1).map((_, at) => {
    const cells = rows.map((row) => row[at]).filter(Boolean)
    return entropy(distinct(cells).map((value) => cells.filter((cell) => cell === value).length))
  })
  const bitsOf = ({ conditions }) =>
    sum(conditions.map((condition) => entropy(valueBits) + cellFor(condition, valueBits))) +
    Math.log2(conditions.length) -
    logFactorial(conditions.length)
  const isCovered = (row) => rules.some((rule) => covers(rule, row))
  return (
    choose(rows.filter(isCovered), (row) => classOf(row) !== outcome) +
    choose(
      rows.filter((row) => !isCovered(row)),
      (row) => classOf(row) === outcome,
    ) +
    (sum(rules.map(bitsOf)) - logFactorial(rules.length)) / 2
  )
}

export function nameOf({ conditions, outcome }) {
  return `${conditions
    .map((condition) => Object.values(condition).join('='))
    .sort()
    .join(' ')} → ${outcome}`
}
