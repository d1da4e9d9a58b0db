import type { Subset } from './subset'

/** A description is shorter only if it saves this many bits, so that rounding decides nothing. */
const SAVING = 1e-6

/** The temperature K, in bits: from where most rules come and go freely to where none does. */
const HOTTEST = 50
const COLDEST = 0.05
const COOLING = 0.9
const TRIES_FOR_EACH_RULE = 4
const FEWEST_TRIES = 300

/** Remembers the shortest description that a subset has given. Of equals it keeps the first. */
class Shortest {
  private readonly chosen: Uint8Array
  private length: number

  constructor(private readonly subset: Subset) {
    this.chosen = subset.chosen.slice()
    this.length = subset.length
  }

  notice(): void {
    if (this.subset.length > this.length - SAVING) return
    this.chosen.set(this.subset.chosen)
    this.length = this.subset.length
  }

  restore(): void {
    this.subset.become(this.chosen)
  }
}

/** Visits every subset by flipping one rule at a time, in the order of a Gray code. */
export function searchAll(subset: Subset): void {
  const shortest = new Shortest(subset)
  for (let visit = 1; visit < 2 ** subset.chosen.length; visit++) {
    subset.flip(31 - Math.clz32(visit & -visit))
    shortest.notice()
  }
  shortest.restore()
}

/** The better of a descent from no rules and a descent from all. */
export function searchGreedily(subset: Subset): void {
  descend(subset)
  const shortest = new Shortest(subset)
  subset.become(subset.chosen.map(() => 1))
  descend(subset)
  shortest.notice()
  shortest.restore()
}

/**
 * Flips random rules, accepting a rise of d bits with probability e^(−d/K), while K falls.
 * Gives the length after each temperature, and last that of the result.
 */
export function anneal(subset: Subset, random: () => number): number[] {
  const rules = subset.chosen.length
  const tries = Math.max(FEWEST_TRIES, TRIES_FOR_EACH_RULE * rules)
  const shortest = new Shortest(subset)
  const curve = [subset.length]
  for (let temperature = HOTTEST; temperature > COLDEST; temperature *= COOLING) {
    for (let tried = 0; tried < tries; tried++) {
      const rule = Math.floor(random() * rules)
      if (subset.flip(rule, -temperature * Math.log(random()))) shortest.notice()
    }
    curve.push(subset.length)
  }
  shortest.restore()
  descend(subset)
  return [...curve, subset.length]
}

/** Goes through the rules, making each flip that shortens the description, until none does. */
function descend(subset: Subset): void {
  const rules = subset.chosen.length
  for (let rule = 0, refused = 0; refused < rules; rule = (rule + 1) % rules)
    refused = subset.flip(rule, -SAVING) ? 0 : refused + 1
}
