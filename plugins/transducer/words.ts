// Words and their further features, as numbers.
import {
  guessSegmenting,
  MISSING,
  segmenterOf,
  vowelsIn,
  vowelTest,
  type Column,
  type Labelled,
  type Table,
} from '../../src/sdk'
import { keyOfText, mix } from '../library/keys'

/** The code for a place beyond either end of a word. */
export const EDGE = 0
/** The code that stands for any vowel. */
export const VOWEL = 1
export const FIRST_SEGMENT = 2

/** Aligning takes time and memory by the product of two lengths. */
const MOST_SEGMENTS = 200
/** Each different segment of the forms is one more edit to weigh at every step. */
const MOST_DIFFERENT = 1000
/** Forms that are enough to tell a script's vowels. */
const VOWEL_SAMPLE = 1000

/** What a model knows of how its language is written. */
export interface Alphabet {
  readonly cutting: NonNullable<Labelled['cutting']>
  /** By code, with those of the forms first. */
  readonly segments: readonly string[]
  /** The codes below this are those of the forms, and so can be added. */
  readonly addable: number
  readonly vowels: readonly string[]
}

/** Some of a row's features, taken together. */
export interface FeatureSet {
  readonly key: number
  readonly names: readonly string[]
}

/** What a row's further columns say. */
export interface Bundle {
  readonly whole: FeatureSet
  readonly features: readonly FeatureSet[]
}

/** A word to be changed, with its segments in the order in which they are read. */
export interface Word {
  readonly codes: readonly number[]
  readonly bundle: Bundle
  /** By code: the alphabet's segments, and then any of this word that it lacks. */
  readonly segments: readonly string[]
  readonly isVowel: readonly boolean[]
}

/** A training row. */
export interface Pair {
  readonly word: Word
  readonly form: readonly number[]
}

export function readPairs(data: Labelled): { alphabet: Alphabet; pairs: Pair[] } {
  const [words, forms] = [data.features[0], data.classes]
  const cutting = data.cutting ?? {
    word: { segments: guessSegmenting(words.values) },
    form: { segments: guessSegmenting(forms.values) },
  }
  const cutWords = words.values.map(segmenterOf(cutting.word))
  const cutForms = forms.values.map(segmenterOf(cutting.form))
  cutForms.forEach((form, value) => refuseLong(forms, value, form))
  const ofForms = new Set(cutForms.flat())
  if (ofForms.size > MOST_DIFFERENT) {
    throw new Error(
      `The column “${forms.name}” has ${ofForms.size} different segments, and the most is ${MOST_DIFFERENT}. Cut its forms into letters or sounds, and not into words.`,
    )
  }
  const alphabet = {
    cutting,
    segments: ['', '', ...new Set([...ofForms, ...cutWords.flat()])],
    addable: FIRST_SEGMENT + ofForms.size,
    vowels: [
      ...new Set(
        [words, forms].flatMap(({ values }) => vowelsIn(spreadSample(values, VOWEL_SAMPLE))),
      ),
    ],
  }
  const codeOf = codesOf(alphabet)
  const coded = cutForms.map((form) => form.map((segment) => codeOf.get(segment) ?? EDGE))
  const pairs = readWords(alphabet, data, cutWords).map((word, row) => ({
    word,
    form: coded[forms.codes[row]],
  }))
  return { alphabet, pairs }
}

function refuseLong({ name, values }: Column, value: number, { length }: readonly string[]): void {
  if (length <= MOST_SEGMENTS) return
  throw new Error(
    `“${values[value].slice(0, 30)}…” in the column “${name}” has ${length} segments, and the most is ${MOST_SEGMENTS}. Give it words, and not whole texts.`,
  )
}

/** At most `count` of the items, from all over the list, which may be sorted. */
export function spreadSample<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count)
  return items.filter((_, at) => at % stride === 0)
}

function codesOf({ segments }: Alphabet): Map<string, number> {
  return new Map(segments.map((segment, code) => [segment, code]))
}

/** @param cut The segments of each value of the first feature, where they are known already. */
export function readWords(alphabet: Alphabet, items: Table, cut: string[][] = []): Word[] {
  const [words, ...further] = items.features
  const [codeOf, segment] = [codesOf(alphabet), segmenterOf(alphabet.cutting.word)]
  const countsAsVowel = vowelTest(alphabet.vowels)
  const wordOf = wordMaker(alphabet)
  const bundleAt = bundleReader(further)
  return Array.from(words.codes, (value, row) => {
    const own = (cut[value] ??= segment(words.values[value]))
    refuseLong(words, value, own)
    const unseen = [...new Set(own.filter((one) => !codeOf.has(one)))]
    const codes = own.map(
      (one) => codeOf.get(one) ?? alphabet.segments.length + unseen.indexOf(one),
    )
    const word = wordOf(codes, bundleAt(row))
    if (unseen.length === 0) return word
    const isVowel = [...word.isVowel, ...unseen.map(countsAsVowel)]
    return { ...word, segments: [...word.segments, ...unseen], isVowel }
  })
}

/** A cell such as `N;PL;DAT` or `Case=Dat|Number=Plur` holds several features, in any order. */
function bundleReader(columns: readonly Column[]): (row: number) => Bundle {
  const known = new Map<string, Bundle>()
  const featuresIn = ({ name, values, codes }: Column, row: number): string[] =>
    values[codes[row]]
      .split(/[;|]/)
      .map((part) => part.trim())
      .filter((part) => part !== MISSING)
      .map((part) => (columns.length > 1 ? `${name}: ${part}` : part))
  return (row) => {
    const cells = columns.map(({ codes }) => codes[row]).join()
    const bundle = known.get(cells) ?? bundleOf(columns.flatMap((one) => featuresIn(one, row)))
    known.set(cells, bundle)
    return bundle
  }
}

export function bundleOf(given: readonly string[]): Bundle {
  const setOf = (names: string[]): FeatureSet => ({
    names,
    key: names.map(keyOfText).sort().reduce(mix, names.length),
  })
  const names = [...new Set(given)]
  const whole = setOf(names)
  return {
    whole: { names, key: mix(whole.key, -1) },
    features: names.toSorted().map((name) => setOf([name])),
  }
}

/** A word of the training data, from its codes. */
export function wordMaker(alphabet: Alphabet): (codes: readonly number[], bundle: Bundle) => Word {
  const { segments, vowels } = alphabet
  const isVowel = segments.map(vowelTest(vowels))
  return (codes, bundle) => ({ codes, bundle, segments, isVowel })
}
