// Small invented corpora of lemmas and glosses.
import { inventor } from './invented'

/** CoNLL-U from sentences of `word/lemma/UPOS`. */
export function treebankOf(sentences: string[]) {
  const linesOf = (sentence: string) =>
    sentence.split(' ').map((token, at) => {
      const [word, lemma = '_', tag = 'X'] = token.split('/')
      return `${[at + 1, word, lemma, tag, ...Array(6).fill('_')].join('\t')}\n`
    })
  return sentences.map((sentence) => `${linesOf(sentence).join('')}\n`).join('')
}

/** Stems such as "bakil", which differ for each seed. */
export function stemsOf(count: number, seed = 1) {
  const invent = inventor(seed)
  const letter = (letters: string) => letters[invent.below(letters.length)]
  return invent.times(count, () =>
    ['bdgklmpst', 'aeiou', 'bdgklmpst', 'aeiou', 'lmst'].map(letter).join(''),
  )
}

/** Sentences of a noun and a verb, with some stems of each that recur and many that do not. */
function clauses(count: number, seed: number) {
  const [invent, stems] = [inventor(seed), stemsOf(2 * count)]
  const stem = (half: number) => stems[half * count + invent.below(1 + invent.below(count))]
  return invent.times(count, () => ({
    noun: stem(0),
    verb: stem(1),
    isPlural: invent.below(2) === 0,
    isPast: invent.below(2) === 0,
  }))
}

export function lemmatised(count: number, seed = 2) {
  return treebankOf(
    clauses(count, seed).map(
      ({ noun, verb, isPlural, isPast }) =>
        `${noun}${isPlural ? 'ar' : ''}/${noun}/NOUN ${isPast ? 'ne' : ''}${verb}u/${verb}en/VERB ././PUNCT`,
    ),
  )
}

/** A FLEx text from sentences whose words are `morph-morph/gloss-gloss`. */
export function interlinearOf(sentences: string[]) {
  const item = (type: string, text: string) => `<item type="${type}" lang="x">${text}</item>`
  const wordOf = (token: string) => {
    const [morphs, glosses = []] = token.split('/').map((line) => line.split('-'))
    const parts = glosses.map(
      (gloss, at) => `<morph>${item('txt', morphs[at] ?? '')}${item('gls', gloss)}</morph>`,
    )
    return `<word>${item('txt', morphs.join(''))}<morphemes>${parts.join('')}</morphemes>${item('pos', `p${morphs.length}`)}</word>`
  }
  const phrases = sentences.map(
    (sentence) =>
      `<paragraph><phrases><phrase><words>${sentence.split(' ').map(wordOf).join('\n')}</words></phrase></phrases></paragraph>`,
  )
  return `<document><interlinear-text><paragraphs>${phrases.join('\n')}</paragraphs></interlinear-text></document>`
}

export function glossed(count: number, seed = 2) {
  const meaning = (stem: string) => [...stem].reverse().join('')
  return interlinearOf(
    clauses(count, seed).map(({ noun, verb, isPlural, isPast }) =>
      [
        isPlural ? `${noun}-ar/${meaning(noun)}-PL` : `${noun}/${meaning(noun)}`,
        isPast ? `ne-${verb}-u/PST-${meaning(verb)}-3sg` : `${verb}-u/${meaning(verb)}-3sg`,
      ].join(' '),
    ),
  )
}
