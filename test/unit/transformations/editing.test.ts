import { describe, expect, test } from 'vitest'
import { range } from '../../../src/core/data/column'
import { cutCorpusParts } from '../../../src/core/splits/corpus-parts'
import { planRun } from '../../../src/runner/jobs/run'
import { makeContext } from '../../../src/runner/plugins/context'
import { loadLearner } from '../../../src/runner/plugins/loader'
import { findLearner } from '../../../src/runner/plugins/registry'
import { inventedCorpus } from '../../support/invented-corpus'
import { registry } from '../../support/learning'
import { corpusOf } from '../../support/tagging'

const context = makeContext({ registry, random: () => 0, notes: new Set() }, () => {})

/** A model of the first text, with the second as items. `given` has a tag for each token of both. */
function trained(id: string, train: string, test: string, settings = {}, given?: string[]) {
  const dataset = corpusOf(`${train}\n${test}`)
  const size = corpusOf(train).rows
  const rows = range(size, dataset.rows)
  const parts = cutCorpusParts(dataset, { train: range(0, size), test: rows, heldOut: rows })
  const { classes } = parts.training
  const coded = (tags?: string[]) =>
    tags && Int32Array.from(tags, (one) => classes.values.indexOf(one))
  const training = { ...parts.training, given: coded(given?.slice(0, size)) }
  const items = { ...parts.items, given: coded(given?.slice(size)) }
  const gold = test.split(/[\s|]+/).map((token) => token.split('/')[1])
  const learner = loadLearner(findLearner(registry, id))
  return {
    learner,
    training,
    items,
    gold,
    scored: { ...items, classes: { ...classes, codes: coded(gold) } },
    model: structuredClone(
      learner.train(training, planRun(registry, id, settings, dataset).settings, context),
    ),
    tagsOf: (model) =>
      Array.from(learner.predict(model, items, context), ({ label }) => classes.values[label]),
    listOf: (model, list = 'context') =>
      learner.views(model, context).find((view) => view.id === list),
  }
}

describe.each([
  ['tbl', { minScore: 2 }],
  ['tbl', { minScore: 2, start: 'tagger' }],
  ['tbl', { minScore: 2, transducers: true }],
  ['tbl-unsupervised', {}],
])('%s %j', (id, settings) => {
  const { learner, model, training, items, tagsOf, listOf } = trained(
    id,
    inventedCorpus(1, 300),
    inventedCorpus(2, 12),
    settings,
  )

  test('unchanged rules keep their figures on the training text', () => {
    expect(listOf(model).rules.length).toBeGreaterThan(2)
    expect(learner.withRules(model, listOf(model), training, context)).toEqual(model)
  })

  test('on the training text, a rule has as many instances as it changed', () => {
    const lists = learner
      .views(model, context)
      .filter(({ columns }) => columns?.includes('Changed'))
    expect(lists).not.toEqual([])
    const unlabelled = { ...training, classes: undefined }
    for (const { id, figures } of lists) {
      const counts = figures.map(
        (_, at) => learner.covered(model, id, at, unlabelled, context).length,
      )
      expect(counts).toEqual(figures.map(([, , changed]) => changed))
    }
  })

  test('explanations name just the rules that cover a token, and end in its tag', () => {
    const lists = learner.views(model, context).filter(({ kind }) => kind === 'rule-list')
    const changes = lists.toReversed().flatMap(({ id, title, rules }) =>
      rules.map((_, at) => ({
        figures: [title, at + 1],
        rows: learner.covered(model, id, at, items, context),
      })),
    )
    expect(changes.some(({ rows }) => rows.length > 0)).toBe(true)
    tagsOf(model).forEach((tag, row) => {
      const views = learner.explain(model, items, context, row)
      expect(views[0].rows.at(-1)[1]).toBe(tag)
      expect(views.find(({ id }) => id === 'applied')?.figures ?? []).toEqual(
        changes.filter(({ rows }) => rows.includes(row)).map(({ figures }) => figures),
      )
    })
  })
})

