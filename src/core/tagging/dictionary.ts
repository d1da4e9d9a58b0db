import { MISSING } from '../../sdk'
import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import { InputError } from '../errors'

/** The tags that each word can have. It is JSON data. */
export type TagDictionary = readonly (readonly [word: string, tags: readonly string[]])[]

/**
 * The words of the first feature with the tags of the class, sorted, so that nothing shows of
 * their order or frequency. `tagsIn` gives the tags that a cell holds.
 */
export function dictionaryOf(dataset: Dataset, tagsIn: (cell: string) => string[]): TagDictionary {
  const [words] = featuresOf(dataset)
  const { codes, values } = classesOf(dataset)
  const tagsOfCell = values.map((cell) => (cell === MISSING ? [] : tagsIn(cell)))
  const tagsOfWord = words.values.map(() => new Set<string>())
  words.codes.forEach((word, row) => {
    for (const tag of tagsOfCell[codes[row]]) tagsOfWord[word].add(tag)
  })
  return words.values
    .map((word, code) => [word, [...tagsOfWord[code]].sort()] as const)
    .filter(([, own]) => own.length > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
}

/** A user's dictionary. A cell lists tags with spaces between them, unless it is itself a tag. */
export function readDictionary(dictionary: Dataset, corpus: Dataset): TagDictionary {
  const tags = new Set(classesOf(corpus).values)
  const entries = dictionaryOf(dictionary, (cell) => (tags.has(cell) ? [cell] : cell.split(/\s+/)))
  if (entries.some(([, own]) => own.some((tag) => tags.has(tag)))) return entries
  throw new InputError(
    `its column "${dictionary.roles.class}" has none of the tags of ${corpus.file}. A dictionary has a word, and then its tags with spaces between them.`,
    dictionary,
  )
}
