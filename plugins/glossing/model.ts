import type { GlosserSettings } from './manifest'

/** One shape of a morph with one gloss. */
export interface Allomorph {
  /** What stands for the morph in a word, as `folded` spells it. A zero morph's is empty. */
  readonly shape: string
  /** The underlying form, with any signs. It is empty where the corpus has only glosses. */
  readonly morph: string
  readonly gloss: string
  readonly isStem: boolean
  /** Only if the user's lexicon lists this shape: its part of speech there, or empty. */
  readonly listedTag?: string
  /** If the shape follows from the morph: the share of like stems that change in the same way, or 1 for none. */
  readonly analogy?: number
  /** Whether that was all that spoke for the shape when it was added. */
  readonly isGuess?: boolean
}

/** What a corpus says of a word. An empty cell says nothing. */
export interface Cells {
  readonly morphs: string
  readonly glosses: string
  readonly morphTags: string
  readonly gloss: string
  readonly tag: string
}

/** A word with one analysis. */
export interface Entry extends Cells {
  /** As it was first written, without punctuation. */
  readonly word: string
  /** The word as `folded` spells it. */
  readonly key: string
  /** Positions in `allomorphs`. There are none if the numbers of morphs and glosses disagree. */
  readonly parts: readonly number[]
  readonly tokens: number
  /** Whether it came from `withExamples`. */
  readonly isCorrection: boolean
}

/** All that is known of words and morphs. */
export interface Inventory {
  readonly allomorphs: readonly Allomorph[]
  readonly entries: readonly Entry[]
  /** For each sentence of the training data: its glossed words, as positions in `entries`. */
  readonly sentences: readonly (readonly number[])[]
}

/** What chooses among the analyses of a word, and says how sure the choice is. */
export interface Ranker {
  /** By the hash of a feature. The length is a power of two. */
  readonly weights: Float32Array
  /** A coefficient for each figure of `evidenceOf`. */
  readonly calibration: Float64Array
  /** For each tenth of the range of confidence: held-out words, their summed confidence, and the right ones. */
  readonly reliability: readonly (readonly [words: number, confidence: number, right: number])[]
}

export interface Model {
  readonly settings: GlosserSettings
  /** The name of the class, under which items hold their settled glosses. */
  readonly className: string
  /** Those of the columns to fill in that the corpus has. */
  readonly columns: readonly string[]
  readonly inventory: Inventory
  readonly fromWords: Ranker
  /** Only if the morphs were a feature. */
  readonly fromMorphs?: Ranker
}
