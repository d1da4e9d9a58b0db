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

/**
 * Rules of all classes in one list, so that an exception comes before the broad rule that it limits.
 * Those that do harm go first, since they can hide what a later rule is needed for.
 */
export function rankedList(
  training: Training,
  candidates: readonly Candidate[],
  otherwise: number,
): Candidate[] {
  const risk = ({ counts: { errors, total } }: Candidate): number => (errors + 0.5) / (total + 1)
  const ranked = candidates.toSorted((a, b) => risk(a) - risk(b))
  const harmless = withoutHarmful(training, ranked, otherwise)
  return withoutRulesBelow(ROUNDING, training, harmless, otherwise)
}

/** Again and again, removes the first rule without which the list makes fewer training errors. */
export function withoutHarmful(
  training: Training,
  rules: readonly Candidate[],
  otherwise: number,
): Candidate[] {
  return withoutRulesBelow(-ROUNDING, training, rules, otherwise)
}

/** Again and again, removes the first rule that saves the list fewer training errors than `least`. */
function withoutRulesBelow(
  least: number,
  { labels, weights }: Training,
  rules: readonly Candidate[],
  otherwise: number,
): Candidate[] {
  const applying = Array.from(labels, (): number[] => [])
  rules.forEach(({ rows }, rule) => rows.forEach((row) => applying[row].push(rule)))

  /** For each rule, the instances that it wins less those that it loses, against the next to apply. */
  const balances = new Float64Array(rules.length)
  /** No rule before this one is left to remove. */
  let sound = 0
  function count(row: number, sign: number): void {
    const places = applying[row]
    if (places.length === 0) return
    const next = places.length > 1 ? rules[places[1]].label : otherwise
    const won = Number(rules[places[0]].label === labels[row]) - Number(next === labels[row])
    balances[places[0]] += sign * won * weights[row]
    sound = Math.min(sound, places[0])
  }
  labels.forEach((_, row) => count(row, 1))

  const isRemoved = new Uint8Array(rules.length)
  while (sound < rules.length) {
    const place = sound++
    if (isRemoved[place] || balances[place] >= least) continue
    isRemoved[place] = 1
    for (const row of rules[place].rows) {
      count(row, -1)
      applying[row].splice(applying[row].indexOf(place), 1)
      count(row, 1)
    }
  }
  return rules.filter((_, place) => !isRemoved[place])
}
