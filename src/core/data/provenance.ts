import {
  MORPH_GLOSSES,
  MORPHS,
  type FeatureTable,
  type OutcomeKind,
  type Settings,
} from '../../sdk'

/** The column that numbers the sentences of windows over tokens. */
export const SENTENCE = 'sentence'

/** What a recipe calls the parts of a word, which keep these names when they are exported. */
export const PART_OF_A_WORD =
  /^((segment|letter|onset|nucleus|coda|stress) [-+]?|tone -)\d+( \[.+\])?$/

/** A step as a recipe stores it. Options that are left out take their defaults or are guessed. */
export interface ChosenStep {
  readonly step: string
  readonly options: Settings
}

/** Whose text a column holds: a source column's name, followed by the part that it was cut from. */
export interface Lineage {
  readonly name: string
  readonly path: readonly string[]
  /** In a column that was looked up in another sheet: the path of its key. */
  readonly key?: readonly string[]
  /** In a column that was computed, or looked up by one that was: all that went into that. */
  readonly from?: readonly Omit<Lineage, 'from'>[]
}

/** How the classes of a word's instances turn back into a word. `column` holds the word given. */
export type Spelling = {
  readonly column: string
  /** How a form is cut up, for its changes and its edit distance. It is no part of a job's identity. */
  readonly segmenting?: {
    readonly segments: 'letters' | 'ipa' | 'spaces'
    readonly digraphs?: readonly string[]
    readonly earlierCuts?: boolean
  }
  /** Whether a classifier's change gives way to another if it does not fit its word. */
  readonly onlyFitting?: true
} & (
  | { readonly kind: 'form' | 'change' }
  /** In a corpus each token has a whole form, such as its lemma, or the glosses of its morphs. */
  | { readonly kind: 'token' | 'gloss' }
  | { readonly kind: 'phonemes'; readonly silent: string; readonly separator: string }
  | {
      readonly kind: 'morphs'
      readonly letter: string
      readonly mark: string
      readonly typeMark: string
    }
)

/** What a recipe's instances remember. It is JSON data, and its names are those of columns. */
export interface Provenance {
  /** The class, where a step has settled it. */
  readonly class?: string
  /** What is predicted, where a step says so. Absent for classes, since jobs are known by a hash of this. */
  readonly outcome?: OutcomeKind
  /** Whether the classes lie on a scale. */
  readonly ordered?: boolean
  /** The columns that the class was made from. They can never be features. */
  readonly answers: readonly string[]
  readonly lineage: readonly Lineage[]
  /** By default, rows that share a value in any of these columns stay in one fold. */
  readonly together: readonly string[]
  /** The word or sentence of each window, and its position there. */
  readonly sequence?: { readonly column: string; readonly position: string }
  /** Whether a sequence makes sense only as a whole, so that no fold may part it. */
  readonly intact?: boolean
  readonly spelling?: Spelling
  /** The user's own phonological features, which take the place of Kindred's. */
  readonly featureTable?: FeatureTable
  /** The names of the value classes that were found with the help of these rows' answers. */
  readonly foundClasses?: readonly string[]
  /** The steps that each job fits on its own training part. */
  readonly learned: readonly ChosenStep[]
}

export function lineageOf({ lineage }: Provenance, name: string): Lineage {
  return lineage.find((column) => column.name === name) ?? { name, path: [name] }
}

/** Of a column that is worked out from others, and holds no one's text. */
export function computedLineage(
  provenance: Provenance,
  name: string,
  sources: readonly string[],
): Lineage {
  const all = sources.flatMap((source) => {
    const { from = [], ...own } = lineageOf(provenance, source)
    return [own, ...from]
  })
  const from = [...new Map(all.map((one) => [JSON.stringify(one.path), one])).values()]
  return { name, path: [`computed: ${name}`], from }
}

/** Whether a column holds any of the answer's text, or was looked up by it or computed from it. */
export function givesAway(provenance: Provenance, name: string, answer: string): boolean {
  return drawsOn(lineageOf(provenance, name), lineageOf(provenance, answer).path)
}

/** Whether a column was computed from the other. */
export function isComputedFrom(provenance: Provenance, name: string, source: string): boolean {
  const { key, from = [] } = lineageOf(provenance, name)
  const { path } = lineageOf(provenance, source)
  return key === undefined && from.some((one) => overlap(one.path, path))
}

/** Whether a column gives away any of those that the answer was computed from. */
export function givesAwaySource(provenance: Provenance, name: string, answer: string): boolean {
  const { key, from = [] } = lineageOf(provenance, answer)
  return key === undefined && from.some(({ path }) => drawsOn(lineageOf(provenance, name), path))
}

function drawsOn(lineage: Lineage, other: Lineage['path']): boolean {
  return [lineage, ...(lineage.from ?? [])].some(
    ({ path, key }) => overlap(path, other) || (key !== undefined && overlap(key, other)),
  )
}

/** Whether they are the same text, or one is a part of the other. */
function overlap(path: Lineage['path'], other: Lineage['path']): boolean {
  return path.every((part, depth) => depth >= other.length || part === other[depth])
}

/** The columns of a corpus that hold forms, in lower case. */
export const TOKEN_FORM_NAMES = ['lemma', MORPHS, MORPH_GLOSSES] as const