test('unchanged rules keep their figures in a model with a dictionary', () => {
  const { learner, training, listOf } = trained('tbl', inventedCorpus(1, 300), 'a/')
  const {
    features: [words],
    classes,
  } = training
  const lexicon = {
    words: words.values,
    tags: words.values.map((_, word) => [classes.codes[words.codes.indexOf(word)]]),
  }
  const { settings } = planRun(registry, 'tbl', {}, corpusOf('a/X'))
  const model = learner.train({ ...training, lexicon }, settings, context)
  expect(learner.withRules(model, listOf(model), training, context)).toEqual(model)
})

describe('edited rules', () => {
  const { learner, model, scored, tagsOf, listOf } = trained(
    'tbl',
    'to/T walk/N | a/D walk/N | go/V',
    'to/T walk/V walk/V | a/D walk/N',
  )
  const after = (tag: string) => ({
    from: 'N',
    outcome: 'V',
    conditions: [{ subject: 'the previous tag', oneOf: [tag] }],
  })
  const edited = (...rules) => learner.withRules(model, { id: 'context', rules }, scored, context)

  test('apply in their order, and are scored afresh', () => {
    const changed = edited(after('T'), after('V'), after('D'))
    expect(tagsOf(changed)).toEqual(['T', 'V', 'V', 'D', 'V'])
    expect(listOf(changed).figures).toEqual([
      [1, 0, 1],
      [1, 0, 1],
      [0, 1, 1],
    ])
    const curve = learner.views(changed, context)[1]
    expect(curve.lines[0].points).toEqual([
      [0, 60],
      [1, 80],
      [2, 100],
      [3, 80],
    ])
    expect(curve.note).toBe('Measured on the text on which the rules were last scored.')
    expect(tagsOf(edited(after('V'), after('T')))).toEqual(['T', 'V', 'N', 'D', 'N'])
  })

  test('keep their place when switched off, and do nothing', () => {
    const changed = edited({ ...after('T'), off: true }, after('D'))
    expect(tagsOf(changed)).toEqual(['T', 'N', 'N', 'D', 'V'])
    expect(listOf(changed).figures).toEqual([
      [0, 0, 0],
      [0, 1, 1],
    ])
    expect(learner.summarise(changed).size).toBe(1)
  })

  test.each(['context', 'unknown-words'])('can ask about all that the list %s offers', (id) => {
    const { subjects } = listOf(model, id).parts
    const rules = subjects.map(({ name }) => ({
      outcome: 'V',
      conditions: [{ subject: name, noneOf: ['never'] }],
    }))
    const {
      learner: own,
      model: small,
      scored: data,
      tagsOf: tags,
    } = trained('tbl', 'a/D b/V', 'new/V')
    expect(tags(small)).toEqual(['D'])
    for (const rule of rules)
      expect(tags(own.withRules(small, { id, rules: [rule] }, data, context))).toEqual(['V'])
  })

  test('are refused if they give no tag of the model, or ask what it cannot see', () => {
    expect(() => edited({ ...after('T'), outcome: 'X' })).toThrow('"X", which is no tag')
    const conditions = [{ subject: 'the weather', oneOf: ['fine'] }]
    expect(() => edited({ outcome: 'V', conditions })).toThrow('"the weather"')
  })
})

test('rules correct the tags that an earlier model has given', () => {
  const given = [...'TN'.repeat(4), ...'DN', ...'TN', ...'DN', 'V']
  const { model, learner, items, tagsOf, listOf } = trained(
    'tbl',
    'to/T b/V | to/T c/V | to/T d/V | to/T e/V | a/D f/N',
    'to/T g/V | a/D h/N | a/D',
    {},
    given,
  )
  expect(listOf(model).rules).toHaveLength(1)
  expect(tagsOf(model)).toEqual(['T', 'V', 'D', 'N', 'V'])
  expect(() => learner.predict(model, { ...items, given: undefined }, context)).toThrow(
    'earlier model',
  )
})
