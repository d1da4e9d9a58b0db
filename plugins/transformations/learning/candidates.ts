import { UNTAGGED } from '../../../src/sdk'
import { enlarged } from '../../library/enlarged'
import { firstNumbers } from '../../library/splitter'
import { REACH, type Text } from '../rules/text'
import type { Transformation } from '../rules/transformation'
import { Conditions, Packing, type Template } from './conditions'
import { PackedTable } from './packed-table'

export interface Search {
  readonly templates: readonly Template[]
  /** The least that a rule must gain: tokens fixed less tokens broken. At least 1. */
  readonly minScore: number
  /** Whether a condition may ask for a place outside the sentence. */
  readonly edges: boolean
}

/** The rules of one template. */
interface Group {
  readonly number: number
  readonly packing: Packing
  /** A bit for each offset at which the template sees a tag. */
  readonly sight: number
  /** For each rule that fixes an error: how many, or if it is a candidate, minus its number. */
  readonly rules: PackedTable
  /** For each condition, the first of a chain of the candidates that have it. */
  readonly chains: PackedTable
}

/** The places that rules could change, by whether their tag is right. */
interface Places {
  readonly wrong: Int32Array
  readonly right: Int32Array
}

// A candidate's number is where its record starts. These are the places in a record.
const TAG = 0
const NEXT = 1
const FIXED = 2
const BROKEN = 3
const IS_EXACT = 4
const GROUP = 5
const KEY = 6
/** No candidate has this number. */
const NONE = 0

/** A count that no rule has. */
const NEVER = -1
/** Rules are many. Chains are few, and often sought in vain, which ends only at an empty slot. */
const RULES_LOAD = 0.6
const CHAINS_LOAD = 0.25
const PLACES_IN_A_BATCH = 1024
const BATCHES_BETWEEN_CHECKS = 16

/**
 * Every rule that fixes an error, with the tokens that it fixes and breaks (Ngai & Florian 2001).
 * Most fix too little ever to be chosen, so what a rule breaks is counted only from when it has
 * fixed enough to be a _candidate_. The count is only a lower bound if that is after the start, or
 * if it was cut short as hopeless.
 */
export class Candidates {
  /** The candidates whose score has risen to the least or beyond, with repeats. Its reader empties it. */
  readonly improved: number[] = []
  private records: Int32Array = new Int32Array(1024)
  private end = NONE + 1
  private readonly groups: Group[]
  private readonly conditions: Conditions
  /** For each place, a bit for each offset at which a tag is changing. */
  private readonly changes: Uint8Array
  /** Working space. */
  private readonly seen = new Int32Array(PLACES_IN_A_BATCH)
  private readonly condition: Int32Array
  /** Which tags a place may have, if the text has no limits. */
  private readonly anyTag: Uint8Array

  constructor(
    private readonly text: Text,
    private readonly gold: Int32Array,
    private readonly search: Search,
  ) {
    const tagCount = text.tags.values.length
    this.conditions = new Conditions(search.edges)
    this.anyTag = new Uint8Array(tagCount).fill(1)
    this.groups = search.templates.map((template, number) => {
      const packing = new Packing(template, tagCount)
      const rules = new PackedTable(packing.width, RULES_LOAD)
      const chains = new PackedTable(packing.width, CHAINS_LOAD)
      return { number, packing, sight: sightOf(template, text), rules, chains }
    })
    this.condition = new Int32Array(Math.max(0, ...this.groups.map(({ packing }) => packing.width)))

    this.changes = new Uint8Array(gold.length)

    const places = this.sorted(firstNumbers(gold.length))
    // A template at a time, so that its tables stay in the processor's cache.
    for (const group of this.groups) this.countFirst(group, places)
  }

  /** A rule that breaks this many is unlikely to recover, so there is no need to count further. */
  hopelessFrom(rule: number): number {
    return 2 * this.records[rule + FIXED]
  }

  /** Unless it `isExact`, this is the most that the rule could score. */
  scoreOf(rule: number): number {
    return this.records[rule + FIXED] - Math.max(0, this.records[rule + BROKEN])
  }

  isExact(rule: number): boolean {
    return this.records[rule + IS_EXACT] === 1
  }

