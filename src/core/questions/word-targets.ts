// Which columns of a word list hold second forms or pronunciations, and of which words.
import type { Column } from '../../sdk'
import { cellOf } from '../data/column'
import type { Sheet } from '../data/sheet'
import { shareOf } from '../formats/lines'
import { isSpelledOut } from '../formats/phonemes'
import { changeBetween } from '../formats/word-pairs'
import { MOST_LEVELS } from '../learners/ranking'
import type { Target } from './question'
import { wordsOfName } from './table-targets'

const SAMPLED_ROWS = 100
/** Each pair of them is compared. */
const MOST_WORD_COLUMNS = 12
const SOUND_NAME = /\b(ipa|sampa|phon|phones|phonemes|phonetic|pron|pronunciation|transcription)\b/
const SPELLING_NAME = /\b(orth|orthography|spelling|word)\b/
/** What is known of a word before its form is. Any other column may describe the form, and give it away. */
const GRAMMAR_NAME = /^(features|feats|tags?|msd|cell|pos|gender|case|number|person|tense)$/

interface Words {
  readonly name: string
  /** The cells of the same rows in each column. */
  readonly cells: readonly string[]
  readonly areSounds: boolean
}

export function isGrammar({ name }: Pick<Column, 'name'>): boolean {
  return GRAMMAR_NAME.test(name.toLowerCase())
}

export function formsIn(sheet: Sheet): Record<'inflection' | 'pronunciation', Target[]> {
  const all = wordColumns(sheet)
  const targetOf = ({ name: column }: Words, source?: Words): Target[] => {
    if (!source) return []
    const word = source.name
    const ignored = sheet.columns
      .filter((other) => ![column, word].includes(other.name) && !isGrammar(other))
      .map(({ name }) => name)
    const step = { step: 'choose-class', options: { column, word, treat: 'form' } }
    return [{ column, word, roles: { ignored }, step }]
  }
  const spellings = all.filter(({ areSounds }) => !areSounds)
  return {
    inflection: all.flatMap((forms, at) =>
      targetOf(
        forms,
        all.slice(0, at).find((words) => inflect(words, forms)),
      ),
    ),
    pronunciation: all
      .filter(({ areSounds }) => areSounds)
      .flatMap((sounds) => targetOf(sounds, spellingOf(sounds, spellings))),
  }
}

function wordColumns({ columns, rows }: Sheet): Words[] {
  const count = Math.min(rows, SAMPLED_ROWS)
  const sampled = Array.from({ length: count }, (_, at) => Math.floor((at * rows) / count))
  return columns
    .filter(
      ({ type, values }) => type === 'text' && values.length > Math.min(MOST_LEVELS, rows / 2),
    )
    .slice(0, MOST_WORD_COLUMNS)
    .map((column) => {
      const cells = sampled.map((row) => cellOf(column, row))
      const areSpelledOut = shareOf(cells, (cell) => cell.includes(' ') && isSpelledOut(cell)) > 0.8
      const areSounds = areSpelledOut || SOUND_NAME.test(wordsOfName(column.name))
      return { name: column.name, cells, areSounds }
    })
    .filter(({ cells }) => shareOf(cells, (cell) => /\p{L}/u.test(cell)) > 0.5)
}

/** Whether most forms share a stem with their words, and are not just the same words spaced otherwise. */
function inflect(words: Words, forms: Words): boolean {
  if (words.areSounds !== forms.areSounds) return false
  // A phrase holds the words of other columns, and is no lemma of theirs.
  if (!words.areSounds && shareOf(words.cells, (cell) => cell.split(' ').length > 2) > 0.5)
    return false
  const pairs = words.cells.map((word, at) =>
    [word, forms.cells[at]].map((cell) => cell.replaceAll(' ', '')),
  )
  return (
    shareOf(pairs, ([word, form]) => changeBetween(word, form) !== undefined) > 0.5 &&
    shareOf(pairs, ([word, form]) => word !== form) > 0.3
  )
}

/** "past_orth" spells "past_ipa". */
function spellingOf({ name }: Words, others: readonly Words[]): Words | undefined {
  const firstWord = (text: string): string => wordsOfName(text).split(' ')[0]
  return (
    others.find((other) => firstWord(other.name) === firstWord(name)) ??
    others.find((other) => SPELLING_NAME.test(wordsOfName(other.name))) ??
    others.at(0)
  )
}
