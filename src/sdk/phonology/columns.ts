// Which columns hold phonetic segments. Every letter from a to z is an IPA symbol too, so being
// known proves nothing: the genders m, f and n are no natural classes, and nor is a spelling.
import { looksMissing, type Column } from '../data'
import { nearClass } from './near-classes'
import { phonologyOf } from './phonology'
import type { FeatureTable } from './table'

/** Signs of the IPA that spellings hardly use, unlike ə, ɛ, ɔ, ŋ, ð or ɣ. */
const IPA_ONLY =
  /[ɪʊʌɑɒɐɜɝɚɞɘɵɤɯʏɶɡɹɻɾɽʁʀʃʒʂʐɕʑʈɳɭɟʝɦɬɮʎɥɰɱɴɢɸθχʧʤʦːˈˌʰʲˤ˥-˩]|\u0361|\u032f|\u0329|\u032a/g
/** One of them may have strayed into an alphabet. */
const SIGNS_NEEDED = 2
/** A longer bundle picks out almost any set, and explains nothing. */
const LONGEST = 3
/** The columns that a recipe cuts from one word. */
const OF_THE_WORD = /^(?:segment|letter|onset|nucleus|coda) [-+]?\d+$/

/** Whether a value stands for no sound at all: a gap, a word's edge, a hyphen. */
export function isBoundary(value: string): boolean {
  return looksMissing(value) || /^(?:[\p{P}\p{Z}\p{Sm}ˈˌ]+|<edge>)$/u.test(value)
}

type Named = Pick<Column, 'name' | 'values'>

/**
 * The columns that hold a transcription: they have signs that only the IPA uses, or a third of the
 * segments in the user's table. The parts of one word are judged together.
 */
export function phoneticColumns<Each extends Named>(
  columns: readonly Each[],
  table?: FeatureTable,
): Each[] {
  const ofTheWord = columns.filter(({ name }) => OF_THE_WORD.test(name))
  const isWordPhonetic = arePhonetic(
    ofTheWord.flatMap(({ values }) => values),
    table,
  )
  return columns.filter((one) =>
    ofTheWord.includes(one) ? isWordPhonetic : arePhonetic(one.values, table),
  )
}

/**
 * Names the natural class that some values of a column form, if there is one that is quicker to
 * read than they are, or else one that they are near, and how they differ from it. The column must be phonetic,
 * with nothing but known segments and boundaries.
 * @example naturalClassesIn(data.features, data.featureTable)('segment -1', ['m', 'n']) // '[+nasal]'
 */
export function naturalClassesIn(
  columns: readonly Named[],
  table?: FeatureTable,
): (column: string, values: readonly string[]) => string | undefined {
  const phonology = phonologyOf(table)
  const segmentsOf = ({ values }: Named): string[] =>
    values.filter((value) => phonology.valuesOf(value))
  const wholly = columns.filter(({ values }) =>
    values.every((value) => isBoundary(value) || phonology.valuesOf(value)),
  )
  const phonetic = wholly.length > 0 ? phoneticColumns(columns, table) : []
  const inventories = new Map(
    wholly.filter((one) => phonetic.includes(one)).map((one) => [one.name, segmentsOf(one)]),
  )
  const known = new Map<string, string | undefined>()
  return (column, values) => {
    const inventory = inventories.get(column)
    if (!inventory || values.length < 2 || inventory.every((one) => values.includes(one)))
      return undefined
    const key = JSON.stringify([column, values])
    if (!known.has(key)) {
      const exact = phonology.naturalClass(values, inventory, Math.min(values.length, LONGEST))
      known.set(key, exact ?? nearClass(values, inventory, phonology))
    }
    return known.get(key)
  }
}

/** Whether these are the segments of a transcription rather than the letters of a spelling. */
export function arePhonetic(values: readonly string[], table?: FeatureTable): boolean {
  if (new Set(values.join('').match(IPA_ONLY)).size >= SIGNS_NEEDED) return true
  if (!table) return false
  const phonology = phonologyOf(table)
  const listed = new Set(values.filter((value) => phonology.valuesOf(value)))
  return 3 * listed.size >= table.segments.length
}