  /** Says how many tokens a rule breaks, or at least breaks. */
  setBroken(rule: number, broken: number, isExact: boolean): void {
    this.records[rule + BROKEN] = broken
    this.records[rule + IS_EXACT] = Number(isExact)
  }

  /** Gives some places a tag, and counts again what that changes. */
  retag(sites: Int32Array, tag: number): void {
    const { changes } = this
    const near: number[] = []
    for (const site of sites) {
      for (let offset = -REACH; offset <= REACH; offset++) {
        const place = site - offset
        if (place < 0 || place >= changes.length) continue
        if (changes[place] === 0) near.push(place)
        changes[place] |= bitOf(offset)
      }
    }
    const places = new Int32Array(near)
    this.count(places, -1)
    for (const site of sites) this.text.tags.set(site, tag)
    this.count(places, 1)
    for (const place of near) changes[place] = 0
  }

  transformation(rule: number): Transformation {
    const { records } = this
    const { packing } = this.groups[records[rule + GROUP]]
    const tests = packing
      .codesOf(records, rule + KEY)
      .map((code, at) => ({ cue: packing.template[at], codes: [code], negated: false }))
    return { tests, to: records[rule + TAG] }
  }

  /** The order of rules with equal scores: by template, then by each value, then by the new tag. */
  compare(a: number, b: number): number {
    const { records } = this
    const group = records[a + GROUP]
    return (
      group - records[b + GROUP] ||
      compareKeys(records, a + KEY, b + KEY, this.groups[group].packing.width)
    )
  }

  private countFirst(group: Group, { wrong, right }: Places): void {
    for (const batch of batchesOf(wrong)) this.countWrong(group, batch, 1, NEVER)
    const rules = this.admitAll(group)
    const { records } = this
    const isHopeless = (rule: number): boolean => records[rule + BROKEN] >= this.hopelessFrom(rule)
    const links = rules.map((rule) => records[rule + NEXT])
    batchesOf(right).forEach((batch, done) => {
      this.countRight(group, batch, 1)
      if ((done + 1) % BATCHES_BETWEEN_CHECKS !== 0) return
      // For now, the chains pass over the hopeless.
      for (const rule of rules) {
        const next = records[rule + NEXT]
        if (next !== NONE && isHopeless(next)) records[rule + NEXT] = records[next + NEXT]
      }
    })
    rules.forEach((rule, at) => {
      records[rule + NEXT] = links[at]
      records[rule + IS_EXACT] = Number(!isHopeless(rule))
      this.noteImproved(rule)
    })
  }

  /** Adds what some places contribute where they see a change, or with a sign of −1 takes it away. */
  private count(places: Int32Array, sign: number): void {
    const { wrong, right } = this.sorted(places)
    const { minScore } = this.search
    for (const group of this.groups) {
      this.inSight(group, wrong, (batch) => this.countWrong(group, batch, sign, minScore))
      this.inSight(group, right, (batch) => this.countRight(group, batch, sign))
    }
  }

  /** Uses the places from which a template sees a change, a batch at a time. */
  private inSight({ sight }: Group, places: Int32Array, use: (batch: Int32Array) => void): void {
    const { seen, changes } = this
    for (let at = 0; at < places.length;) {
      let count = 0
      for (; at < places.length && count < seen.length; at++) {
        seen[count] = places[at]
        count += +((changes[places[at]] & sight) !== 0)
      }
      if (count > 0) use(seen.subarray(0, count))
    }
  }

  /** Leaves out the places whose tag no rule could fix or break. */
  private sorted(places: Int32Array): Places {
    const { gold } = this
    const { tags, limits } = this.text
    const sorted = new Int32Array(places.length)
    let [right, wrong] = [0, places.length]
    for (let at = 0; at < places.length; at++) {
      const place = places[at]
      const tag = gold[place]
      if (tag === UNTAGGED) continue
      if (tag === tags.codes[place]) {
        if (!limits?.pin(place, tag)) sorted[right++] = place
      } else if (!limits || limits.permit(place, tag)) sorted[--wrong] = place
    }
    return { right: sorted.subarray(0, right), wrong: sorted.subarray(wrong) }
  }

