import { expect, test } from 'vitest'
import { baselineFor, bestLearners } from '../../../src/core/learners/ranking'
import { registry } from '../../support/learning'

const installed = registry.learners.map(({ manifest }) => manifest)
const column = (values: number) => ({ name: 'x', type: 'text', values, missing: 0 })
const table = {
  ...{ features: [column(3), column(2), column(75)], classCount: 2, rows: 500 },
  ...{ isCorpus: false, learnsSteps: false, hasWholeForms: false },
}
const FORMS = ['form', 'class']

test.each([
  ['a choice of two', {}, 'forest', 'majority'],
  ['a measurement', { outcomes: ['number'], classCount: 400 }, 'regression', 'majority'],
  ['features that are words', { features: [column(900), column(700)] }, 'ib1', 'majority'],
  ['features made from words', { hasMadeFeatures: true, outcomes: FORMS }, 'ib1', 'majority'],
  ['whole forms', { hasWholeForms: true, outcomes: FORMS }, 'edit-transducer', 'form-baseline'],
  ['tags', { isCorpus: true, predicts: 'UPOS' }, 'maxent', 'most-frequent-tag'],
  [
    'lemmas',
    { isCorpus: true, predicts: 'LEMMA', outcomes: FORMS },
    'lemmatiser',
    'most-frequent-tag',
  ],
])('%s has its own first learner and baseline', (_, traits, first, baseline) => {
  const data = { ...table, ...traits }
  expect(bestLearners(installed, data)[0].id).toBe(first)
  expect(baselineFor(installed, data).id).toBe(baseline)
})

test('a learner that cannot take the data gives up its place', () => {
  const ids = (classCount: number) =>
    bestLearners(installed, { ...table, classCount }).map(({ id }) => id)
  expect(ids(2)).toEqual(['forest', 'regression', 'ctree', 'logistic', 'ib1'])
  expect(ids(3)).toEqual(['forest', 'ctree', 'logistic', 'ib1'])
})

test('every built-in learner says when to choose it', () => {
  expect(installed.length).toBeGreaterThan(30)
  expect(installed.filter(({ whenToChoose }) => !whenToChoose).map(({ id }) => id)).toEqual([])
})
