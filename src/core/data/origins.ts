// Where the rows that a learner was trained on came from: each one's word, or else its line.
import { MISSING, type Column } from '../../sdk'
import { cellOf } from './column'
import { featuresOf, wordColumn, type Dataset } from './dataset'
import { SENTENCE } from './provenance'
import { findColumn, placeOf, type Sheet } from './sheet'
import { slidesTo, wordPlacesOf } from './word-places'

/** Plain data, which a saved model can keep. */
export interface Origins extends Pick<Sheet, 'file' | 'lines' | 'documents'> {
  /** For each of the learner's rows, its position among the others. Absent if they are the same. */
  readonly rows?: Int32Array
  /** What each row is, and what those that follow each other make up. */
  readonly text?: Pick<Column, 'values' | 'codes'> & {
    readonly unit: 'letter' | 'token' | 'word' | 'name'
    /** For letters and tokens: 1 at the first of each word or sentence, and 2 after a gap in one. */
    readonly starts?: Uint8Array
  }
}

const [START, AFTER_GAP] = [1, 2]
const TOKENS_ON_EACH_SIDE = 2
const LETTERS_ON_EACH_SIDE = 20

/**
 * @param rows Those that the learner was given, if not all.
 * @param isKept Whether they are for a saved model, which holds no corpus, and no ignored column.
 */
export function originsOf(dataset: Dataset, rows?: Int32Array, isKept = false): Origins {
  const { file, lines, documents } = dataset
  const text = textOf(dataset, isKept)
  const isAll = !rows || (rows.length === dataset.rows && rows.every((row, at) => row === at))
  return { file, lines, documents, ...(!isAll && { rows }), ...(text && { text }) }
}

function textOf(dataset: Dataset, isKept: boolean): Origins['text'] {
  const { provenance, sentenceStarts } = dataset
  const features = featuresOf(dataset)
  const own = ({ values, codes }: Column): Pick<Column, 'values' | 'codes'> => ({ values, codes })
  if (sentenceStarts) {
    // Someone who passes a tagger on does not expect to pass on its texts.
    if (isKept) return undefined
    const starts = new Uint8Array(dataset.rows)
    for (const start of sentenceStarts) starts[start] = START
    return { ...own(features[0]), unit: 'token', starts }
  }
  const places = wordPlacesOf(features)
  const letters = dataset.columns.find(({ name }) => name === places?.focus)
  const sequence = provenance?.sequence
  if (sequence) {
    const isText = sequence.column === SENTENCE
    const units = isText ? features.find(({ name }) => name.endsWith(' 0')) : letters
    const unit = isText ? 'token' : 'letter'
    return units && { ...own(units), unit, starts: sequenceStarts(dataset, sequence) }
  }
  if (letters && places) {
    const before = findColumn(dataset, places.before.at(-1) ?? letters.name)
    const starts = Uint8Array.from(letters.codes, (_, row) => {
      if (cellOf(before, row) === places.padding) return START
      return row > 0 && slidesTo(features, row) ? 0 : AFTER_GAP
    })
    return { ...own(letters), unit: 'letter', starts }
  }
  const spelled = dataset.columns.find(({ name }) => name === provenance?.spelling?.column)
  const words = spelled ?? (provenance?.together.length ? wordColumn(dataset) : undefined)
  if (words) return { ...own(words), unit: 'word' }
  const names = isKept ? undefined : namingColumn(dataset)
  return names && { ...own(names), unit: 'name' }
}

function sequenceStarts(dataset: Dataset, names: { column: string; position: string }): Uint8Array {
  const { codes } = findColumn(dataset, names.column)
  const positions = findColumn(dataset, names.position)
  const positionOf = (row: number): number => Number(cellOf(positions, row))
  return Uint8Array.from(codes, (code, row) => {
    if (row === 0 || code !== codes[row - 1]) return positionOf(row) > 1 ? AFTER_GAP : START
    return positionOf(row) === positionOf(row - 1) + 1 ? 0 : AFTER_GAP
  })
}

/** Of the columns that are no features, the one with most words is likeliest to name a row. */
export function namingColumn(dataset: Dataset): Column | undefined {
  return dataset.roles.ignored
    .map((name) => findColumn(dataset, name))
    .filter(({ name, type }) => type === 'text' && !dataset.provenance?.answers.includes(name))
    .sort((a, b) => b.values.length - a.values.length)
    .at(0)
}

/** Says where one of the learner's rows came from: "Hund", "kn[i]ght" or "the [old] man (line 12)". */
export function citerOf(origins: Origins): (row: number) => string | undefined {
  const { rows, lines, text } = origins
  const ends = [0, (rows ?? lines).length - 1].map((at) => placeOf(origins, rows?.[at] ?? at).file)
  return (given) => {
    if (((rows ? rows.at(given) : given) ?? Infinity) >= lines.length) return undefined
    const { file, line, word } = originOf(origins, given)
    const where = `line ${line}${ends[0] === ends[1] ? '' : ` of ${file}`}`
    if (word === '') return where
    return text?.unit === 'letter' || text?.unit === 'word' ? word : `${word} (${where})`
  }
}

/** A row's place, and its word if it has one. */
export interface Origin {
  readonly file: string
  readonly line: number
  readonly word: string
}

export function originOf(origins: Origins, given: number): Origin {
  const { rows, text } = origins
  const row = rows ? rows[given] : given
  const [{ file }, line] = [placeOf(origins, row), origins.lines[row]]
  if (!text || text.values[text.codes[row]] === MISSING) return { file, line, word: '' }
  if (text.unit === 'letter')
    return { file, line, word: around(text, row, LETTERS_ON_EACH_SIDE, '') }
  if (text.unit === 'token')
    return { file, line, word: around(text, row, TOKENS_ON_EACH_SIDE, ' ') }
  return { file, line, word: text.values[text.codes[row]] }
}

function around(
  { values, codes, starts }: NonNullable<Origins['text']>,
  row: number,
  reach: number,
  between: string,
): string {
  let [first, last] = [row, row]
  while (first > row - reach && starts?.[first] === 0) first--
  while (last < row + reach && starts?.[last + 1] === 0) last++
  const units = Array.from(codes.subarray(first, last + 1), (code) => values[code])
  const marked = units.with(row - first, `[${units[row - first]}]`).join(between)
  // A few tokens are plainly an excerpt, but some letters could be taken for a whole word.
  if (between !== '') return marked
  const isWhole = (at: number): boolean => (starts?.[at] ?? START) === START
  return `${isWhole(first) ? '' : '…'}${marked}${isWhole(last + 1) ? '' : '…'}`
}