  /**
   * A wrong tag counts for the one rule with each condition that gives the right one.
   * @param admitFrom The count at which a rule becomes a candidate.
   */
  private countWrong(group: Group, batch: Int32Array, sign: number, admitFrom: number): void {
    const { packing, rules } = group
    const { keys, places, size } = this.conditions.at(batch, packing)
    const { width } = packing
    for (let at = 0; at < size; at++) packing.toggleTag(keys, at * width, this.gold[places[at]])
    const found = rules.locate(keys, size, true)
    const { slots } = rules
    const due: number[] = []
    for (let at = 0; at < size; at++) {
      const known = slots[found[at] + width]
      if (known < 0) {
        this.records[FIXED - known] += sign
        if (sign > 0) this.noteImproved(-known)
      } else if ((slots[found[at] + width] += sign) === admitFrom) due.push(found[at])
    }
    for (const slot of due) this.improved.push(this.admit(group, slot))
  }

  /** A right tag counts against every candidate with each condition that could change it. */
  private countRight({ packing, chains }: Group, batch: Int32Array, sign: number): void {
    const { records, gold } = this
    const { limits } = this.text
    const { keys, places, size } = this.conditions.at(batch, packing)
    const { width } = packing
    const { minScore } = this.search
    const permitted = limits?.table ?? this.anyTag
    const found = chains.locate(keys, size, false)
    const { slots } = chains
    // Without a branch, since no processor can guess which conditions have a chain.
    let chained = 0
    for (let at = 0; at < size; at++) {
      const first = slots[found[at] + width]
      found[chained] = first
      places[chained] = places[at]
      chained += +(first !== NONE)
    }
    for (let at = 0; at < chained; at++) {
      const own = gold[places[at]]
      const row = limits ? limits.rowOf(places[at]) : 0
      for (let rule = found[at]; rule !== NONE; rule = records[rule + NEXT]) {
        const tag = records[rule + TAG]
        if (permitted[row + tag] === 0 || tag === own) continue
        const broken = (records[rule + BROKEN] += sign)
        if (sign < 0 && records[rule + FIXED] - broken >= minScore) this.improved.push(rule)
      }
    }
  }

  private noteImproved(rule: number): void {
    if (this.scoreOf(rule) >= this.search.minScore) this.improved.push(rule)
  }

  /** In order, so that the records of a chain lie together. */
  private admitAll(group: Group): number[] {
    const { rules, packing } = group
    const starts = rules.slotsFrom(this.search.minScore)
    starts.sort((a, b) => compareKeys(rules.slots, a, b, packing.width))
    return starts.map((start) => this.admit(group, start))
  }

  /** Makes a candidate of the rule whose key is at `start` in its table. */
  private admit({ number, packing, rules: { slots }, chains }: Group, start: number): number {
    const { width } = packing
    const rule = this.end
    this.end += KEY + width
    if (this.end > this.records.length) this.records = enlarged(this.records, 2 * this.end)
    const { records, condition } = this
    const tag = packing.tagOf(slots, start)
    for (let part = 0; part < width; part++) records[rule + KEY + part] = slots[start + part]
    for (let part = 0; part < width; part++) condition[part] = slots[start + part]
    packing.toggleTag(condition, 0, tag)
    const chain = chains.locate(condition, 1, true)[0] + width
    records[rule + TAG] = tag
    records[rule + NEXT] = chains.slots[chain]
    records[rule + FIXED] = slots[start + width]
    records[rule + GROUP] = number
    chains.slots[chain] = rule
    slots[start + width] = -rule
    return rule
  }
}

function batchesOf(places: Int32Array): Int32Array[] {
  const batches: Int32Array[] = []
  for (let start = 0; start < places.length; start += PLACES_IN_A_BATCH)
    batches.push(places.subarray(start, start + PLACES_IN_A_BATCH))
  return batches
}

function compareKeys(keys: Int32Array, a: number, b: number, width: number): number {
  let lead = 0
  for (let part = 0; lead === 0 && part < width; part++) lead = keys[a + part] - keys[b + part]
  return lead
}

function bitOf(offset: number): number {
  return 1 << (offset + REACH)
}

/** The token's own tag always matters, since it decides whether the token is right. */
function sightOf(template: Template, { tags }: Text): number {
  let sight = bitOf(0)
  for (const { layer, first, last } of template) {
    if (layer === tags) for (let offset = first; offset <= last; offset++) sight |= bitOf(offset)
  }
  return sight
}
