import type { Text } from '../rules/text'
import { apply, effortOf } from '../rules/sites'
import type { Transformation } from '../rules/transformation'
import { compile, transduce } from './cascade'

/** Costs for each rule, in units of one place tried by direct application (bench/transducers.js). */
const TO_COMPILE = 300_000
const TO_READ_A_PLACE = 0.25

/** Judged from counts and not by the clock, so the same input always takes the same way. */
export function transducersAreFaster(rules: readonly Transformation[], text: Text): boolean {
  const direct = rules.reduce((sum, rule) => sum + effortOf(rule, text), 0)
  return rules.length * (TO_COMPILE + TO_READ_A_PLACE * text.rows.length) < direct
}

/** Applies contextual rules directly or as transducers. Both ways give the same tags. */
export function applyAll(rules: readonly Transformation[], text: Text): void {
  const stages = transducersAreFaster(rules, text) && compile(rules, text)
  if (stages) transduce(stages, text)
  else for (const rule of rules) apply(rule, text)
}
