// Small invented data, coded as Kindred codes a user's.
import {
  MISSING,
  type Column,
  type Corpus,
  type Labelled,
  type OutcomeKind,
  type Table,
} from '../data'
import type { LearnerManifest } from '../manifest'

/** The values of the features, and then the answer. */
export type Row = readonly string[]

/** Rows that go together: a sentence, or a single row of a table. */
export type Unit = readonly Row[]

/** The material of a trial, before it is coded. */
export interface Units {
  readonly train: readonly Unit[]
  readonly test: readonly Unit[]
}

export interface Sample {
  readonly data: Labelled<Table | Corpus>
  readonly items: Table | Corpus
}

/** What a learner is being tried on: sentences with tags or lemmas, or a table with one of the outcomes. */
export type Task = OutcomeKind | 'tag' | 'lemma' | 'two-classes'

export function taskOf({ kind, capabilities }: LearnerManifest, outcome: OutcomeKind): Task {
  if (outcome === 'class' && kind === 'classifier' && capabilities.twoClasses) return 'two-classes'
  if (kind === 'classifier') return outcome
  return outcome === 'form' ? 'lemma' : 'tag'
}

/** The position of the one numeric feature in a row of classes or numbers. */
export const NUMERIC = 3
const NOUN_FEATURES = ['onset', 'vowel', 'coda', 'length']
const TASKS = {
  class: { features: NOUN_FEATURES, unit: noun },
  'two-classes': { features: NOUN_FEATURES, unit: nounOfTwoClasses },
  number: { features: NOUN_FEATURES, unit: timedNoun },
  form: { features: ['lemma', 'features'], unit: inflectedNoun },
  tag: { features: ['word'], unit: sentence },
  lemma: { features: ['word'], unit: lemmatisedSentence },
}
const SIZES = { train: 36, test: 12 }

/** Mostly regular, with exceptions and ambiguity. Each `variety` is another language. */
export function invent(task: Task, variety = 0): Units {
  const { unit } = TASKS[task]
  const units = Array.from({ length: SIZES.train + SIZES.test }, (_, at) => unit(at, variety))
  return { train: units.slice(0, SIZES.train), test: units.slice(SIZES.train) }
}

function noun(at: number, variety: number): Unit {
  const ending = at % 11 === 5 ? at + 1 : at
  return [
    [
      pick(['b', 'k', 'ʃ', 'm', 't'], at),
      pick(['a', 'i', 'ü'], at),
      pick(['n', 'l', 's', 'ŋ'], at),
      String(1 + (at % 7)),
      pick(['-en', '-s', '-er', '-en'], variety === 0 ? ending : (ending % 3) + variety),
    ],
  ]
}

function nounOfTwoClasses(at: number, variety: number): Unit {
  const [row] = noun(at, variety)
  return [row.at(-1) === '-en' ? row : row.with(-1, '-s')]
}

/** A reaction time that grows with length, with some scatter. */
function timedNoun(at: number, variety: number): Unit {
  const [row] = noun(at, variety)
  const time = 480 + (25 - 60 * variety) * (at % 7) + 12.5 * ((at * at) % 11) + 300 * variety
  return [row.with(-1, String(time))]
}

function inflectedNoun(at: number, variety: number): Unit {
  const [[onset, vowel, coda, , ending]] = noun(at, variety)
  const lemma = onset + vowel + coda
  const isPlural = at % 5 !== 2
  const form = isPlural ? lemma + ending.slice(1) : `${lemma}es`
  return [[lemma, isPlural ? 'N;NOM;PL' : 'N;GEN;SG', form]]
}

function sentence(at: number, variety: number): Unit {
  const words = [
    [pick(['the', 'a', 'that'], at), 'DET'],
    ...(at % 4 === 1 ? [[pick(['old', 'naïve', 'light'], at), 'ADJ']] : []),
    [pick(['dog', 'walk', 'light', 'Anna', 'fish'], at), 'NOUN'],
    [pick(['walk', 'sleeps', 'fish', 'barked', 'sings', 'light', 'ran'], at), 'VERB'],
    ['.', 'PUNCT'],
  ]
  return variety === 0 ? words : words.reverse()
}

function lemmatisedSentence(at: number, variety: number): Unit {
  const ending = variety === 0 ? /(s|ed)$/ : /.$/
  return sentence(at, variety).map(([word]) => [word, word.replace(ending, '') || word])
}

function pick(values: readonly string[], at: number): string {
  return values[at % values.length]
}

/** The same units with other rows. `at` counts the rows of all units. */
export function mapRows(units: readonly Unit[], change: (row: Row, at: number) => Row): Unit[] {
  let at = 0
  return units.map((unit) => unit.map((row) => change(row, at++)))
}

export function encode(task: Task, { train, test }: Units): Sample {
  const names = TASKS[task].features
  const known = names.map((): string[] => [])
  const tableOf = (units: readonly Unit[]): Table | Corpus => {
    const rows = units.flat()
    const features = names.map((name, at) => columnOf(name, rows, at, known[at], at === NUMERIC))
    if (task !== 'tag' && task !== 'lemma') return { rows: rows.length, features }
    let end = 0
    const sentenceStarts = Int32Array.of(0, ...units.map(({ length }) => (end += length)))
    return { rows: rows.length, features, sentenceStarts }
  }
  const classes = columnOf('class', train.flat(), known.length, [], task === 'number')
  const outcome = task === 'lemma' ? 'form' : task
  const named = outcome === 'number' || outcome === 'form' ? { outcome } : {}
  return { data: { ...tableOf(train), classes, ...named }, items: tableOf(test) }
}

/** Adds the values that it meets to `known`. */
function columnOf(
  name: string,
  rows: readonly Row[],
  at: number,
  known: string[],
  isNumeric: boolean,
): Column {
  for (const row of rows) if (!known.includes(row[at])) known.push(row[at])
  const numbers = isNumeric ? known.map((value) => (value === MISSING ? NaN : Number(value))) : []
  return {
    name,
    type: isNumeric ? 'numeric' : 'text',
    codes: Int32Array.from(rows, (row) => known.indexOf(row[at])),
    values: [...known],
    numbers: Float64Array.from(numbers),
  }
}
