import { classWeights, ROUNDING, type Training } from '../training'
import type { Candidate } from './candidates'

/**
 * Puts next the set with the fewest false positives among the instances that are still uncovered.
 * Of equals the earlier comes first. Gives the rules, and the instances that none of them covers.
 */
export function orderSets(
  { labels, weights, rows }: Training,
  sets: readonly (readonly Candidate[])[],
): { rules: Candidate[]; uncovered: Int32Array } {
  const isCovered = new Uint8Array(labels.length)
  const waiting = sets
    .filter((rules) => rules.length > 0)
    .map((rules) => {
      const covered = rowsOfAny(rules, isCovered)
      return { rules, covered, wrong: covered.filter((row) => labels[row] !== rules[0].label) }
    })
  const ordered: (readonly Candidate[])[] = []
  while (waiting.length > 0) {
    const falsePositives = waiting.map(({ wrong }) => {
      let sum = 0
      for (let at = 0; at < wrong.length; at++) if (!isCovered[wrong[at]]) sum += weights[wrong[at]]
      return sum
    })
    const fewest = Math.min(...falsePositives) + ROUNDING
    const [next] = waiting.splice(
      falsePositives.findIndex((count) => count <= fewest),
      1,
    )
    ordered.push(next.rules)
    for (const row of next.covered) isCovered[row] = 1
  }
  return { rules: ordered.flat(), uncovered: rows.filter((row) => !isCovered[row]) }
}

/** @param isListed Working space, which is all 0 before and after. */
function rowsOfAny(rules: readonly Candidate[], isListed: Uint8Array): number[] {
  const listed: number[] = []
  for (const { rows } of rules) {
    for (let at = 0; at < rows.length; at++) {
      if (isListed[rows[at]] === 0) listed.push(rows[at])
      isListed[rows[at]] = 1
    }
  }
  for (let at = 0; at < listed.length; at++) isListed[listed[at]] = 0
  return listed
}

/** The commonest class among the uncovered instances, then in training, then the first. */
export function defaultClass(training: Training, uncovered: Int32Array): number {
  const left = classWeights(training, uncovered)
  const all = classWeights(training, training.rows)
  return training.classOrder.reduce((best, label) => {
    const lead = left[label] - left[best]
    return (Math.abs(lead) > ROUNDING ? lead : all[label] - all[best]) > ROUNDING ? label : best
  })
}

/** Again and again, removes the first rule without which the list makes fewer training errors. */
export function withoutHarmful(
  { labels, weights }: Training,
  rules: readonly Candidate[],
  otherwise: number,
): Candidate[] {
  const applying = Array.from(labels, (): number[] => [])
  rules.forEach(({ rows }, rule) => rows.forEach((row) => applying[row].push(rule)))

  /** For each rule, the instances that it wins less those that it loses, against the next to apply. */
  const balances = new Float64Array(rules.length)
  function count(row: number, sign: number): void {
    const places = applying[row]
    if (places.length === 0) return
    const next = places.length > 1 ? rules[places[1]].label : otherwise
    const won = Number(rules[places[0]].label === labels[row]) - Number(next === labels[row])
    balances[places[0]] += sign * won * weights[row]
  }
  labels.forEach((_, row) => count(row, 1))

  const removed = new Set<number>()
  const findHarmful = (): number =>
    balances.findIndex((balance, rule) => balance < -ROUNDING && !removed.has(rule))
  for (let rule = findHarmful(); rule >= 0; rule = findHarmful()) {
    removed.add(rule)
    for (const row of rules[rule].rows) {
      count(row, -1)
      applying[row].splice(applying[row].indexOf(rule), 1)
      count(row, 1)
    }
  }
  return rules.filter((_, rule) => !removed.has(rule))
}
