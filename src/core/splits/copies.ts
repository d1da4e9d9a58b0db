// Rows, words and sentences that the data holds more than once. docs/studies.md gives the rules.
import type { Column } from '../../sdk'
import { range, runStarts, valueCounts, withoutCase } from '../data/column'
import { classesOf, featuresOf, wordColumn, type Dataset } from '../data/dataset'
import { SENTENCE } from '../data/provenance'
import { findColumn, type Copies } from '../data/sheet'
import { typeSizes, typesOf, type Types } from '../data/types'

/** Fewer types than this are the cells of a design, and no items. */
const ENOUGH_TYPES = 10
/** "Thank you." is said again, and not copied. */
const SHORTEST_SENTENCE = 3
/** Copies agree so many times more often than features that were drawn independently would. */
const BEYOND_CHANCE = 3

/** What must stay in one fold beside the dataset's own groups. `isForced` takes any repeat for a copy. */
export function findCopies(dataset: Dataset, isForced = false): Copies | undefined {
  const { columns, provenance, sentenceStarts } = dataset
  const features = featuresOf(dataset)
  const namesOf = (some: readonly Column[]): string[] => some.map(({ name }) => name)
  const counted = (of: Copies['of'], names: readonly string[]): Copies | undefined => {
    const originals = originalsOf(dataset, { of, columns: names })
    const rows = originals.filter((original, row) => original !== row).length
    return rows > 0 ? { of, columns: names, rows } : undefined
  }
  if (sentenceStarts) return counted('sentences', namesOf(features.slice(0, 1)))
  if (provenance?.sequence?.column === SENTENCE) {
    // Confusables have about one row for a sentence, and are judged as the rows of a table are.
    const isRunningText = dataset.rows >= 2 * unitsOf(dataset).values.length
    if (isRunningText) return counted('sentences', namesOf(features))
  }
  const word = wordColumn(dataset)
  if (word) return counted('words', [word.name])

  const instances = [...features, classesOf(dataset)]
  if (isForced || areCopies(dataset, instances, features))
    return counted('rows', namesOf(instances))
  // Two batches of the same rows differ in the column that names the batch.
  const inRows = features.filter((column) => !namesBatches(column))
  const unbatched = [...inRows, classesOf(dataset)]
  if (inRows.length < features.length && inRows.length > 0 && areCopies(dataset, unbatched, inRows))
    return counted('rows', namesOf(unbatched))
  const hasMore = columns.length > instances.length
  return hasMore && areCopies(dataset, columns) ? counted('rows', namesOf(columns)) : undefined
}

/** Its few values each fill one stretch of the file. */
function namesBatches({ values, codes }: Column): boolean {
  if (values.length < 2 || values.length >= ENOUGH_TYPES) return false
  return runStarts(codes).length === values.length + 1
}

/** For each row, the first row that it is a copy of, or else itself. */
export function originalsOf(dataset: Dataset, copies: Omit<Copies, 'rows'>): Int32Array {
  const columns = copies.columns.map((name) => findColumn(dataset, name))
  if (copies.of === 'words') return firstSpellings(columns[0])
  if (copies.of === 'sentences') return firstSentences(dataset, typesOf(columns, dataset.rows))
  const { typeOf, firstRows } = rowTypes(dataset, columns)
  return typeOf.map((type) => firstRows[type])
}

/** Rows with one spelling are together already, so only another spelling of a word is a copy. */
function firstSpellings(word: Column): Int32Array {
  const { typeOf, firstRows } = typesOf([withoutCase(word)], word.codes.length)
  return typeOf.map((type, row) =>
    word.codes[firstRows[type]] === word.codes[row] ? row : firstRows[type],
  )
}

/** Where documents are held out, a line that two of them share does not make them one. */
function firstSentences(dataset: Dataset, { typeOf }: Types): Int32Array {
  const starts = dataset.sentenceStarts ?? runStarts(unitsOf(dataset).codes)
  const originals = range(0, dataset.rows)
  const known = new Map<string, number>()
  for (let at = 1; at < starts.length; at++) {
    const [start, end] = [starts[at - 1], starts[at]]
    if (end - start < SHORTEST_SENTENCE) continue
    const text = typeOf.subarray(start, end).join()
    const first = known.get(text)
    if (first === undefined) known.set(text, start)
    else originals.fill(first, start, end)
  }
  return originals
}

