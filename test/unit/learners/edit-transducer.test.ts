import { describe, expect, test } from 'vitest'
import { stretchesOf } from '../../../plugins/transducer/changes'
import { adding, DROP, KEEP, STOP } from '../../../plugins/transducer/edits'
import { seededRandom } from '../../../src/core/random'
import { fitRows } from '../../support/fitting'

const random = seededRandom(3)
const pick = (letters: string) => letters[Math.floor(random() * letters.length)]
const consonant = () => pick('bdklmnprst')
/** Different stems, of which the last 20 are kept for testing. */
const stems = (make: () => string, count = 140) =>
  [...new Set(Array.from({ length: 3 * count }, make))].slice(0, count)
const plain = () => consonant() + pick('aiu') + consonant() + pick('aiu') + consonant()

const transduce = (train: string[][], test: string[][], settings = {}) =>
  fitRows('edit-transducer', train, { test, settings, outcome: 'form' })
const answersOf = (fitted) => fitted.predictions().map(({ forms }) => forms[0][0])
const heldOut = (rows: string[][], settings = {}) =>
  transduce(rows.slice(0, -20), rows.slice(-20), settings)
const formsOf = (rows: string[][]) => rows.slice(-20).map((row) => row.at(-1))

const HARMONY = stems(() => consonant() + pick('aeiou') + consonant() + consonant()).map((stem) => [
  stem,
  stem + (/[ei]/.test(stem) ? 'ler' : 'lar'),
])

describe('new words are inflected without a word on the kind of process', () => {
  test.for<[string, (stem: string) => string]>([
    ['a circumfix', (stem) => `ge${stem}t`],
    ['an infix', (stem) => `${stem[0]}om${stem.slice(1)}`],
    ['a template', ([one, , two, , three]) => `ye${one}${two}o${three}`],
    ['an auxiliary', (stem) => `ei ${stem}nut`],
  ])('%s', ([, inflect]) => {
    const rows = stems(plain).map((stem) => [stem, inflect(stem)])
    expect(answersOf(heldOut(rows))).toEqual(formsOf(rows))
  })

  test('vowel harmony', () => expect(answersOf(heldOut(HARMONY))).toEqual(formsOf(HARMONY)))
})

test('spelling becomes spaced sounds, which share no letter with it', () => {
  const SOUNDS = { к: 'k', т: 't', м: 'm', а: 'ɑ', у: 'u', я: 'j ɑ', ь: '' }
  const rows = stems(
    () => pick('ктм') + pick('ауя') + pick('ктм') + pick('ауяь') + pick('ктм'),
  ).map((word) => [
    word,
    [...word]
      .map((letter) => SOUNDS[letter])
      .filter(Boolean)
      .join(' '),
  ])
  expect(answersOf(heldOut(rows))).toEqual(formsOf(rows))
})

test('a bundle is taken apart, so its features count in any order and in new company', () => {
  const CELLS = {
    'N;SG;NOM': ['', ''],
    'N;PL;NOM': ['we', ''],
    'N;SG;DAT': ['', 'go'],
    'N;PL;GEN': ['we', 'ze'],
    'N;DU;DAT': ['ho', 'go'],
  }
  const rows = stems(plain, 200).map((stem, at) => {
    const [bundle, [prefix, suffix]] = Object.entries(CELLS)[at % 5]
    return [stem, bundle, prefix + stem + suffix]
  })
  const asked = [
    ['tulik', 'N;PL;DAT', ''],
    ['tulik', 'DAT;N;PL', ''],
  ]
  const [first, second] = transduce(rows, asked).predictions()
  expect(first.forms[0][0]).toBe('wetulikgo')
  expect(second).toEqual(first)
})

test('a word’s other forms give away a class that its shape does not, and are named as a reason', () => {
  const rows = stems(plain).flatMap((stem) => {
    const theme = pick('eo')
    return [
      [stem, 'PRS', `${stem}${theme}n`],
      [stem, 'PST', `${stem}${theme}z`],
    ]
  })
  const isAsked = (_: string[], at: number) => at < 40 && at % 2 === 1
  const asked = rows.filter(isAsked)
  const fitted = transduce(
    rows.filter((row, at) => !isAsked(row, at)),
    asked,
  )
  expect(answersOf(fitted)).toEqual(formsOf(asked))
  expect(fitted.explain(0)[0].rows.flat()).toContain(`${rows[0][2]} (PRS)`)
})

test.for([
  ['forwards', 'add u', 'at “#” · after “lik” · just written “lik” · last vowel written: i'],
  ['backwards', 'stop', 'at “#” · before “tul” · just written “tul” · last vowel written: u'],
])('read %s, clues quote the word in its own order', ([direction, edit, clues]) => {
  const rows = stems(plain, 30).map((stem) => [stem, `${stem}u`])
  const [{ rows: lines }] = transduce(rows, [['tulik', '']], {
    chooser: 'classifier',
    direction,
  }).explain(0)
  expect(lines.find((line) => line[2] === edit).at(-1)).toContain(clues)
})

