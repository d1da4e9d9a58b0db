import type { ChosenLearner, Corpus, Labelled, Rule, Subject } from '../../src/sdk'
import type { WordTags } from '../library/tagging/word-tags'

/** What is known before any rule. */
export interface Vocabulary {
  readonly tagNames: readonly string[]
  /** The names of the features after the word. */
  readonly columns: readonly string[]
  readonly wordTags: WordTags
  /** The first guesses for unknown words without and with a capital. */
  readonly guesses: readonly [plain: number, capitalised: number]
}

/** A feature, by its position, with the tags of each of its values. */
export interface Key {
  readonly column: number
  readonly wordTags: WordTags
}

/** Where the tags come from that the rules correct. */
export type Start =
  | { readonly kind: 'commonest'; readonly keys: readonly Key[] }
  | {
      readonly kind: 'tagger'
      readonly tagger: ChosenLearner
      readonly model: unknown
      /** The tags that it gave the training text, part by part, when trained on the rest. */
      readonly heldOutTags: Int32Array
    }
  | { readonly kind: 'given' }
  | { readonly kind: 'possible-tags' }

/** All that comes before the rules. */
export interface Basis extends Vocabulary {
  readonly start: Start
  /** A word with this many tagged tokens keeps to its known tags. Zero leaves all words free. */
  readonly trusted: number
  /** The training text's tags and dictionary, if each part of it is looked up in the others alone. */
  readonly heldOut?: Pick<Labelled<Corpus>, 'classes' | 'lexicon'>
  /** Whether the contextual rules always tag as transducers. */
  readonly asTransducers?: true
  /** Tags between which a token can be left undecided, the likeliest first. Their codes follow the tags'. */
  readonly sets: readonly (readonly number[])[]
}

export type ListId = 'unknown-words' | 'context'
export type Lists<Content> = Readonly<Record<ListId, Content>>

/** Rules, with what each did to some tagged text. */
export interface ScoredRules {
  readonly rules: readonly Rule[]
  readonly figures: readonly (readonly [fixed: number, broken: number, changed: number])[]
  /** The share of right tags before any rule, and after each. */
  readonly accuracies: readonly number[]
  /** The number of tagged tokens. */
  readonly tokens: number
  readonly subjects: readonly Subject[]
}

export interface Model extends Basis {
  readonly lists: Lists<ScoredRules>
  /** Tells the training text from any other. */
  readonly fingerprint: number
  readonly isScoredOnTraining: boolean
}

/** The tags that a code stands for: one, or several if it is a set's. */
export function membersOf({ tagNames, sets }: Basis): (readonly number[])[] {
  return [...tagNames.map((_, tag) => [tag]), ...sets]
}

export function rulesOf({ lists }: Model): Lists<readonly Rule[]> {
  return { 'unknown-words': lists['unknown-words'].rules, context: lists.context.rules }
}
