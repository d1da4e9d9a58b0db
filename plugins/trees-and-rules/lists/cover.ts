import type { Training } from '../training'

/** How the rules for one class do together, in weights of instances. */
export interface Fit {
  readonly covered: number
  readonly uncovered: number
  readonly falsePositives: number
  readonly falseNegatives: number
}

/** A rule joins the set or leaves it. */
export type Step = 1 | -1

/** Keeps the fit of a changing set of rules, at the cost of one rule's rows for each change. */
export class Cover {
  fit: Fit
  /** How many of the rules cover each row. */
  private readonly times: Int32Array

  /** @param rows Those of which every rule's rows are a part. */
  constructor(
    private readonly training: Pick<Training, 'labels' | 'weights'>,
    private readonly label: number,
    rows: Int32Array,
  ) {
    const { labels, weights } = training
    let [uncovered, falseNegatives] = [0, 0]
    for (let at = 0; at < rows.length; at++) {
      uncovered += weights[rows[at]]
      if (labels[rows[at]] === label) falseNegatives += weights[rows[at]]
    }
    this.fit = { covered: 0, uncovered, falsePositives: 0, falseNegatives }
    this.times = new Int32Array(labels.length)
  }

  /** What the fit would be if a rule with these rows took the step. */
  fitAfter(rows: Int32Array, step: Step): Fit {
    const { times, label, fit } = this
    const { labels, weights } = this.training
    const alone = step === 1 ? 0 : 1
    let all = 0
    let right = 0
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]
      if (times[row] !== alone) continue
      all += weights[row]
      if (labels[row] === label) right += weights[row]
    }
    return {
      covered: fit.covered + step * all,
      uncovered: fit.uncovered - step * all,
      falsePositives: fit.falsePositives + step * (all - right),
      falseNegatives: fit.falseNegatives - step * right,
    }
  }

  change(rows: Int32Array, step: Step, fit = this.fitAfter(rows, step)): void {
    const { times } = this
    this.fit = fit
    for (let at = 0; at < rows.length; at++) times[rows[at]] += step
  }

  /** Those of the rows that no rule covers. */
  uncovered(rows: Int32Array): Int32Array {
    const { times } = this
    const left = new Int32Array(rows.length)
    let size = 0
    for (let at = 0; at < rows.length; at++) if (times[rows[at]] === 0) left[size++] = rows[at]
    return left.subarray(0, size)
  }
}
