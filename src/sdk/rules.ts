/**
 * One test in a rule or a tree. Its `subject` is a feature's name or, for a tagger, a phrase such as
 * "the previous tag".
 * @example { subject: 'coda', oneOf: ['b', 'd'] } // coda is b or d
 * @example { subject: 'length', above: 3, atMost: 5 } // length is above 3 and at most 5
 */
export type Condition =
  | ({ readonly subject: string; readonly oneOf: readonly string[] } & Classed)
  | ({ readonly subject: string; readonly noneOf: readonly string[] } & Classed)
  | ({ readonly subject: string } & Bounds)

interface Classed {
  /** Kindred adds this to a view where the values form a natural class, such as `[−voice]` or `[−voice] (without h)`. */
  readonly naturalClass?: string
}

/** A range of numbers, with at least one of its ends given. A missing number lies in no range. */
export interface Bounds {
  readonly above?: number
  readonly atLeast?: number
  readonly atMost?: number
}

/**
 * A rule, which gives its `outcome` where all of its conditions hold.
 * @example { conditions: [{ subject: 'gender', oneOf: ['f'] }], outcome: '-en' }
 */
export interface Rule {
  readonly conditions: readonly Condition[]
  /** For a rule that changes tags: the only tag that it changes. Without this it changes any. */
  readonly from?: string
  /** The class or tag that the rule gives. */
  readonly outcome: string
  /** True if the user has switched the rule off. It keeps its place in the list, and has no effect. */
  readonly off?: boolean
}

/** One of a model's lists of rules. */
export interface RuleList {
  /** A name that no other list of the model has. `covered` and `withRules` get it back. */
  readonly id: string
  readonly rules: readonly Rule[]
  /** The class of items to which no rule applies, if the list has one. */
  readonly otherwise?: string
}

/** What the rule editor offers the user to make rules of. */
export interface RuleParts {
  /** What a condition can test. */
  readonly subjects: readonly Subject[]
  /** The classes or tags that a rule can give. */
  readonly outcomes: readonly string[]
}

/** Something that a condition can test, such as a feature. */
export interface Subject {
  readonly name: string
  /** Text is tested with `oneOf` or `noneOf`, and a number with bounds. */
  readonly type: 'text' | 'numeric'
  /** The values that the rule editor offers. The user may type others. */
  readonly values?: readonly string[]
}
