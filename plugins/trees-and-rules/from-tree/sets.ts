import type { Labelled } from '../../../src/sdk'
import { Coverage } from '../../library/rules/coverage'
import { firstNumbers } from '../../library/splitter'
import { Cover, emptyFits, type Fit } from '../lists/cover'
import { activeRules, type DecisionList } from '../lists/decision-list'
import { weightsOf } from '../training'
import { exceptionBits, ruleBits, theoryBits, type Code } from './description'

/** The rules that a list has for one class, taken as a classifier of their own. */
export interface RuleSet extends Fit {
  readonly outcome: string
  readonly rules: number
  readonly theoryBits: number
  readonly exceptionBits: number
}

/** How the rules for a class were chosen in training. */
export interface Search {
  readonly outcome: string
  readonly method: 'exhaustive' | 'annealing' | 'greedy'
  readonly candidates: number
  readonly chosen: number
  /** The length of the description that the chosen rules gave. */
  readonly bits: number
  /** In annealing: the length as the temperature fell. */
  readonly curve: readonly number[]
}

export interface RuleSets extends DecisionList {
  readonly code: Code
  readonly sets: readonly RuleSet[]
  readonly searches: readonly Search[]
  /** Only where the rules were chosen as one ranked list, and so with no searches. */
  readonly ranking?: { readonly candidates: number }
}

/** In the order of the list, and then the classes that have no rule. */
export function setsOf(list: DecisionList, code: Code, data: Labelled): RuleSet[] {
  const { outcomes } = list.parts
  const coverage = new Coverage(data)
  const instances = { labels: data.classes.codes, weights: weightsOf(data) }
  const emptyFit = emptyFits(instances, data.classes.values.length, firstNumbers(data.rows))
  const active = activeRules(list)
  return [...new Set([...active.map(({ outcome }) => outcome), ...outcomes])].map((outcome) => {
    const rules = active.filter((rule) => rule.outcome === outcome)
    const label = outcomes.indexOf(outcome)
    const cover = new Cover(instances, label, emptyFit(label))
    for (const { conditions } of rules) cover.change(coverage.rows(conditions), 1)
    const bits = rules.reduce((sum, rule) => sum + ruleBits(code, rule), 0)
    return {
      ...cover.fit,
      outcome,
      rules: rules.length,
      theoryBits: theoryBits(bits, rules.length),
      exceptionBits: exceptionBits(cover.fit),
    }
  })
}
