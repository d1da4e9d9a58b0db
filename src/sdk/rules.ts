/**
 * A test of one subject: a feature's name or, for a tagger, a phrase such as "the previous tag".
 * It reads as "subject is a or b", "subject is not a", or "subject is above 3 and at most 5".
 */
export type Condition =
  | { readonly subject: string; readonly oneOf: readonly string[] }
  | { readonly subject: string; readonly noneOf: readonly string[] }
  | ({ readonly subject: string } & Bounds)

/** At least one is given. A missing number is within no bounds. */
export interface Bounds {
  readonly above?: number
  readonly atLeast?: number
  readonly atMost?: number
}

/** A rule, family or box. It applies where all of its conditions hold. */
export interface Rule {
  readonly conditions: readonly Condition[]
  /** In a rule that changes a tag: the tag that it changes. Without one it changes any. */
  readonly from?: string
  /** The class or tag that it gives. */
  readonly outcome: string
  /** A rule that is switched off keeps its place and has no effect. */
  readonly off?: boolean
}

/** One of a model's lists of rules. */
export interface RuleList {
  /** Tells it from the model's other lists. */
  readonly id: string
  readonly rules: readonly Rule[]
  /** The class of items to which no rule applies, if the list has one. */
  readonly otherwise?: string
}

/** What the rules of a list can be made of. */
export interface RuleParts {
  readonly subjects: readonly Subject[]
  readonly outcomes: readonly string[]
}

export interface Subject {
  readonly name: string
  /** Text is tested with `oneOf` or `noneOf`, and a number with bounds. */
  readonly type: 'text' | 'numeric'
  /** Values to offer. The user may type others. */
  readonly values?: readonly string[]
}
