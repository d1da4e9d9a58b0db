import { OUTSIDE } from '../rules/layer'
import { sitesOf } from '../rules/sites'
import type { Cue, Text } from '../rules/text'
import type { Transformation } from '../rules/transformation'

/** A context: one value of one cue, with the tokens that have it. */
export interface Neighbourhood {
  /** Its position in the order of cues, and then of their values. */
  readonly rank: number
  readonly cue: Cue
  readonly code: number
  /** How many have each single tag. */
  readonly decided: Map<number, number>
  /** How many have each set of tags. */
  readonly undecided: Map<number, number>
  /** The decided tokens and the sets that it has gained since it last left `changed`. */
  gained: number
  readonly newSets: number[]
}

/** Counts the decided and undecided tokens in each context. */
export class Evidence {
  /** How many decided tokens have each tag. */
  readonly frequencies: Int32Array
  /** For each tag, the contexts in which a decided token has it. */
  readonly contextsOfTag: Neighbourhood[][]
  /** The contexts that have gained tokens since this was last emptied. */
  readonly changed = new Set<Neighbourhood>()
  private readonly contexts: (Neighbourhood | undefined)[]
  /** For each cue, the rank of its value 0. */
  private readonly ranks: number[] = []

  /** @param tags How many codes are single tags. The others are sets. */
  constructor(
    private readonly text: Text,
    private readonly cues: readonly Cue[],
    private readonly tags: number,
  ) {
    let size = 0
    for (const { layer } of cues) {
      this.ranks.push(size - OUTSIDE)
      size += layer.values.length + 1
    }
    this.contexts = new Array(size).fill(undefined)
    this.frequencies = new Int32Array(tags)
    this.contextsOfTag = Array.from({ length: tags }, () => [])
    for (let place = 0; place < text.rows.length; place++) this.count(place, 1)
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

  private count(place: number, sign: number): void {
    const { text, cues, tags } = this
    const tag = text.tags.codes[place]
    if (tag === OUTSIDE) return
    const isDecided = tag < tags
    if (isDecided) this.frequencies[tag] += sign
    for (let at = 0; at < cues.length; at++) {
      const cue = cues[at]
      const code = cue.layer.codes[place + cue.first]
      if (cue.layer === text.tags && code >= tags) continue
      const rank = this.ranks[at] + code
      const context: Neighbourhood = (this.contexts[rank] ??= {
        rank,
        cue,
        code,
        decided: new Map(),
        undecided: new Map(),
        gained: 0,
        newSets: [],
      })
      const counts = isDecided ? context.decided : context.undecided
      const before = counts.get(tag)
      if (isDecided && before === undefined) this.contextsOfTag[tag].push(context)
      if (isDecided || before !== -sign) counts.set(tag, (before ?? 0) + sign)
      else counts.delete(tag)
      if (isDecided) context.gained += sign
      else if (before === undefined) context.newSets.push(tag)
      if (sign > 0) this.changed.add(context)
    }
  }
}
