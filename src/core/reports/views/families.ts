// Families with a column for each feature, for the screen, documents and text alike.
import type { Condition, Rule, RuleListView } from '../../../sdk'
import { boundsOf, joined, rulePhrase, setOf, setPhrase, type Phrase } from './sentences'

/** Of a family's set, in a line or on a page. Plain text has them all. */
export const MOST_VALUES = 10

const BOUND_SIGNS = { above: '>', atLeast: '≥', atMost: '≤' } as const

/** What a list calls its entries. */
export function nounOf({ noun }: Pick<RuleListView, 'noun'>): { one: string; many: string } {
  return noun ?? { one: 'rule', many: 'rules' }
}

/** What a family has of each feature. A star stands for anything. */
export function sidePhrases(
  { conditions }: Rule,
  features: readonly string[],
  mostValues = Infinity,
): Phrase[] {
  return features.map((feature) => {
    const own = conditions.filter(({ subject }) => subject === feature)
    const phrases = own.map((condition) => sidePhrase(condition, mostValues))
    return own.length === 0 ? ['*'] : joined(phrases, ' and ')
  })
}

function sidePhrase(condition: Condition, mostValues: number): Phrase {
  if ('oneOf' in condition || 'noneOf' in condition) {
    const { members = [], naturalClass, denial = '' } = setOf(condition) ?? {}
    if (denial && members.length === 0) return ['*']
    return [denial, naturalClass ? `${naturalClass} ` : '', ...setPhrase(members, mostValues)]
  }
  const { above, atLeast, atMost } = condition
  if (above !== undefined || atLeast === undefined || atMost === undefined)
    return [boundsOf(condition, BOUND_SIGNS).join(', ')]
  const ends = boundsOf(condition, { above: '', atLeast: '', atMost: '' }).map((end) => end.trim())
  return [[...new Set(ends)].join(' to ')]
}

/** A family or a rule on one line. */
export function entryPhrase(
  rule: Rule,
  { features, wording }: Pick<RuleListView, 'features' | 'wording'>,
): Phrase {
  if (!features) return rulePhrase(rule, wording)
  return [...joined(sidePhrases(rule, features, MOST_VALUES), ' '), ' → ', { value: rule.outcome }]
}
