import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { afterAll, describe, expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { checkPlugin } from '../../src/runner/installing/check'
import { Pool } from '../../src/runner/pool/pool'
import { registry } from '../support/learning'
import { homeWithPlugin } from '../support/plugins'

const pool = new Pool(({ onReply, onDeath }) => {
  const thread = new Worker(join(ROOT, 'out', 'cli', 'worker.cjs'))
    .on('message', onReply)
    .on('error', (error) => onDeath(error.message))
    .on('exit', (code) => onDeath(`exit code ${code}`))
  return { send: (request) => thread.postMessage(request), kill: () => void thread.terminate() }
}, 1)
afterAll(() => pool.close())

const ALL = {
  numericFeatures: true,
  missingValues: true,
  instanceWeights: true,
  lexicon: true,
  adapts: true,
}
const NONE = { numericFeatures: false, missingValues: false, instanceWeights: false }

/** A learner that gives the first class, or the first that a lexicon allows, but for the code given. */
function check(
  { train = '', predict = '', members = '', kind = 'classifier', capabilities = ALL },
  options = {},
) {
  const source = `(() => {
    let kept
    return {
      train(data, settings, context) {
        const model = { label: 0, share: 1, lexicon: data.lexicon, known: data.features[0].values.length }
        ${train}
        return model
      },
      *predict(model, items) {
        for (const code of items.features[0].codes) {
          let label = model.lexicon ? model.lexicon.tags[code][0] : model.label
          ${predict}
          yield { label, distribution: [[model.likeliest ?? label, model.share]] }
        }
      },
      summarise: () => ({ size: 1 }),
      ${members}
    }
  })()`
  const learner = { id: 'odd', name: 'Odd', summary: '', sizeUnit: 'items', settings: {} }
  const home = homeWithPlugin('odd', source, { learners: [{ ...learner, kind, capabilities }] })
  return checkPlugin(pool, registry, join(home, 'plugins', 'odd'), options)
}

const failed = (results) => results.filter(({ failure }) => failure !== undefined)
const names = (results) => results.map(({ name }) => name)

const FAULTS = [
  ['distributions that sum to one', { train: 'model.share = 0.9' }, /sum to 0.9/],
  ['distributions that sum to one', { train: 'model.likeliest = 1' }, /not the likeliest class/],
  [
    'repeatable training',
    {
      train:
        'if (data.rows > 1 && data.classes.values.length > 1) model.label = (kept = !kept) ? 1 : 0',
    },
    /second time/,
  ],
  ['single against batch', { predict: 'if (items.rows === 1) label = 1' }, /alone/],
  ['untouched inputs', { train: 'data.classes.codes.sort()' }, /"train" changed the data/],
  ['untouched inputs', { predict: 'model.used = true' }, /"predict" changed the model/],
  ['summary and views', { members: 'views: () => "text"' }, /list of views/],
  [
    'summary and views',
    { members: 'account: () => ({ methods: "", fit: { rows: 1 } })' },
    /"fit.logLikelihood"/,
  ],
  ['averages', { members: 'average: () => ({ value: 1 })' }, /without an interval/],
  [
    'averages',
    { members: 'average: () => ({ value: 1, interval: [0, 1] })' },
    /mean of its predictions is 0/,
  ],
  ['leave-one-out', { members: 'leaveOneOut: { predict: () => [] }' }, /fewer predictions/],
  [
    'leave-one-out',
    {
      members: `leaveOneOut: {
        predict: (_, { rows }) => Array(rows).fill({ label: 0, distribution: [[0, 1]] }),
        retrained: (_, { rows }) => Int32Array.of(rows),
      }`,
    },
    /as a row, and there is none/,
  ],
  [
    'many settings at once',
    {
      members:
        'predictEach: (_, __, { rows }) => [[0, Array(rows).fill({ label: 1, distribution: [[1, 1]] })]]',
    },
    /other answers than "train" and "predict"/,
  ],
  ['many settings at once', { members: 'predictEach: () => [[1, []]]' }, /one that is none/],
  [
    'work in parts',
    {
      train:
        'if (data.classes.values.length > 1) model.label = context.inParts(2, () => 0).length - 1',
    },
    /where context.inParts\(\) cuts/,
  ],
  ['one row', { train: 'model.share = (data.rows - 1) / (data.rows - 1)' }, /NaN/],
  ['one class', { train: 'if (data.rows > 1) model.label = 1' }, /1 as a class/],
  [
    'unseen values',
    {
      predict:
        'if (model.known > 1 && code >= model.known && items.features[0].values[code]) label = undefined',
    },
    /undefined as a class/,
  ],
  [
    'missing values',
    { train: 'if (data.features[3].numbers.includes(NaN)) throw new Error("a gap")' },
    /a gap/,
  ],
  [
    'a number that never varies',
    { train: 'if (data.rows > 1 && data.features[3].numbers.length === 1) model.share = 0 / 0' },
    /NaN/,
  ],
  ['exemplar weights', { train: 'if (data.weights) model.share = data.weights[0]' }, /sum to 0.5/],
  ['keeping to a lexicon', { kind: 'tagger', train: 'delete model.lexicon' }, /does not allow/],
  ['starting from given tags', { kind: 'tagger', train: 'if (data.given) model.label = -1' }, /-1/],
  ['training a model', { train: 'model.method = () => 0' }, /not plain data.*function/],
  ['save and load', { train: 'kept = true', predict: 'if (!kept) label = 1' }, /saved and loaded/],
  [
    'cancellation',
    {
      train:
        'kept ??= data.classes.values[0]; model.label = Math.max(0, data.classes.values.indexOf(kept))',
    },
    /run again/,
  ],
] as const

/** A proper learner of classes, which gives `answer` where it is trained on the other `outcome`. */
function checkOutcomes(outcome: string, answer: string) {
  const source = `(() => {
    let kept = 0
    const proper = { class: { label: 0, distribution: [[0, 1]] } }
    return {
      train: ({ outcome = 'class', rows, classes }) => ({ outcome, rows, turn: kept++, distinct: classes.values.length }),
      predict: (model, items) =>
        Array(items.rows).fill(model.outcome === '${outcome}' ? ${answer} : proper[model.outcome]),
      summarise: () => ({ size: 1 }),
    }
  })()`
  const learner = { id: 'odd', name: 'Odd', kind: 'classifier', summary: '', sizeUnit: 'items' }
  const outcomes = ['class', outcome]
  const home = homeWithPlugin('odd', source, {
    learners: [{ ...learner, outcomes, settings: {}, capabilities: NONE }],
  })
  return checkPlugin(pool, registry, join(home, 'plugins', 'odd'))
}

const OUTCOME_FAULTS = [
  ['finite numbers and ordered intervals (numbers)', 'number', 'proper.class', /where a number/],
  [
    'repeatable training (numbers)',
    'number',
    '{ value: 1, interval: [0, 1 + model.turn] }',
    /second time/,
  ],
  ['single against batch (numbers)', 'number', '{ value: items.rows }', /alone/],
  [
    'one number (numbers)',
    'number',
    '{ value: model.rows > 1 ? 1 / (model.distinct - 1) : 0 }',
    /Infinity/,
  ],
  ['ranked forms with probabilities (forms)', 'form', '{ forms: [["a", 2]] }', /sum to 2/],
  ['single against batch (forms)', 'form', '{ forms: [["a" + items.rows, 1]] }', /alone/],
] as const

describe('the conformance kit', () => {
  test.each(OUTCOME_FAULTS)(
    'fails just "%s" for a learner with that fault',
    async (name, outcome, answer, why) => {
      expect(failed(await checkOutcomes(outcome, answer))).toEqual([
        { learner: 'odd', name, failure: expect.stringMatching(why) },
      ])
    },
  )

  test.each(FAULTS)('fails just "%s" for a learner with that fault', async (name, fault, why) => {
    expect(failed(await check(fault))).toEqual([
      { learner: 'odd', name, failure: expect.stringMatching(why) },
    ])
  })

  test('leaves out the checks of capabilities that are not declared', async () => {
    const [all, none] = [await check({}), await check({ capabilities: NONE })]
    expect(failed([...all, ...none])).toEqual([])
    expect(names(all).filter((name) => !names(none).includes(name))).toEqual([
      'missing values',
      'a number that never varies',
      'exemplar weights',
    ])
  })

  test('fails a learner that hangs, and checks it no further', async () => {
    const results = await check({ train: 'while (data.rows === 1);' }, { seconds: 2 })
    expect(results.at(-1)).toMatchObject({
      name: 'one row',
      failure: expect.stringMatching(/did not finish/),
    })
    expect(failed(results)).toHaveLength(1)
  })

  test('stops when it is cancelled', async () => {
    const signal = AbortSignal.timeout(50)
    await expect(check({ train: 'for (;;);' }, { signal })).rejects.toThrow(/abort/)
  })

  test.each(readdirSync(join(ROOT, 'out', 'plugins')))('passes the built-in %s', async (name) => {
    const results = await checkPlugin(pool, registry, join(ROOT, 'out', 'plugins', name))
    expect(failed(results)).toEqual([])
    expect(names(results)).toContainEqual(expect.stringMatching(/^cancellation( \(forms\))?$/))
  })
})
