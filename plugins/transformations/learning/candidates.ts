import { UNTAGGED } from '../../../src/sdk'
import { OUTSIDE } from '../rules/layer'
import type { Cue, Text } from '../rules/text'
import type { Transformation } from '../rules/transformation'
import { ABSENT, KeyTable } from '../key-table'

/** What a rule tests. If it changes only one tag, the token's own tag is the first cue. */
export type Template = readonly Cue[]

export const UNCOUNTED = -1

/**
 * Every rule that fixes an error, with the tokens that it fixes and breaks (Ngai & Florian 2001).
 * Rules are grouped by condition: a template with a value for each cue.
 */
export class Candidates {
  readonly fixed: number[] = []
  /** `UNCOUNTED` for a rule that appeared after the first count, until it is needed. */
  readonly broken: number[] = []
  /** The rules whose figures have improved since this was last emptied, with repeats. */
  readonly improved: number[] = []
  private readonly conditions: KeyTable
  private readonly firstRules: number[] = []
  private readonly nextRules: number[] = []
  private readonly conditionOf: number[] = []
  private readonly targets: number[] = []
  private brokenAtFirst = 0

  /** @param edges Whether a condition may ask for a place outside the sentence. */
  constructor(
    private readonly text: Text,
    private readonly gold: Int32Array,
    private readonly templates: readonly Template[],
    private readonly edges: boolean,
  ) {
    this.conditions = new KeyTable(1 + Math.max(0, ...templates.map(({ length }) => length)))
    const all = [...templates.keys()]
    // The errors go first, since only they bring rules into being.
    for (const isRight of [false, true]) {
      for (let place = 0; place < gold.length; place++) {
        if ((gold[place] === text.tags.codes[place]) === isRight) this.count(place, all, 1)
      }
    }
    this.brokenAtFirst = UNCOUNTED
  }

  /** Adds what a place contributes under some templates, or with a sign of -1 takes it away. */
  count(place: number, templates: readonly number[], sign: number): void {
    const { tags, limits } = this.text
    const right = this.gold[place]
    if (right === UNTAGGED) return
    const isRight = right === tags.codes[place]
    if (limits && (isRight ? limits.pin(place, right) : !limits.permit(place, right))) return
    const { key } = this.conditions
    for (let at = 0; at < templates.length; at++) {
      const template = this.templates[templates[at]]
      key[0] = templates[at]
      for (let part = template.length + 1; part < key.length; part++) key[part] = 0
      this.fillIn(template, 0, place, sign)
    }
  }

  transformation(rule: number): Transformation {
    const partOf = (part: number): number => this.conditions.partOf(this.conditionOf[rule], part)
    return {
      tests: this.templates[partOf(0)].map((cue, at) => ({
        cue,
        codes: [partOf(at + 1)],
        negated: false,
      })),
      to: this.targets[rule],
    }
  }

  /** The order of rules with equal scores: by template, then by each value, then by the new tag. */
  compare(a: number, b: number): number {
    const { conditions, conditionOf } = this
    for (let part = 0; part < conditions.width; part++) {
      const lead = conditions.partOf(conditionOf[a], part) - conditions.partOf(conditionOf[b], part)
      if (lead !== 0) return lead
    }
    return this.targets[a] - this.targets[b]
  }

  /** Goes through the conditions that hold at a place, from one cue of a template onwards. */
  private fillIn(template: Template, depth: number, place: number, sign: number): void {
    const { key } = this.conditions
    for (; depth < template.length; depth++) {
      const { layer, first, last } = template[depth]
      const { codes, starts } = layer
      const start = starts ? starts[place] : place + first
      const end = starts ? starts[place + 1] : place + last + 1
      if (end - start === 1) {
        if (codes[start] === OUTSIDE && !this.edges) return
        key[depth + 1] = codes[start]
        continue
      }
      for (let at = start; at < end; at++) {
        let earliest = start
        while (codes[earliest] !== codes[at]) earliest++
        if (earliest < at || (codes[at] === OUTSIDE && !this.edges)) continue
        key[depth + 1] = codes[at]
        this.fillIn(template, depth + 1, place, sign)
      }
      return
    }
    if (this.gold[place] === this.text.tags.codes[place]) this.countRight(place, sign)
    else this.countWrong(place, sign)
  }

  /** A right tag counts against every rule with this condition that could change it. */
  private countRight(place: number, sign: number): void {
    const condition = this.conditions.find()
    if (condition === ABSENT) return
    const { limits } = this.text
    for (let rule = this.firstRules[condition]; rule !== ABSENT; rule = this.nextRules[rule]) {
      const to = this.targets[rule]
      if (this.broken[rule] === UNCOUNTED || to === this.gold[place]) continue
      if (limits && !limits.permit(place, to)) continue
      this.broken[rule] += sign
      if (sign < 0) this.improved.push(rule)
    }
  }

  /** A wrong tag counts for the one rule with this condition that gives the right one. */
  private countWrong(place: number, sign: number): void {
    const to = this.gold[place]
    const condition = this.conditions.add()
    if (condition === this.firstRules.length) this.firstRules.push(ABSENT)
    let rule = this.firstRules[condition]
    while (rule !== ABSENT && this.targets[rule] !== to) rule = this.nextRules[rule]
    if (rule === ABSENT) {
      rule = this.targets.push(to) - 1
      this.fixed.push(0)
      this.broken.push(this.brokenAtFirst)
      this.conditionOf.push(condition)
      this.nextRules.push(this.firstRules[condition])
      this.firstRules[condition] = rule
    }
    this.fixed[rule] += sign
    if (sign > 0) this.improved.push(rule)
  }
}
