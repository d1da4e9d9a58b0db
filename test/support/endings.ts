import { inventor } from './invented'
import { scratchFile } from './scratch'

export const LATIN = { vowels: 'aeiou', voiced: 'bdgz', voiceless: 'ptks' }
export const GREEK = { vowels: 'αειου', voiced: 'βδγζ', voiceless: 'πτκσ' }

/** Invented words, whose suffix goes by whether they end in a vowel, or a voiced or voiceless stop. */
export function endings(letters = LATIN, count = 400) {
  const { below, times } = inventor(5)
  const pick = (from: string) => from[below(from.length)]
  const kinds = Object.values(letters)
  const words = new Set(
    times(count, () => {
      const onset = pick(letters.voiced + letters.voiceless)
      return onset + pick(letters.vowels) + onset + pick(kinds[below(3)])
    }),
  )
  const suffixOf = (word: string) =>
    ['n', 'da', 'ta'][kinds.findIndex((one) => one.includes(word[3]))]
  const rows = [...words].map((word) => `${word},${suffixOf(word)}`)
  return scratchFile('endings.csv', ['word,suffix', ...rows].join('\n'))
}

export const LAST_TWO = {
  step: 'words',
  options: { word: 'word', answer: 'suffix', classes: 'answer', last: 2 },
}