test('rules that were saved with the earlier names of their clues give the same forms', () => {
  const settings = { chooser: 'classifier', learner: { id: 'c45-rules', settings: {} } }
  const fitted = heldOut(HARMONY, settings)
  const answers = answersOf(fitted)
  const earlier = ['next #', 'read # back', 'written # back'].flatMap((name) =>
    [...'123'].map((place) => name.replace('#', place)),
  )
  let renamed = 0
  function rename(part, names: string[]) {
    for (const [key, value] of Object.entries(part ?? {})) {
      if (typeof value === 'object') rename(value, names)
      else if (names.includes(value))
        [part[key], renamed] = [earlier[names.indexOf(value)], renamed + 1]
    }
  }
  for (const { chooser } of fitted.model.machines) {
    rename(chooser.model, chooser.names.slice(0, earlier.length))
    delete chooser.names
  }
  expect(renamed).toBeGreaterThan(0)
  expect(answersOf(fitted)).toEqual(answers)
})

test('forms in free variation get about their shares as probabilities', () => {
  const rows = stems(plain, 600).map((stem, at) => [stem, stem + (at % 4 === 0 ? 'o' : 'e')])
  const shares = heldOut(rows)
    .predictions()
    .map(({ forms }) => forms.find(([form]) => form.endsWith('o'))?.[1] ?? 0)
  const mean = shares.reduce((sum, share) => sum + share) / shares.length
  expect(Math.abs(mean - 0.25)).toBeLessThan(0.12)
})

test('a segment that training never had is kept, and an empty word gets an answer', () => {
  const [strange, empty] = answersOf(
    transduce(HARMONY, [
      ['ʘeŋt', ''],
      ['', ''],
    ]),
  )
  expect(strange).toBe('ʘeŋtler')
  expect(empty).toMatch(/^(l[ae]r)?$/)
})

test('one row is enough to learn from', () => {
  expect(answersOf(transduce([['kat', 'katten']], [['kat', '']]))).toEqual(['katten'])
})

test('a text in the place of a word is refused, with its column', () => {
  expect(() => transduce([['ab'.repeat(101), 'b']], [['a', '']])).toThrow(
    /“f1” has 202 segments, and the most is 200/,
  )
})

test('the explanation aligns word and form, and its counts are those of the training words', () => {
  const [alignment] = transduce(HARMONY, [['bekt', '']]).explain(0)
  const spelled = (column: number) =>
    alignment.rows.map((row) => row[column].marked ?? row[column]).join('')
  expect([spelled(0), spelled(1)]).toEqual(['bekt', 'bektler'])
  const [, , , , reason, counts, example] = alignment.rows.find((row) => row[2] === 'add e')
  const withE = HARMONY.filter(([stem]) => stem.includes('e')).length
  expect(reason).toMatch(/last vowel written: e/)
  expect(counts).toMatch(new RegExp(`^${withE} of `))
  expect(example).toMatch(/ler$/)
})

test.for(['forwards', 'backwards'])(
  'read %s, the views list the affixes as they are written',
  (direction) => {
    const rows = stems(plain, 30).map((stem) => [stem, 'V;PTCP', `ge${stem}oz`])
    const fitted = transduce(rows, rows.slice(0, 1), { direction })
    const example = `${rows[0][0]} → ${rows[0][2]}`
    expect(fitted.view('Patterns').rows).toEqual([['V;PTCP', '+ge … +oz', 30, '100%', example]])
    expect(fitted.view('Changes').rows).toEqual([
      ['∅', 'ge', 'start', 30, example],
      ['∅', 'oz', 'end', 30, example],
    ])
  },
)

test.for(['ib1', 'fambl', 'rise', 'c45-rules'])('%s can choose the edits', (id) => {
  const rows = stems(plain, 60).map((stem, at) =>
    at % 2 ? [stem, 'N;PL', `${stem}en`] : [stem, 'N;SG', stem],
  )
  const fitted = heldOut(rows, { chooser: 'classifier', learner: { id, settings: {} } })
  expect(answersOf(fitted)).toEqual(formsOf(rows))
  expect(fitted.explain(1)[0].rows.flat().join()).toContain('last edit: add e')
  expect(fitted.account().methods).toContain(`the classifier ${id}`)
})

test('a segment that is dropped and added again is shown as kept', () => {
  const example = { word: { codes: [5, 6, 7] }, edits: [KEEP, DROP, adding(6), KEEP, STOP] }
  expect(stretchesOf(example, false)).toEqual([{ isKept: true, from: [5, 6, 7], to: [5, 6, 7] }])
})
