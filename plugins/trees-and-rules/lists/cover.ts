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

/** Gives the fit of no rules to some rows, for any class. */
export function emptyFits(
  { labels, weights }: Pick<Training, 'labels' | 'weights'>,
  classCount: number,
  rows: Int32Array,
): (label: number) => Fit {
  const sums = new Float64Array(classCount)
  let uncovered = 0
  for (let at = 0; at < rows.length; at++) {
    uncovered += weights[rows[at]]
    sums[labels[rows[at]]] += weights[rows[at]]
  }
  return (label) => ({ covered: 0, uncovered, falsePositives: 0, falseNegatives: sums[label] ?? 0 })
}

/** A fit after some weight is covered or uncovered, of which `right` is the class's own. */
export function stepped(fit: Fit, step: Step, all: number, right: number): Fit {
  return {
    covered: fit.covered + step * all,
    uncovered: fit.uncovered - step * all,
    falsePositives: fit.falsePositives + step * (all - right),
    falseNegatives: fit.falseNegatives - step * right,
  }
}

/** Keeps the fit of a changing set of rules, at the cost of one rule's rows for each change. */
export class Cover {
  /** How many of the rules cover each row. */
  private readonly times: Int32Array

  /** @param fit That of no rules, on the rows of which every rule's rows are a part. */
  constructor(
    private readonly training: Pick<Training, 'labels' | 'weights'>,
    private readonly label: number,
    public fit: Fit,
  ) {
    this.times = new Int32Array(training.labels.length)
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
    return stepped(fit, step, all, right)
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
