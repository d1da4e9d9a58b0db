import { Heap } from '../learning/heap'
import type { Cue } from '../rules/text'
import type { Transformation } from '../rules/transformation'
import type { Evidence, Neighbourhood } from './evidence'

/** How far a tag's frequency may grow before the ceilings that depend on it are worked out again. */
const ALLOWANCE = 1.2

type ScoredRule = Transformation & { readonly score: number }

interface Choice {
  readonly context: Neighbourhood
  readonly from: number
  readonly to: number
  readonly score: number
}

/** A score that no rule in the context can exceed. */
interface Ceiling {
  readonly context: Neighbourhood
  readonly score: number
}

/**
 * Finds the best unsupervised rule. Each rule makes a tag more frequent, and so moves the scores
 * of a great many others. Only the contexts with the highest ceilings are searched again.
 */
export class Chooser {
  private readonly queue = new Heap<Ceiling>(compare)
  private readonly current = new Map<Neighbourhood, Ceiling>()
  /** For each tag, the frequency up to which the ceilings hold. */
  private readonly allowed: Float64Array
  /** The counts of the context that is being searched. */
  private readonly support: Int32Array

  /** @param members The tags that each code stands for. */
  constructor(
    private readonly evidence: Evidence,
    private readonly ownTag: Cue,
    private readonly members: readonly (readonly number[])[],
    private readonly floor: number,
  ) {
    this.allowed = new Float64Array(evidence.frequencies.length)
    this.support = new Int32Array(evidence.frequencies.length)
  }

  /** The best rule that scores above the floor. Of equals, that of the first context, and then set. */
  best(): ScoredRule | undefined {
    this.raiseCeilings()
    let best: Choice | undefined
    const ceilings: Ceiling[] = []
    for (let top = this.queue.pop(); top; top = this.queue.pop()) {
      if (this.current.get(top.context) !== top) continue
      if (best && compare(best, top) < 0) {
        this.queue.push(top)
        break
      }
      const { context } = top
      const { choice, ceiling } = this.search(context, context.undecided.keys())
      if (choice && (!best || compare(choice, best) < 0)) best = choice
      ceilings.push({ context, score: ceiling })
    }
    for (const ceiling of ceilings) this.setCeiling(ceiling)
    return best && this.ruleOf(best)
  }

  private raiseCeilings(): void {
    const { frequencies, contextsOfTag, changed } = this.evidence
    const outdated = new Set<Neighbourhood>()
    frequencies.forEach((frequency, tag) => {
      if (frequency <= this.allowed[tag]) return
      this.allowed[tag] = frequency * ALLOWANCE
      for (const one of contextsOfTag[tag]) if (one.undecided.size > 0) outdated.add(one)
    })
    // A decided token adds at most 1 to any score.
    const raise = (context: Neighbourhood, gained: number, sets?: Iterable<number>): void => {
      const old = Math.max(this.floor, this.current.get(context)?.score ?? 0)
      const score = Math.max(old + gained, sets ? this.search(context, sets).ceiling : 0)
      if (score > old) this.setCeiling({ context, score })
    }
    for (const context of outdated) raise(context, 0, context.undecided.keys())
    for (const context of changed) {
      const { gained, newSets, undecided } = context
      if (undecided.size > 0 && !outdated.has(context))
        raise(context, gained, newSets.length > 0 ? newSets : undefined)
      context.gained = newSets.length = 0
    }
    changed.clear()
  }

  private setCeiling(ceiling: Ceiling): void {
    this.current.set(ceiling.context, ceiling)
    if (ceiling.score > this.floor) this.queue.push(ceiling)
  }

  /** A rule scores incontext(Y, C) − freq(Y) / freq(R) × incontext(R, C), for its strongest rival R. */
  private search(
    context: Neighbourhood,
    sets: Iterable<number>,
  ): { choice?: Choice; ceiling: number } {
    const { allowed, support, members } = this
    const { frequencies } = this.evidence
    context.decided.forEach((count, tag) => (support[tag] = count))
    let choice: Choice | undefined
    let [toBeat, ceiling] = [this.floor, 0]
    for (const from of sets) {
      const set = members[from]
      for (let at = 0; at < set.length; at++) {
        const to = set[at]
        if (support[to] === 0 || support[to] < toBeat) continue
        let score = support[to]
        let most = score
        for (let other = 0; other < set.length; other++) {
          const rival = set[other]
          if (rival === to || support[rival] === 0) continue
          const against = frequencies[to] * support[rival]
          score = Math.min(score, support[to] - against / frequencies[rival])
          most = Math.min(most, support[to] - against / allowed[rival])
        }
        ceiling = Math.max(ceiling, most)
        if (score > toBeat || (choice && score === toBeat && from < choice.from)) {
          choice = { context, from, to, score }
          toBeat = score
        }
      }
    }
    support.fill(0)
    return { choice, ceiling }
  }

  private ruleOf({ context, from, to, score }: Choice): ScoredRule {
    const tests = [
      { cue: this.ownTag, codes: [from], negated: false },
      { cue: context.cue, codes: [context.code], negated: false },
    ]
    return { tests, to, score }
  }
}

function compare(a: Ceiling, b: Ceiling): number {
  return b.score - a.score || a.context.rank - b.context.rank
}
