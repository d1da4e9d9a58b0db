// The CMU Pronouncing Dictionary, which stands in for CELEX.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { dictionary } from 'cmu-pronouncing-dictionary'
import { inIpa } from '../build/examples/arpabet.js'
import { delimited } from '../build/examples/sampling.js'
import { converted } from './commands.js'
import { CACHE } from './kindred.js'

/** @type {Record<string, string>} */
const STRESS = { 1: 'ˈ', 2: 'ˌ' }

/** Writes the first pronunciation of each word that has letters alone, and returns the file. */
export function lexicon() {
  /** @param {string} entry It may end in a comment. */
  const transcribed = (entry) =>
    entry
      .split(' #')[0]
      .split(' ')
      .map((phoneme) => (STRESS[phoneme.slice(-1)] ?? '') + inIpa(phoneme))
      .join(' ')
  const rows = Object.entries(dictionary)
    .filter(([word]) => /^[a-z]+$/.test(word))
    .map(([word, entry]) => [word, transcribed(entry)])
  const file = join(CACHE, 'lexicon.tsv')
  writeFileSync(file, delimited([['word', 'pronunciation'], ...rows], '\t'))
  return file
}

/**
 * The paper scores letters, and a test letter has a class only once its word is aligned. So the
 * whole lexicon is aligned before it is split, where a study of its own would score whole words.
 * @param {'gp' | 'gs'} recipe
 */
export function alignedWindows(recipe) {
  return converted(recipe, [lexicon()])
}
