import { UNTAGGED } from '../../../src/sdk'
import { OUTSIDE } from '../rules/layer'
import type { Cue, Text } from '../rules/text'
import type { Transformation } from '../rules/transformation'
import { ABSENT, KeyTable } from '../key-table'

/** What a rule tests. If it changes only one tag, the token's own tag is the first cue. */
export type Template = readonly Cue[]

export interface Search {
  readonly templates: readonly Template[]
  /** The least that a rule must gain: tokens fixed less tokens broken. At least 1. */
  readonly minScore: number
  /** Whether a condition may ask for a place outside the sentence. */
  readonly edges: boolean
}

export const UNWATCHED = -1

/**
 * Every rule that fixes an error, with the tokens that it fixes and breaks (Ngai & Florian 2001).
 * Rules are grouped by condition: a template with a value for each cue. Most fix too little ever
 * to be chosen, so what a rule breaks is counted only once it is watched.
 */
export class Candidates {
  readonly fixed: number[] = []
  readonly broken: number[] = []
  /** The rules whose figures have improved since this was last emptied, with repeats. */
  readonly improved: number[] = []
  /** A rule's key is its template, a value for each cue, and last its new tag. */
  private readonly rules: KeyTable
  /** The conditions of the watched rules. Each has a chain of links to those rules. */
  private readonly conditions: KeyTable
  private readonly firstLinks: number[] = []
  /** In threes: a rule, its new tag, and the next link. */
  private readonly links: number[] = []

  constructor(
    private readonly text: Text,
    private readonly gold: Int32Array,
    private readonly search: Search,
  ) {
    const width = 1 + Math.max(0, ...search.templates.map(({ length }) => length))
    this.rules = new KeyTable(width + 1)
    this.conditions = new KeyTable(width, this.rules.key)
    this.countAll(false)
    for (const rule of this.fixed.keys())
      if (this.fixed[rule] >= search.minScore) this.watch(rule, 0)
    this.countAll(true)
  }

  /** From now on, keeps count of what the rule breaks. */
  watch(rule: number, broken: number): void {
    const { rules, conditions, firstLinks, links } = this
    for (let part = 0; part < conditions.width; part++) rules.key[part] = rules.partOf(rule, part)
    const condition = conditions.add()
    links.push(rule, rules.partOf(rule, conditions.width), firstLinks[condition] ?? ABSENT)
    firstLinks[condition] = links.length - 3
    this.broken[rule] = broken
  }

  /** Adds what a place contributes under some templates, or with a sign of -1 takes it away. */
  count(place: number, templates: readonly number[], sign: number): void {
    if (!this.matters(place)) return
    for (const template of templates) this.fillIn(this.begin(template), 0, place, sign)
  }

  transformation(rule: number): Transformation {
    const partOf = (part: number): number => this.rules.partOf(rule, part)
    const tests = this.search.templates[partOf(0)].map((cue, at) => ({
      cue,
      codes: [partOf(at + 1)],
      negated: false,
    }))
    return { tests, to: partOf(this.conditions.width) }
  }

  /** The order of rules with equal scores: by template, then by each value, then by the new tag. */
  compare(a: number, b: number): number {
    const { rules } = this
    let lead = 0
    for (let part = 0; lead === 0 && part < rules.width; part++) {
      lead = rules.partOf(a, part) - rules.partOf(b, part)
    }
    return lead
  }

  /** A template at a time, so that the conditions in use stay in the processor's cache. */
  private countAll(isRight: boolean): void {
    const { gold, text } = this
    const places: number[] = []
    for (let place = 0; place < gold.length; place++) {
      if ((gold[place] === text.tags.codes[place]) === isRight && this.matters(place))
        places.push(place)
    }
    for (const number of this.search.templates.keys()) {
      const template = this.begin(number)
      for (let at = 0; at < places.length; at++) this.fillIn(template, 0, places[at], 1)
    }
  }

  /** Whether any rule could fix or break the tag here. */
  private matters(place: number): boolean {
    const { tags, limits } = this.text
    const right = this.gold[place]
    if (right === UNTAGGED) return false
    if (!limits) return true
    return right === tags.codes[place] ? !limits.pin(place, right) : limits.permit(place, right)
  }

  private begin(template: number): Template {
    const { key } = this.rules
    key[0] = template
    for (let part = 1; part < key.length; part++) key[part] = 0
    return this.search.templates[template]
  }

  /** Goes through the conditions that hold at a place, from one cue of a template onwards. */
  private fillIn(template: Template, depth: number, place: number, sign: number): void {
    const { key } = this.rules
    for (; depth < template.length; depth++) {
      const { layer, first, last } = template[depth]
      const { codes, starts } = layer
      const start = starts ? starts[place] : place + first
      const end = starts ? starts[place + 1] : place + last + 1
      if (end - start === 1) {
        if (codes[start] === OUTSIDE && !this.search.edges) return
        key[depth + 1] = codes[start]
        continue
      }
      for (let at = start; at < end; at++) {
        let earliest = start
        while (codes[earliest] !== codes[at]) earliest++
        if (earliest < at || (codes[at] === OUTSIDE && !this.search.edges)) continue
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
    const {
      links,
      text: { limits },
    } = this
    for (let link = this.firstLinks[condition]; link !== ABSENT; link = links[link + 2]) {
      const to = links[link + 1]
      if (to === this.gold[place] || (limits && !limits.permit(place, to))) continue
      this.broken[links[link]] += sign
      if (sign < 0) this.improved.push(links[link])
    }
  }

  /** A wrong tag counts for the one rule with this condition that gives the right one. */
  private countWrong(place: number, sign: number): void {
    const { rules, fixed } = this
    rules.key[rules.width - 1] = this.gold[place]
    const rule = rules.add()
    if (rule === fixed.length) {
      fixed.push(0)
      this.broken.push(UNWATCHED)
    }
    fixed[rule] += sign
    if (sign > 0 && fixed[rule] >= this.search.minScore) this.improved.push(rule)
  }
}
