// Which letters are vowels, proposed from nothing but the words themselves.
import { groupBy } from '../group-by'
import { isAbugidaVowel, isOfKnownAbugida } from './abugidas'
import { ETHIOPIC_VOWELS } from './ethiopic'
import { HANGUL_VOWELS } from './hangul'
import { VOWEL_LETTERS, withoutBrackets } from './ipa'
import { isVirama, isVowelless, lettersOf, startsWithMark } from './letters'

/** Where a consonant without a sign is read with a vowel, as in the scripts of India. */
export type InherentVowel = 'nowhere' | 'inside' | 'everywhere'

/** Consonants that Unicode builds from a vowel and a mark. */
const GLIDES = ['й', 'ў']
const SYLLABIC = /[\u0329\u030d]/
const KNOWN_ALPHABET = /[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Zyyy}]/u
const HANGUL = /\p{sc=Hang}/u
const ETHIOPIC = /\p{sc=Ethi}/u
/** Each of their characters is a whole syllable. */
const SYLLABARY = /[\p{Ideographic}\p{scx=Hira}\p{scx=Kana}\p{sc=Cher}\p{sc=Cans}]/u
const ABJAD = /^[\p{sc=Arab}\p{sc=Hebr}]/u
/** The only letters of those scripts that spell vowels: the kinds of alif, waw and ya, and a few more. */
const VOWEL_OF_ABJAD =
  /^[\u05d0\u05d4\u05d5\u05d9\u05e2\u0622-\u0627\u0648-\u064a\u0671-\u0673\u06c4-\u06d5]/
/** A vav with the point that makes it o or u. */
const POINTED_VAV = /^\u05d5[\u05b9\u05bc]/
/** Its anusvaras and its visarga. */
const SINHALA_NASALS = ['\u0d81', '\u0d82', '\u0d83']
/** A sign that follows another more often than this is a nasal or the like, as the anusvara is. */
const MOST_AFTER_SIGNS = 0.2
/** A letter counts as bare only once a consonant would have carried this many signs. */
const LEAST_EXPECTED = 2
/** In an alphabet, at least this share of neighbouring letters are a vowel and a consonant. */
const LEAST_ALTERNATION = 0.68

type Word = readonly string[]

/** Tells whether a segment is one of these vowels, with any diacritics, or is marked as syllabic. */
export function vowelTest(listed: readonly string[]): (segment: string) => boolean {
  const vowels = new Set(listed.map((vowel) => vowel.toLowerCase()))
  return (segment) => {
    const plain = segment.toLowerCase()
    if (vowels.has(plain) || SYLLABIC.test(plain)) return true
    const [base] = plain.normalize('NFD')
    return !GLIDES.includes(plain) && vowels.has(base)
  }
}

/** The vowels of the alphabets and of IPA that occur, and the five that any Latin spelling may bring. */
export function knownVowelsIn(forms: readonly string[]): string[] {
  const letters = new Set(`aeiou${forms.join('').toLowerCase().normalize('NFD')}`)
  return VOWEL_LETTERS.filter((vowel) => letters.has(vowel))
}

/** None if the script does not write its vowels apart, and the user must be asked. */
export function vowelsIn(forms: readonly string[]): string[] {
  const text = forms.join('\n')
  const hasLatin = /\p{sc=Latn}/u.test(text)
  const others = byScript(forms.flatMap(runsOfOtherScripts))
  const isAbsent = (vowel: string): boolean =>
    vowel === 'y' ? isGlideY(text) : !hasLatin && 'aeiou'.includes(vowel)
  return [
    ...knownVowelsIn(forms).filter((vowel) => !isAbsent(vowel)),
    ...(HANGUL.test(text) ? HANGUL_VOWELS : []),
    ...(ETHIOPIC.test(text) ? ETHIOPIC_VOWELS : []),
    ...[...new Set(text)].filter(isAbugidaVowel).sort(),
    ...others.flatMap(byDistribution).sort(),
  ]
}

function byDistribution(words: readonly Word[]): string[] {
  const mayBeVowel = (letter: string): boolean =>
    startsWithMark(letter) || !ABJAD.test(letter) || VOWEL_OF_ABJAD.test(letter)
  if (arePointed(words)) return bySigns(words).filter(mayBeVowel)
  // In a short list that leaves its vowels out, consonants seem to alternate too.
  const alternating = byAlternation(words)
  return alternating.every(mayBeVowel) ? alternating : []
}

/** Whether y mostly stands before a vowel, as in Turkish or Swahili, and unlike in Finnish or Czech. */
function isGlideY(text: string): boolean {
  const next = Array.from(
    text
      .toLowerCase()
      .normalize('NFD')
      .matchAll(/y ?(?=(.?))/g),
    ([, one]) => one,
  )
  return next.filter((one) => VOWEL_LETTERS.includes(one)).length > next.length / 2
}

export function inherentVowelIn(forms: readonly string[]): InherentVowel {
  const words = forms.map((form) => lettersOf(withoutBrackets(form)))
  const isIndic = (letter: string): boolean => /^\p{Mc}/u.test(letter) || isVirama(letter)
  const indic = words.filter((word) => word.some((one) => startsWithMark(one) && isIndic(one)))
  if (indic.length <= words.length / 5) return 'nowhere'
  // A language that reads a last consonant bare, as Hindi does, has no need to mark it so.
  const marked = indic.filter((word) => isVirama(word[word.length - 1]))
  return marked.length > indic.length / 20 ? 'everywhere' : 'inside'
}

