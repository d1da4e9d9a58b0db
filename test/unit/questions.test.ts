import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { featuresOf } from '../../src/core/data/dataset'
import { summariseSheet } from '../../src/core/formats/read/preview'
import { questionsFor } from '../../src/core/questions/offers'
import { QUESTIONS } from '../../src/core/questions/question'
import { choicesFor, foldsFor, learnersFor } from '../../src/core/questions/set-up'
import { buildDataset } from '../../src/runner/datasets/datasets'
import { previewPipeline } from '../../src/runner/datasets/preview'
import { inflected } from '../support/forms'
import { registry } from '../support/learning'
import { corpus, table } from '../support/sheets'
import { clauses, latencies } from '../support/studies'
import { glossed, lemmatised, stemsOf } from '../support/token-forms'

const NO_CHOICES = { steps: [], roles: {} }

function pipelineOf(name: string, text: string, choices = NO_CHOICES) {
  const source = { name, bytes: new TextEncoder().encode(text) }
  return { file: { source, reading: {} }, others: {}, ...choices }
}

async function offered(name: string, text: string, choices = NO_CHOICES) {
  return (await previewPipeline({ pipeline: pipelineOf(name, text, choices), registry })).questions
}

function inShort(questions) {
  return questions.map(({ id, targets }) => `${id}: ${targets[0].column}`)
}

/** The dataset that a click on a question imports. */
async function asked(id: string, text: string, own = NO_CHOICES) {
  const { targets } = (await offered('data.csv', text)).find((one) => one.id === id)
  const { dataset } = await buildDataset(pipelineOf('data.csv', text, choicesFor(targets[0], own)))
  return { ...dataset, features: featuresOf(dataset).map(({ name }) => name) }
}

function withColumn(text: string, name: string, cellOf: (cells: string[], row: number) => string) {
  const [header, ...lines] = text.trim().split('\n')
  const rows = lines.map((line, row) => `${cellOf(line.split(','), row)},${line}`)
  return [`${name},${header}`, ...rows].join('\n')
}

/** Invented nouns. "suffix" and "kind" both describe the plural. */
const NOUNS = [
  'singular,gender,plural,suffix,kind,ipa',
  ...[...new Set(stemsOf(80))].map((stem, at) => {
    const suffix = at % 3 === 0 ? 'en' : 's'
    const kind = suffix === 's' ? 'weak' : 'strong'
    return [stem, 'fm'[at % 2], stem + suffix, suffix, kind, [...stem].join(' ')].join()
  }),
].join('\n')

describe('the questions that are offered', () => {
  test.each([
    ['clauses.csv', clauses(120), ['factors: form']],
    ['times.csv', latencies(120), ['measurement: rt', 'factors: category']],
    ['verbs', inflected(), ['inflection: form', 'responses: form']],
    ['words.dict', 'cat K AE T\ntab T AE B\nbat B AE T\n', ['pronunciation: phonemes']],
    ['text.flextext', glossed(10), ['glossing: morph glosses', 'tagging: tag']],
    [
      'nouns.csv',
      NOUNS,
      ['inflection: plural', 'responses: plural', 'pronunciation: ipa', 'factors: suffix'],
    ],
    ['names.csv', 'name\nAda\nBo\nCy\n', []],
  ])('fit %s, the best first', async (name, text, expected) => {
    expect(inShort(await offered(name, text))).toEqual(expected)
  })

  test('a phrase is not taken for a word that inflects to one of its own words', async () => {
    const text = readFileSync(join(ROOT, 'examples/projects/genitives/genitives.csv'), 'utf8')
    const { features } = await asked('factors', text)
    expect(features).toEqual(expect.arrayContaining(['kind', 'sibilant', 'possessor_words']))
    expect(features).not.toContain('phrase')
  })

  test('a treebank can be tagged or lemmatised, but not parsed', async () => {
    const [{ id, targets }, ...others] = await offered('bank.conllu', lemmatised(10))
    const columns = targets.map(({ column }) => column)
    expect([id, others]).toEqual(['tagging', []])
    expect(columns).toContain('LEMMA')
    expect(columns).not.toContain('HEAD')
  })

  test('a text without any annotation has none', () => {
    expect(questionsFor(corpus('word,tag', 'a/ b/', 'c/'))).toEqual([])
  })

  test('a name outweighs a place, and neither people nor row numbers are outcomes', () => {
    const rows = Array.from(
      { length: 40 },
      (_, at) => `${at + 1},p${at % 5},${'ab'[at % 2]},${'xyz'[at % 3]},${'fm'[(at % 5) % 2]}`,
    )
    const questions = questionsFor(table('ID,speaker,style,VariantChosen,sex', ...rows))
    expect(questions.map(({ id, targets }) => [id, targets.map(({ column }) => column)])).toEqual([
      ['factors', ['VariantChosen', 'style', 'sex']],
    ])
  })

  test('none is left once a recipe has made the instances', async () => {
    const steps = [{ step: 'words', options: {} }]
    expect(await offered('nouns.csv', NOUNS, { steps, roles: {} })).toEqual([])
  })
})

