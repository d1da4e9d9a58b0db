import type { Rule } from '../../../src/sdk'
import type { Text } from '../rules/text'
import { unbind } from '../rules/transformation'
import type { Search } from './candidates'
import { Scoreboard } from './scoreboard'

export interface Learning extends Search {
  /** Zero for no limit. */
  readonly maxRules: number
}

export interface Learned {
  readonly rules: Rule[]
  /** The places that each rule changed. */
  readonly sites: Int32Array[]
}

/**
 * Brill's algorithm: take the rule that removes most errors, apply it, and go on until none is
 * good enough. It leaves the text with the tags that the rules give.
 */
export function learnRules(
  text: Text,
  gold: Int32Array,
  learning: Learning,
  progress?: (share: number) => void,
): Learned {
  const scoreboard = new Scoreboard(text, gold, learning)
  const rules: Rule[] = []
  const sites: Int32Array[] = []
  let lowest = Infinity
  while (rules.length < (learning.maxRules || Infinity)) {
    const best = scoreboard.takeBest()
    if (!best) break
    sites.push(scoreboard.apply(best))
    rules.push(unbind(best, text))
    // Scores fall roughly in inverse proportion to a rule's rank.
    lowest = Math.min(lowest, best.score)
    progress?.(learning.minScore / (lowest + 1))
  }
  return { rules, sites }
}
