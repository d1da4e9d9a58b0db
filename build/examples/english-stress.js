// Writes the word stress example: node build/examples/english-stress.js DICTIONARY
// DICTIONARY is index.js of the npm package cmu-pronouncing-dictionary 3.0.0. The words are those
// of the English pronunciation example, which has no names and no inflected forms.
import { pathToFileURL } from 'node:url'
import { inIpa } from './arpabet.js'
import { delimited, readExample, writeExample } from './sampling.js'

const CLASSES = ['final', 'penultimate', 'antepenultimate']
/** TiMBL's own examples write this for an empty slot. */
const EMPTY = '='

/** @type {{ dictionary: Record<string, string> }} */
const { dictionary } = await import(pathToFileURL(process.argv[2]).href)
const words = readExample('english-pronunciation/lexicon.tsv')
  .slice(1)
  .map((line) => dictionary[line.split('\t')[0]].split(' '))

/** @param {string} phoneme */
const isVowel = (phoneme) => /\d$/.test(phoneme)
const onsets = new Set(words.map((word) => word.slice(0, word.findIndex(isVowel)).join(' ')))

/**
 * Each syllable takes the longest onset that begins some word.
 * @param {string[]} phonemes
 */
function syllablesOf(phonemes) {
  const nuclei = [...phonemes.keys()].filter((at) => isVowel(phonemes[at]))
  const starts = nuclei.map((nucleus, index) => {
    let start = index === 0 ? 0 : nuclei[index - 1] + 1
    while (!onsets.has(phonemes.slice(start, nucleus).join(' '))) start++
    return start
  })
  return nuclei.map((nucleus, index) => ({
    onset: phonemes.slice(starts[index], nucleus),
    vowel: phonemes[nucleus],
    coda: phonemes.slice(nucleus + 1, starts[index + 1]),
  }))
}

/**
 * Without its stress, since ə in place of ʌ would give the answer away.
 * @param {string[]} phonemes
 */
const slot = (phonemes) => phonemes.map((one) => inIpa(one.replace(/\d/, ''))).join('') || EMPTY

const rows = words.map(syllablesOf).flatMap((syllables) => {
  const stresses = syllables.map(({ vowel }) => vowel.endsWith('1')).reverse()
  const stress = CLASSES[stresses.indexOf(true)]
  if (syllables.length < 2 || !stress || stresses.filter(Boolean).length > 1) return []
  const slots = syllables.flatMap(({ onset, vowel, coda }) => [onset, [vowel], coda].map(slot))
  return [[...[EMPTY, EMPTY, EMPTY, ...slots].slice(-9), stress]]
})
writeExample('english-stress/stress.data', delimited(rows, ','))
