import { Cover, stepped, type Fit, type Step } from '../lists/cover'
import type { Training } from '../training'
import type { Candidate } from './candidates'
import { exceptionBits, ruleBits, theoryBits, type Code } from './description'
import { Margins } from './margins'

/** Some of the candidate rules for one class, with the length of the description that they give. */
export class Subset {
  /** 1 for each candidate that is in. */
  readonly chosen: Uint8Array
  /** Exception bits + W × theory bits. */
  length: number
  /** Margins are quicker, but only for rows without weights. */
  private readonly cover: Cover | Margins
  private readonly bits: number[]
  private sumOfBits = 0
  private size = 0

  /** @param fit That of no rules. */
  constructor(
    training: Training,
    private readonly code: Code,
    label: number,
    private readonly candidates: readonly Candidate[],
    private fit: Fit,
  ) {
    this.chosen = new Uint8Array(candidates.length)
    this.cover = training.isWeighted
      ? new Cover(training, label, fit)
      : new Margins(training.labels, label, candidates)
    this.bits = candidates.map(({ rule }) => ruleBits(code, rule))
    this.length = this.lengthOf(fit, 0, 0)
  }

  /** Takes a rule out or puts it in, provided that the description grows by less than `allowance`. */
  flip(rule: number, allowance = Infinity): boolean {
    const step = this.chosen[rule] ? -1 : 1
    const fit = this.fitAfter(rule, step)
    const sumOfBits = this.sumOfBits + step * this.bits[rule]
    const length = this.lengthOf(fit, sumOfBits, this.size + step)
    if (length - this.length >= allowance) return false
    if (this.cover instanceof Margins) this.cover.change(rule, step)
    else this.cover.change(this.candidates[rule].rows, step, fit)
    this.fit = fit
    this.chosen[rule] ^= 1
    this.sumOfBits = sumOfBits
    this.size += step
    this.length = length
    return true
  }

  become(chosen: Uint8Array): void {
    chosen.forEach((isIn, rule) => isIn !== this.chosen[rule] && this.flip(rule))
  }

  members(): Candidate[] {
    return this.candidates.filter((_, rule) => this.chosen[rule])
  }

  private fitAfter(rule: number, step: Step): Fit {
    const { cover } = this
    if (cover instanceof Cover) return cover.fitAfter(this.candidates[rule].rows, step)
    const right = cover.right(rule, step)
    return stepped(this.fit, step, right + cover.wrong(rule, step), right)
  }

  private lengthOf(fit: Fit, sumOfBits: number, size: number): number {
    return exceptionBits(fit) + this.code.theoryWeight * theoryBits(sumOfBits, size)
  }
}
