import { append } from '../../library/maps'
import { sitesInStretches, sitesOf } from '../rules/sites'
import type { Text } from '../rules/text'
import type { Transformation } from '../rules/transformation'
import { Candidates, type Search } from './candidates'
import { Heap } from './heap'

interface Entry {
  readonly rule: number
  readonly score: number
}

/** Knows the best rule at each moment, by counting again only what a rule has changed. */
export class Scoreboard {
  private readonly candidates: Candidates
  /**
   * Each rule that may be good enough is queued with at least its true score. Those below `level`
   * wait unsorted, by score, since many will have fallen further when their turn comes.
   */
  private readonly queue: Heap<Entry>
  private readonly waiting = new Map<number, number[]>()
  private level = Infinity
  private readonly queuedScores = new Map<number, number>()

  /** @param gold The right tag at each place, or `UNTAGGED`. */
  constructor(
    private readonly text: Text,
    private readonly gold: Int32Array,
    private readonly search: Search,
  ) {
    this.candidates = new Candidates(text, gold, search)
    this.queue = new Heap((a, b) => b.score - a.score || this.candidates.compare(a.rule, b.rule))
    this.offerImproved()
  }

  /** The rule with the highest score, if any is good enough. It must then be applied. */
  takeBest(): (Transformation & { score: number }) | undefined {
    const { candidates } = this
    for (let entry = this.next(); entry; entry = this.next()) {
      const { rule, score } = entry
      if (this.queuedScores.get(rule) !== score) continue
      this.queuedScores.delete(rule)
      if (!candidates.isExact(rule) && candidates.scoreOf(rule) === score) this.countBroken(rule)
      if (candidates.scoreOf(rule) === score) return { ...candidates.transformation(rule), score }
      this.offer(rule)
    }
    return undefined
  }

  /** Gives the places that it changed. */
  apply(rule: Transformation): Int32Array {
    const sites = sitesOf(rule, this.text)
    this.candidates.retag(sites, rule.to)
    this.offerImproved()
    return sites
  }

  private next(): Entry | undefined {
    const { queue, waiting, queuedScores } = this
    let entry = queue.pop()
    for (; !entry && waiting.size > 0; entry = queue.pop()) {
      const score = (this.level = [...waiting.keys()].reduce((a, b) => Math.max(a, b)))
      for (const rule of waiting.get(score) ?? []) {
        if (queuedScores.get(rule) !== score) continue
        queuedScores.delete(rule)
        this.offer(rule)
      }
      waiting.delete(score)
    }
    return entry
  }

  private countBroken(rule: number): void {
    const { candidates, text, gold } = this
    const enough = candidates.hopelessFrom(rule)
    const broken = new Set<number>()
    for (const sites of sitesInStretches(candidates.transformation(rule), text)) {
      for (const site of sites) if (text.tags.codes[site] === gold[site]) broken.add(site)
      if (broken.size >= enough) break
    }
    candidates.setBroken(rule, broken.size, broken.size < enough)
  }

  private offerImproved(): void {
    for (const rule of this.candidates.improved) this.offer(rule)
    this.candidates.improved.length = 0
  }

  private offer(rule: number): void {
    const score = this.candidates.scoreOf(rule)
    if (score < this.search.minScore || score <= (this.queuedScores.get(rule) ?? 0)) return
    this.queuedScores.set(rule, score)
    if (score >= this.level) this.queue.push({ rule, score })
    else append(this.waiting, score, rule)
  }
}
