import { Cover, emptyFits, type Fit, type Step } from '../lists/cover'
import type { Term } from '../terms'
import { ROUNDING, type Training } from '../training'
import { exceptionBits, possibleTerms, ruleBits } from './description'
import { ALL, type Remainder } from './remainder'

export interface GrownRule {
  readonly terms: readonly Term[]
  /** Those that it covers among the rows of its theory. */
  readonly rows: Int32Array
  readonly bits: number
}

/** The rules for one class, with the length of the description that they give of some rows. */
export class Theory {
  readonly rules: GrownRule[] = []
  readonly cover: Cover
  readonly emptyFit: Fit
  private readonly possible: number
  /** The class's share of the rows, which is the expected share of false positives in the errors. */
  private readonly share: number
  private sumOfBits = 0

  constructor(
    training: Training,
    readonly label: number,
    readonly rows: Int32Array,
  ) {
    this.emptyFit = emptyFits(training, training.classes.length, rows)(label)
    this.cover = new Cover(training, label, this.emptyFit)
    this.possible = possibleTerms(training)
    this.share = this.cover.fit.falseNegatives / this.cover.fit.uncovered
  }

  get length(): number {
    return this.sumOfBits + exceptionBits(this.cover.fit, this.share)
  }

  /** @param remainder Any that began with the rows of this theory. */
  ruleFrom(terms: readonly Term[], remainder: Remainder): GrownRule {
    const rows = remainder.rowsWhere(terms, ALL)
    return { terms, rows, bits: ruleBits(terms.length, this.possible) }
  }

  add(rule: GrownRule): void {
    this.rules.push(rule)
    this.count(rule, 1)
  }

  replace(place: number, rule: GrownRule): void {
    this.count(this.rules[place], -1)
    this.rules[place] = rule
    this.count(rule, 1)
  }

  /** From the last rule back, deletes each that lengthens the description. */
  compress(): void {
    for (const rule of this.uncountNeedless(0)) this.rules.splice(this.rules.indexOf(rule), 1)
  }

  /** The length that compressing the rules from place `first` on would leave. */
  compressedLength(first: number): number {
    const needless = this.uncountNeedless(first)
    const { length } = this
    for (const rule of needless) this.count(rule, 1)
    return length
  }

  private uncountNeedless(first: number): GrownRule[] {
    return this.rules
      .slice(first)
      .reverse()
      .filter((rule) => {
        const fit = this.cover.fitAfter(rule.rows, -1)
        const without = this.sumOfBits - rule.bits + exceptionBits(fit, this.share)
        const isNeedless = without < this.length + ROUNDING
        if (isNeedless) this.count(rule, -1)
        return isNeedless
      })
  }

  private count(rule: GrownRule, step: Step): void {
    this.cover.change(rule.rows, step)
    this.sumOfBits += step * rule.bits
  }
}
