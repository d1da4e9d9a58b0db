import type { Rule } from '../../../src/sdk'
import type { Cue, Text } from './text'

/** Holds where one of the cue's places has one of the codes or, if negated, where none has. */
export interface Test {
  readonly cue: Cue
  readonly codes: readonly number[]
  readonly negated: boolean
}

/** A rule in the codes of one text. The tag that it changes is among its tests. */
export interface Transformation {
  readonly tests: readonly Test[]
  readonly to: number
}

const OWN_TAG = 'the tag'

export function ownTag({ tags }: Text): Cue {
  return { subject: OWN_TAG, layer: tags, first: 0, last: 0 }
}

/** A rule that is switched off becomes one that holds nowhere. */
export function bind({ from, outcome, conditions, off }: Rule, text: Text): Transformation {
  const test = (cue: Cue, values: readonly string[], negated = false): Test => ({
    cue,
    codes: values.flatMap((value) => cue.layer.codeOf(value) ?? []),
    negated,
  })
  const tests = conditions.map((condition) => {
    const cue = text.cue(condition.subject)
    if ('oneOf' in condition) return test(cue, condition.oneOf)
    if ('noneOf' in condition) return test(cue, condition.noneOf, true)
    throw new Error(`a rule compares ${cue.subject} with a number. Give it values instead.`)
  })
  if (from !== undefined) tests.unshift(test(ownTag(text), [from]))
  const to = text.tags.codeOf(outcome)
  if (to === undefined) throw new Error(`a rule gives "${outcome}", which is no tag of this model.`)
  return { tests: off ? [test(ownTag(text), [])] : tests, to }
}

/** A learned rule in words. Each of its tests has one code. */
export function unbind({ tests, to }: Transformation, { tags }: Text): Rule {
  const conditions = tests.map(({ cue: { subject, layer }, codes: [code] }) => ({
    subject,
    oneOf: [layer.nameOf(code)],
  }))
  const outcome = tags.values[to]
  return conditions[0].subject === OWN_TAG
    ? { from: conditions[0].oneOf[0], outcome, conditions: conditions.slice(1) }
    : { outcome, conditions }
}