describe('the set-up', () => {
  const leaky = withColumn(
    withColumn(clauses(120), 'coded', (cells) => (cells.at(-1) === 'NP' ? 'double' : 'to')),
    'ID',
    (_, row) => String(row + 1),
  )

  test('leaves out identifiers and recodings, even if they were switched on for another class', async () => {
    const own = { steps: [], roles: { class: 'verb', used: ['coded'], ignored: ['part'] } }
    const { roles, features } = await asked('factors', leaky, own)
    expect([roles.class, features]).toEqual(['form', ['speaker', 'verb', 'pronoun', 'length']])
  })

  test('makes a form from its word and grammar alone, and keeps each word in one fold', async () => {
    const { features, provenance } = await asked('inflection', NOUNS)
    expect(features).toEqual(['singular', 'gender'])
    expect(provenance).toMatchObject({ spelling: { kind: 'form' }, together: ['singular'] })
  })

  test('explains a word’s class by its letters and grammar, and not by its other form', async () => {
    const { features } = await asked('factors', NOUNS)
    expect(features.filter((name) => !name.startsWith('segment'))).toEqual(['gender'])
  })

  test('predicts a short scale of ratings as a number', async () => {
    const rated = withColumn(clauses(120), 'rating', (_, row) => String(1 + ((row * row) % 7)))
    expect((await asked('measurement', rated)).provenance.outcome).toBe('number')
  })

  test.each([
    ['item,subject,y', [], { groupBy: 'subject', folds: 6 }],
    ['lemma,list,y', [], { groupBy: 'lemma', folds: 10 }],
    ['item,subject,y', ['word'], { folds: 10 }],
    ['onset,list,y', [], { folds: 10 }],
  ])('of %s, with %j together, holds out %j', (header, together, expected) => {
    const rows = Array.from({ length: 60 }, (_, at) => `i${at % 20},s${at % 6},y${at % 2}`)
    const summary = summariseSheet(table(header, ...rows))
    const { groupBy, folds } = foldsFor(
      { ...summary, roles: { class: 'y', ignored: [] }, together },
      10,
    )
    expect({ groupBy, folds }).toEqual(expected)
  })

  test('ends its learners with the baseline that suits them', () => {
    const installed = registry.learners.map(({ manifest }) => manifest)
    const data = { features: [], isCorpus: false, learnsSteps: false, classCount: 3 }
    const ids = (id: string, traits = {}) =>
      learnersFor(QUESTIONS[id], installed, { ...data, ...traits }).map((learner) => learner.id)
    expect(ids('factors')).toEqual(['forest', 'ctree', 'logistic', 'majority'])
    expect(ids('responses', { hasWholeForms: true, outcomes: ['form', 'class'] })).toEqual([
      'edit-transducer',
      'mgl',
      'gcm',
      'form-baseline',
    ])
  })
})
