import { MISSING, type Column } from '../../sdk'

/** The tags that each word can have. It is JSON data. */
export type TagDictionary = readonly (readonly [word: string, tags: readonly string[]])[]

/** Every pair of a word and a tag, sorted, so that nothing shows of their order or frequency. */
export function dictionaryOf(words: Column, tags: Column): TagDictionary {
  const tagsOfWord = words.values.map(() => new Set<string>())
  words.codes.forEach((word, row) => {
    const tag = tags.values[tags.codes[row]]
    if (tag !== MISSING) tagsOfWord[word].add(tag)
  })
  return words.values
    .map((word, code) => [word, [...tagsOfWord[code]].sort()] as const)
    .filter(([, own]) => own.length > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1))
}
