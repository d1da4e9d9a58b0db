import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { range } from '../../../src/core/data/column'
import { defaultSettings } from '../../../src/core/learners/settings'
import { cutParts } from '../../../src/core/splits/parts'
import { makeContext } from '../../../src/runner/plugins/context'
import { loadLearner } from '../../../src/runner/plugins/loader'
import { findLearner, loadRegistry } from '../../../src/runner/plugins/registry'
import { inventor } from '../../support/invented'
import { datasetOf, learn, registry, rowsOf } from '../../support/learning'
import { learnerWith } from '../../support/misbehaviour'
import { homeWithPlugin } from '../../support/plugins'

/** Holds the shortcut to a model without each row that it is sure of, and gives how many those are. */
function rowsThatAgree(id: string, rows: string[][], chosen = {}, besides = {}) {
  const registered = findLearner(registry, id)
  const learner = loadLearner(registered)
  const context = makeContext({ registry, random: () => 0, notes: new Set() }, () => {})
  const settings = { ...defaultSettings(registered.manifest.settings), ...chosen }
  const [dataset, all] = [datasetOf(rows), range(0, rows.length)]
  const named = ({ label, distribution, forms }, { values }) =>
    forms ?? [values[label], Object.fromEntries(distribution.map(([at, p]) => [values[at], p]))]

  const data = { ...cutParts(dataset, all, all).training, ...besides }
  const model = learner.train(data, settings, context)
  const quick = [...learner.leaveOneOut.predict(model, data, context)]
  const retrained = learner.leaveOneOut.retrained(model, data, context)
  const sure = all.filter((row) => !retrained.includes(row))
  for (const row of sure) {
    const others = all.filter((other) => other !== row)
    const { training, items } = cutParts(dataset, others, Int32Array.of(row))
    const without = learner.train({ ...training, ...besides }, settings, context)
    const [slow] = learner.predict(without, items, context)
    expect(named(quick[row], data.classes)).toEqual(named(slow, training.classes))
  }
  return sure.length
}

/** The share of the rows of many small tables for which the shortcut is sure, and right. */
function shareThatAgrees(id: string, tables: number, settingsOf: (pick, width: number) => object) {
  let [sure, total] = [0, 0]
  for (let seed = 0; seed < tables; seed++) {
    const { below, times, random } = inventor(seed)
    const pick = <T>(...items: T[]) => items[below(items.length)]
    const [width, values, classes] = [pick(1, 3, 5), pick(2, 3, 12), pick(2, 3, 9)]
    const rows = times(pick(6, 20, 50), () => {
      const codes = times(width, () => Math.floor(values * random() ** 2))
      const label = random() < 0.5 ? below(classes) : codes[0] % classes
      return [...codes.map((code) => `v${code}`), `c${label}`]
    })
    sure += rowsThatAgree(id, rows, settingsOf(pick, width))
    total += rows.length
  }
  return sure / total
}

const WEIGHTINGS = ['gain-ratio', 'info-gain', 'chi-square', 'shared-variance', 'none']

test('IGTREE answers each row as a tree without it does, ties and pruning included', () => {
  const settingsOf = (pick, width: number) => ({
    weighting: pick(...WEIGHTINGS),
    order: pick([], [], [`f${width}`]),
  })
  expect(shareThatAgrees('igtree', 150, settingsOf)).toBeGreaterThan(0.9)
})

test.each(['tribl', 'tribl2'])('%s answers each row as it does without it', (id) => {
  const settingsOf = (pick) => ({
    weighting: pick(...WEIGHTINGS),
    metric: pick('overlap', 'mvdm'),
    k: pick(1, 1, 3),
    ties: pick('next-ring', 'commonest'),
    ...(id === 'tribl' && { levels: pick(1, 2, 5) }),
  })
  expect(shareThatAgrees(id, 100, settingsOf)).toBeGreaterThan(0.6)
})

test('PEBLS answers each row as it does without it, unless it keeps records of strength', () => {
  expect(shareThatAgrees('pebls', 100, (pick) => ({ power: pick(1, 2) }))).toBeGreaterThan(0.8)
  const { below, times } = inventor(1)
  const rows = times(60, () => [String(below(30)), `v${below(3)}`, `c${below(2)}`])
  expect(rowsThatAgree('pebls', rows)).toBeGreaterThan(55)
  expect(rowsThatAgree('pebls', rows, { strength: true })).toBe(0)
})

test('IGTREE is trained for each row where it cuts amounts, and for few where numbers are labels', () => {
  const { below, times } = inventor(1)
  const rows = times(40, () => [String(below(12)), `v${below(3)}`, `c${below(2)}`])
  expect(rowsThatAgree('igtree', rows)).toBe(0)
  expect(rowsThatAgree('igtree', rows, { numbers: 'labels' })).toBeGreaterThan(25)
})

const cutting = { word: { segments: 'letters' }, form: { segments: 'letters' } }

test('the form baseline answers each row as it does without it', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { below, times } = inventor(seed)
    const rows = times(25, () => {
      const word = times(3, () => 'aket'[below(4)]).join('')
      const forms = [`${word}s`, `${word}en`, `ge${word}`, `${word.slice(0, 2)}ion`]
      return [word, ...(seed % 2 ? [`cell${below(3)}`] : []), forms[below(4)]]
    })
    expect(rowsThatAgree('form-baseline', rows, {}, { outcome: 'form', cutting })).toBe(25)
  }
})

test('the form baseline is trained for each row where it could give letters their sounds', () => {
  const rows = rowsOf('ab,AB ba,BA aa,AA bb,BB ab,abs')
  expect(rowsThatAgree('form-baseline', rows, {}, { outcome: 'form', cutting })).toBe(0)
})

test('a model is trained for just the rows that an installed learner lists, to explain them too', async () => {
  const source = learnerWith(`
    explain: () => [{ kind: 'table', title: 'Trained', columns: [], rows: [] }],
    leaveOneOut: {
      predict: (_, { rows }) => Array(rows).fill({ label: 1, distribution: [[1, 1]] }),
      retrained: () => Int32Array.of(3, 2),
      explain: () => [{ kind: 'table', title: 'Quick', columns: [], rows: [] }],
    }`)
  const home = homeWithPlugin('partly', source)
  const installed = loadRegistry(join(ROOT, 'out', 'plugins'), join(home, 'plugins'))
  const train = rowsOf('a,P b,Q c,P d,Q e,P')
  const { predicted, explain } = await learn({ learner: 'partly', train, installed })
  expect(predicted.join('')).toBe('QQPPQ')
  expect([(await explain(1))[0].title, (await explain(2))[0].title]).toEqual(['Quick', 'Trained'])
})
