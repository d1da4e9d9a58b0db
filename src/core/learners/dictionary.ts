import { MISSING, type Column, type MorphEntry } from '../../sdk'
import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import { InputError, located } from '../errors'
import { isMorphLexicon, takesMorphLexicon } from '../formats/interlinear'
import { readSource, type ReadSource } from '../formats/read/read-source'
import type { Source } from '../formats/reading'
import { RaggedRow } from '../formats/rows'
import { counted, listed } from '../wording'
import { readMorphLexicon } from './morph-lexicon'

/** The tags that each word can have. It is JSON data. */
export type TagDictionary = readonly (readonly [word: string, tags: readonly string[]])[]

/** What a user's dictionary tells the taggers of one corpus. It is JSON data. */
export interface DictionaryContent {
  /** Empty if it is only a lexicon of morphs. */
  readonly entries: TagDictionary
  /** Only for a corpus whose class is its morphs or their glosses. */
  readonly morphs?: readonly MorphEntry[]
}

/** Any of these signs can also be a tag or part of one, so each is tried in turn. */
const SEPARATORS = [/\s+/, /[,;]/, /[|/]/]
/** POS is also a tag in the Penn Treebank, but in a first row it is a heading. */
const HEADING = /^(pos|tags?)$/i

/**
 * The words of the first feature with the tags of the class, sorted, so that nothing shows of
 * their order or frequency.
 */
export function dictionaryOf(corpus: Dataset): TagDictionary {
  return merged(pairsOf(featuresOf(corpus)[0], classesOf(corpus), (tag) => [tag]))
}

/** Reads a file that is known to be a dictionary: a table, or lines with any number of tags. */
export async function readDictionarySource(source: Source): Promise<ReadSource> {
  try {
    const table = await readSource(source)
    if (table.reading.format !== 'text') return withFilledClass(table)
  } catch (error) {
    if (!(error instanceof RaggedRow)) throw error
  }
  return readSource(source, { format: 'dictionary' })
}

/** A last column may be empty, such as that of parts of speech which nobody has filled in yet. */
function withFilledClass(table: ReadSource): ReadSource {
  const last = table.sheet.columns.findLast(({ values }) => values.some(Boolean))
  if (!last || table.sheet.defaultRoles) return table
  return { ...table, sheet: { ...table.sheet, defaultRoles: { class: last.name, ignored: [] } } }
}

/** A user's dictionary, with a warning of any tags that the corpus lacks. */
export function readDictionary(
  dictionary: Dataset,
  corpus: Dataset,
): DictionaryContent & { warnings: string[] } {
  const { entries, novel } = wordsOf(dictionary, corpus)
  if (corpus.sentenceStarts && takesMorphLexicon(corpus.roles.class))
    return {
      entries: isOfMorphs(dictionary) ? [] : entries,
      ...readMorphLexicon(dictionary, corpus),
    }
  if (entries.length === 0)
    throw new InputError(
      `its column "${dictionary.roles.class}" has none of the tags of ${corpus.file}. A dictionary has a word in its first column, and the word's tags in its last.`,
      dictionary,
    )
  const doubt = `it has ${counted(novel.length, 'tag')} that ${corpus.file} lacks: ${listed(novel, 10)}.`
  return { entries, warnings: novel.length > 0 ? [located(doubt, dictionary)] : [] }
}

function isOfMorphs({ columns }: Dataset): boolean {
  return isMorphLexicon(columns.map(({ name }) => name))
}

/** The words with their tags, unless the corpus has none of those; and the tags that it lacks. */
function wordsOf(
  dictionary: Dataset,
  corpus: Dataset,
): { entries: TagDictionary; novel: string[] } {
  const tags = new Set(classesOf(corpus).values.filter((tag) => tag !== MISSING))
  const isTag = (tag: string): boolean => tags.has(tag)
  const tagsIn = (cell: string): string[] => listIn(cell, isTag)
  const isList = (cell: string): boolean => tagsIn(cell).every(isTag)
  const holdsTags = ({ values }: Column): boolean =>
    2 * values.filter((cell) => cell === MISSING || isList(cell)).length > values.length

  const [words, ...others] = featuresOf(dictionary)
  // A treebank or a lexicon has several columns of labels, of which only the corpus's own is meant.
  const wanted = isOfMorphs(dictionary) ? 'tag' : corpus.roles.class
  const namesake = dictionary.columns.find(({ name }) => name === wanted)
  const hasSeveral = dictionary.sentenceStarts ?? isOfMorphs(dictionary)
  const own = hasSeveral && namesake?.values.some(isTag) ? namesake : undefined
  const columns = own ? [own] : [classesOf(dictionary), ...others.filter(holdsTags)]
  // An entry can look like a header, and be read as one.
  const inHeader = columns
    .filter(({ name }) => isList(name) && !HEADING.test(name))
    .flatMap(({ name }) => tagsIn(name).map((tag) => [words.name, tag] as const))
  const entries = merged([...inHeader, ...columns.flatMap((one) => pairsOf(words, one, tagsIn))])

  const used = [...new Set(entries.flatMap(([, ofWord]) => ofWord))]
  const novel = used.filter((tag) => !isTag(tag)).map((tag) => `"${tag}"`)
  return { entries: used.some(isTag) ? entries : [], novel }
}

/** The first way of cutting a cell that gives only known tags, or else at spaces and commas. */
function listIn(cell: string, isTag: (tag: string) => boolean): string[] {
  if (isTag(cell)) return [cell]
  const cut = (text: string, at: RegExp): string[] =>
    text
      .split(at)
      .map((part) => part.trim())
      .filter(Boolean)
  return (
    SEPARATORS.map((at) => cut(cell, at)).find((parts) => parts.length > 0 && parts.every(isTag)) ??
    cut(cell, /\s+/).flatMap((part) => (isTag(part) ? [part] : cut(part, /[,;]/)))
  )
}

type Pair = readonly [word: string, tag: string]

function pairsOf(words: Column, cells: Column, tagsIn: (cell: string) => string[]): Pair[] {
  const tagsOfCell = cells.values.map((cell) => (cell === MISSING ? [] : tagsIn(cell)))
  const cellsOfWord = words.values.map(() => new Set<number>())
  words.codes.forEach((word, row) => cellsOfWord[word].add(cells.codes[row]))
  return words.values.flatMap((word, code) =>
    [...cellsOfWord[code]].flatMap((cell) => tagsOfCell[cell].map((tag) => [word, tag] as const)),
  )
}

function merged(pairs: readonly Pair[]): TagDictionary {
  const tagsOfWord = new Map<string, Set<string>>()
  for (const [word, tag] of pairs)
    tagsOfWord.set(word, (tagsOfWord.get(word) ?? new Set<string>()).add(tag))
  return Array.from(tagsOfWord, ([word, own]) => [word, [...own].sort()] as const).sort(
    ([a], [b]) => (a < b ? -1 : 1),
  )
}