function unitsOf(dataset: Dataset): Column {
  return findColumn(dataset, dataset.provenance?.together[0] ?? SENTENCE)
}

/** Letter case tells no two rows apart where a column holds words. */
function rowTypes({ rows }: Dataset, columns: readonly Column[]): Types {
  const holdsWords = ({ type, values }: Column): boolean =>
    type === 'text' && 2 * values.length >= rows
  const folded = columns.map((column) => (holdsWords(column) ? withoutCase(column) : column))
  return typesOf(folded, rows)
}

/**
 * Separate tokens repeat as words do: many once, fewer twice, and some very often. And the cells
 * of a design repeat because there are few of them. Copies do neither. Without `features`, only a
 * row that repeats with its own name or number counts.
 */
function areCopies(dataset: Dataset, columns: readonly Column[], features?: Column[]): boolean {
  const types = rowTypes(dataset, columns)
  const sizes = typeSizes(types)
  if (sizes.length < ENOUGH_TYPES || sizes.length === dataset.rows) return false
  const spectrum = new Map<number, number>()
  for (const size of sizes) spectrum.set(size, (spectrum.get(size) ?? 0) + 1)
  const typesWith = (size: number): number => spectrum.get(size) ?? 0
  const twice = typesWith(2)

  const isDoubled = twice >= Math.max(ENOUGH_TYPES, sizes.length / 4) && twice < sizes.length
  if (isDoubled && [...spectrum.keys()].every((size) => size % 2 === 0)) return true

  const isNamed = columns.some(({ values }) => values.length >= 0.95 * sizes.length)
  const pairs = sizes.reduce((soFar, size) => soFar + pairsIn(size), 0)
  const isUnlikely = features && pairs > BEYOND_CHANCE * pairsByChance(features, dataset.rows)
  const oftener = sizes.length - typesWith(1) - twice
  const areAllPairs = 8 * oftener <= twice && (isNamed || 100 * twice >= dataset.rows)
  const breaksOff = [...spectrum.keys()].some((size) => breaksOffAt(size, typesWith))
  if (!isNamed && !isUnlikely) return false
  return areAllPairs || breaksOff || isOversampled(classesOf(dataset), types, sizes)
}

/** Whether the rows of one class were drawn again, to make it as large as another. */
function isOversampled({ codes }: Column, { firstRows }: Types, sizes: Int32Array): boolean {
  const own = codes[firstRows[sizes.findIndex((size) => size > 1)]]
  if (sizes.some((size, type) => size > 1 && codes[firstRows[type]] !== own)) return false
  const repeated = sizes.filter((size) => size > 1).length
  const others = codes.filter((code) => code !== own).length
  return repeated >= ENOUGH_TYPES && 4 * others >= codes.length
}

/**
 * Whether many types occur so often, and far too few once more. Of tokens that are drawn at any
 * rates, (k + 1) · V(k + 1) / V(k) does not fall as k rises, where V(k) types occur k times.
 */
function breaksOffAt(size: number, typesWith: (size: number) => number): boolean {
  const [fewer, own, more] = [size - 1, size, size + 1].map(typesWith)
  const least = (size / (size + 1)) * own * Math.min(1, own / fewer)
  return (
    size > 1 && own >= Math.max(ENOUGH_TYPES, size) && least >= ENOUGH_TYPES / 2 && 8 * more < least
  )
}

function pairsIn(rows: number): number {
  return (rows * (rows - 1)) / 2
}

function pairsByChance(features: readonly Column[], rows: number): number {
  const agreeing = (column: Column): number =>
    valueCounts(column).reduce((soFar, count) => soFar + pairsIn(count), 0) / pairsIn(rows)
  return features.reduce((soFar, column) => soFar * agreeing(column), pairsIn(rows))
}