/** The stretches of a form whose vowels are not known, as letters without their diacritics. */
function runsOfOtherScripts(form: string): Word[] {
  const runs: string[][] = [[]]
  for (const whole of lettersOf(form.toLowerCase())) {
    const [letter] = POINTED_VAV.exec(whole) ?? whole
    const isOther =
      !isOfKnownAbugida(letter) &&
      ![KNOWN_ALPHABET, HANGUL, ETHIOPIC, SYLLABARY].some((script) => script.test(letter))
    if (isOther && /[\p{L}\p{M}]/u.test(letter)) runs[runs.length - 1].push(letter)
    else if (runs[runs.length - 1].length > 0) runs.push([])
  }
  return runs.filter(({ length }) => length > 0)
}

/** Words that share a letter are in one script. */
function byScript(words: readonly Word[]): Word[][] {
  const links = new Map<string, string>()
  const scriptOf = (letter: string): string => {
    const next = links.get(letter)
    return next === undefined ? letter : scriptOf(next)
  }
  for (const word of words) {
    for (const letter of word) {
      const [one, other] = [scriptOf(word[0]), scriptOf(letter)].sort()
      if (one !== other) links.set(other, one)
    }
  }
  return [...groupBy(words, (word) => scriptOf(word[0])).values()]
}

function arePointed(words: readonly Word[]): boolean {
  const isPoint = (letter: string): boolean => startsWithMark(letter) || POINTED_VAV.test(letter)
  return words.filter((word) => word.some(isPoint)).length > words.length / 2
}

/** As far as Unicode tells, which counts some nasal signs among these. */
function isVowelSign(letter = ''): boolean {
  if (POINTED_VAV.test(letter)) return true
  if (!startsWithMark(letter) || isVowelless(letter)) return false
  return /\p{Alphabetic}/u.test(letter) && !SINHALA_NASALS.includes(letter)
}

/** The vowel signs, and the letters that never carry one, though a consonant would have by now. */
function bySigns(words: readonly Word[]): string[] {
  const all = countLetters(words, () => true)
  const afterSigns = countLetters(words, (word, at) => isVowelSign(word[at - 1]))
  const signs = [...all.keys()].filter(
    (letter) =>
      isVowelSign(letter) && countIn(afterSigns, letter) <= MOST_AFTER_SIGNS * countIn(all, letter),
  )
  const carries = (word: Word, at: number): boolean =>
    signs.includes(word[at + 1]) || isVowelless(word[at + 1] ?? '')
  const letters = [...all.keys()].filter((letter) => !startsWithMark(letter))
  const total = (counts: Counts): number =>
    letters.reduce((sum, letter) => sum + countIn(counts, letter), 0)
  const bareFrom = (first: number): string[] => {
    const met = countLetters(words, (_, at) => at >= first)
    const carrying = countLetters(words, (word, at) => at >= first && carries(word, at))
    const rate = total(carrying) / total(met)
    return letters.filter((letter) => {
      const expected = rate * countIn(met, letter)
      return expected >= LEAST_EXPECTED && countIn(carrying, letter) <= expected / 10
    })
  }
  // At the start of a word, an alif carries the vowel.
  return [...new Set([...signs, ...bareFrom(0), ...bareFrom(1)])]
}

/**
 * Vowels and consonants tend to alternate. As in Sukhotin's algorithm, the letter that gains the
 * most alternations changes sides, until none gains any.
 */
function byAlternation(words: readonly Word[]): string[] {
  const neighbours = new Map<string, Counts>()
  const meet = (letter: string, other: string): void => {
    const counts = neighbours.get(letter) ?? new Map<string, number>()
    neighbours.set(letter, counts.set(other, countIn(counts, other) + 1))
  }
  for (const word of words.map((letters) => letters.filter((one) => !startsWithMark(one)))) {
    for (let at = 1; at < word.length; at++) {
      if (word[at] === word[at - 1]) continue
      meet(word[at], word[at - 1])
      meet(word[at - 1], word[at])
    }
  }
  const vowels = new Set<string>()
  const meetings = (letter: string, alike: boolean): number =>
    [...(neighbours.get(letter) ?? [])]
      .filter(([other]) => (vowels.has(other) === vowels.has(letter)) === alike)
      .reduce((sum, [, count]) => sum + count, 0)
  const letters = [...neighbours.keys()].sort()
  for (;;) {
    const gains = letters.map((letter) => meetings(letter, true) - meetings(letter, false))
    const most = Math.max(0, ...gains)
    if (most === 0) break
    const letter = letters[gains.indexOf(most)]
    if (!vowels.delete(letter)) vowels.add(letter)
  }
  const [alike, unlike] = [true, false].map((kind) =>
    letters.reduce((sum, letter) => sum + meetings(letter, kind), 0),
  )
  if (unlike < LEAST_ALTERNATION * (alike + unlike)) return []
  // A consonant that is fond of clusters changes sides too, but only just, or beside few others.
  return [...vowels].filter(
    (vowel) =>
      meetings(vowel, false) >= 2 * meetings(vowel, true) &&
      (neighbours.get(vowel)?.size ?? 0) >= (letters.length - vowels.size) / 4,
  )
}

type Counts = Map<string, number>

function countIn(counts: Counts, letter: string): number {
  return counts.get(letter) ?? 0
}

function countLetters(words: readonly Word[], holds: (word: Word, at: number) => boolean): Counts {
  const counts: Counts = new Map()
  for (const word of words) {
    word.forEach((letter, at) => {
      if (holds(word, at)) counts.set(letter, countIn(counts, letter) + 1)
    })
  }
  return counts
}
