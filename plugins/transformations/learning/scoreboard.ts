import { REACH, type Text } from '../rules/text'
import { sitesOf } from '../rules/sites'
import type { Transformation } from '../rules/transformation'
import { Candidates, UNWATCHED, type Search, type Template } from './candidates'
import { Heap } from './heap'

interface Entry {
  readonly rule: number
  readonly score: number
}

/** Knows the best rule at each moment, by counting again only what a rule has changed. */
export class Scoreboard {
  private readonly candidates: Candidates
  /** Holds each rule that may be good enough, with at least its true score. */
  private readonly queue: Heap<Entry>
  private readonly queuedScores = new Map<number, number>()
  /** For each template, a bit for each offset at which it sees a tag. */
  private readonly sights: number[]
  private readonly templatesBySight: number[][] = []

  /** @param gold The right tag at each place, or `UNTAGGED`. */
  constructor(
    private readonly text: Text,
    private readonly gold: Int32Array,
    private readonly search: Search,
  ) {
    this.candidates = new Candidates(text, gold, search)
    this.queue = new Heap((a, b) => b.score - a.score || this.candidates.compare(a.rule, b.rule))
    this.sights = search.templates.map((template) => sightOf(template, text))
    this.offerImproved()
  }

  /** The rule with the highest score, if any is good enough. It must then be applied. */
  takeBest(): (Transformation & { score: number }) | undefined {
    const { candidates, text, gold } = this
    for (let entry = this.queue.pop(); entry; entry = this.queue.pop()) {
      const { rule, score } = entry
      if (this.queuedScores.get(rule) !== score) continue
      this.queuedScores.delete(rule)
      if (candidates.broken[rule] === UNWATCHED && candidates.fixed[rule] === score) {
        const sites = sitesOf(candidates.transformation(rule), text)
        candidates.watch(rule, sites.filter((at) => text.tags.codes[at] === gold[at]).length)
      }
      if (this.scoreOf(rule) === score) return { ...candidates.transformation(rule), score }
      this.offer(rule)
    }
    return undefined
  }

  apply(rule: Transformation): void {
    const sites = sitesOf(rule, this.text)
    const changesNear = new Map<number, number>()
    for (const site of sites) {
      for (let offset = -REACH; offset <= REACH; offset++) {
        const place = site - offset
        if (place < 0 || place >= this.gold.length) continue
        changesNear.set(place, (changesNear.get(place) ?? 0) | bitOf(offset))
      }
    }
    const count = (sign: number): void =>
      changesNear.forEach((offsets, place) =>
        this.candidates.count(place, this.templatesSeeing(offsets), sign),
      )
    count(-1)
    for (const site of sites) this.text.tags.set(site, rule.to)
    count(1)
    this.offerImproved()
  }

  private templatesSeeing(offsets: number): number[] {
    const { sights } = this
    return (this.templatesBySight[offsets] ??= [...sights.keys()].filter(
      (template) => (sights[template] & offsets) !== 0,
    ))
  }

  /** For a rule that is not watched, this is the most that it could score. */
  private scoreOf(rule: number): number {
    return this.candidates.fixed[rule] - Math.max(0, this.candidates.broken[rule])
  }

  private offerImproved(): void {
    for (const rule of this.candidates.improved) this.offer(rule)
    this.candidates.improved.length = 0
  }

  private offer(rule: number): void {
    const score = this.scoreOf(rule)
    if (score < this.search.minScore || score <= (this.queuedScores.get(rule) ?? 0)) return
    this.queuedScores.set(rule, score)
    this.queue.push({ rule, score })
  }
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
