import { OUTSIDE } from '../rules/layer'
import type { Cue, Text } from '../rules/text'
import { sitesOf } from '../rules/sites'
import { ownTag, type Transformation } from '../rules/transformation'

/** The ceiling of a context that has gained tokens since it was last searched. */
const UNKNOWN = 2 ** 30

/** One value of one cue, with the tokens that have it. */
interface Neighbourhood {
  readonly cue: Cue
  readonly code: number
  /** How many have each single tag. */
  readonly decided: Map<number, number>
  /** How many have each set of tags. */
  readonly undecided: Map<number, number>
}

export interface Choice extends Transformation {
  readonly score: number
}

/** Counts the decided and undecided tokens in each context, and finds the best rule from them. */
export class Evidence {
  /** By cue, and then by value. */
  private readonly contexts: (Neighbourhood | undefined)[]
  private readonly offsets: number[] = []
  /** For each context, a score that none of its rules can exceed. */
  private readonly ceilings: Int32Array
  /** How many decided tokens have each tag. */
  readonly frequencies: Int32Array

  /** @param members The tags that each code stands for. The first `tags` codes are single tags. */
  constructor(
    private readonly text: Text,
    private readonly cues: readonly Cue[],
    private readonly members: readonly (readonly number[])[],
    private readonly tags: number,
  ) {
    let size = 0
    for (const { layer } of cues) {
      this.offsets.push(size + 1)
      size += layer.values.length + 1
    }
    this.contexts = new Array(size).fill(undefined)
    this.ceilings = new Int32Array(size)
    this.frequencies = new Int32Array(tags)
    for (let place = 0; place < text.rows.length; place++) this.count(place, 1)
  }

  /** The best rule that scores above `floor`. Of equals, that of the earliest cue, value, set and tag. */
  best(floor: number): Choice | undefined {
    const { ceilings, contexts } = this
    let best: Choice | undefined
    for (let at = 0, toBeat = floor; at < ceilings.length; at++) {
      if (ceilings[at] <= toBeat) continue
      const context = contexts[at]
      const better = context && this.bestIn(context, at, toBeat)
      if (better) toBeat = (best = better).score
    }
    return best
  }

  apply(rule: Transformation): void {
    const { tags } = this.text
    const sites = sitesOf(rule, this.text)
    const affected = new Set(sites)
    for (const { layer, first } of this.cues) {
      if (layer === tags) for (const site of sites) affected.add(site - first)
    }
    for (const place of affected) this.count(place, -1)
    for (const site of sites) tags.set(site, rule.to)
    for (const place of affected) this.count(place, 1)
  }

  /** It also lowers the context's ceiling as far as it can. */
  private bestIn(context: Neighbourhood, at: number, toBeat: number): Choice | undefined {
    const { cue, code, decided, undecided } = context
    let best: { from: number; to: number; score: number } | undefined
    let ceiling = 0
    for (const from of undecided.keys()) {
      for (const to of this.members[from]) {
        const support = decided.get(to) ?? 0
        if (support > ceiling) ceiling = support
        if (support <= toBeat) continue
        const score = this.scoreOf(this.members[from], to, decided)
        const lead = score - (best?.score ?? toBeat)
        if (lead > 0 || (best && lead === 0 && from < best.from)) best = { from, to, score }
      }
    }
    this.ceilings[at] = ceiling
    if (!best) return undefined
    const tests = [
      { cue: ownTag(this.text), codes: [best.from], negated: false },
      { cue, codes: [code], negated: false },
    ]
    return { tests, to: best.to, score: best.score }
  }

  /** incontext(Y, C) − freq(Y) / freq(R) × incontext(R, C), for the rival R that makes it least. */
  private scoreOf(set: readonly number[], to: number, decided: Map<number, number>): number {
    const { frequencies } = this
    let rival = 0
    for (const other of set) {
      const support = other === to ? 0 : (decided.get(other) ?? 0)
      if (support > 0) rival = Math.max(rival, (frequencies[to] * support) / frequencies[other])
    }
    return (decided.get(to) ?? 0) - rival
  }

  private count(place: number, sign: number): void {
    const { tags, cues, ceilings } = this
    const tag = this.text.tags.codes[place]
    if (tag === OUTSIDE) return
    if (tag < tags) this.frequencies[tag] += sign
    cues.forEach((cue, number) => {
      const code = cue.layer.codes[place + cue.first]
      if (cue.layer === this.text.tags && code >= tags) return
      const at = this.offsets[number] + code
      const context = (this.contexts[at] ??= {
        cue,
        code,
        decided: new Map(),
        undecided: new Map(),
      })
      const counts = tag < tags ? context.decided : context.undecided
      const count = (counts.get(tag) ?? 0) + sign
      if (count === 0) counts.delete(tag)
      else counts.set(tag, count)
      if (sign > 0) ceilings[at] = UNKNOWN
    })
  }
}
