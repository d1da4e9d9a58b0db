// Scores of forms by their features, and for seen and new lemmas.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { labelledNote } from '../../../src/core/learners/assignments'
import { proposedLearners } from '../../../src/core/learners/proposals'
import { usualPanels } from '../../../src/core/reports/panels'
import { analyse } from '../../../src/core/reports/panels/analysis'
import { pageOfItems } from '../../../src/core/tables/items'
import { kindred, kindredJson } from '../../support/command'
import { blocks, SOFTWARE, texts } from '../../support/dashboards'
import { registry } from '../../support/learning'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { resultsOfFile } from '../../support/studies'

const unimorph = (name: string, rows: string) =>
  scratchFile(name, `${rows.split(' ').join('\n').replaceAll(',', '\t')}\n`)
const train = unimorph(
  'train',
  'walk,walked,V;PST talk,talked,V;PST jump,jumps,V;PRS;SG sing,sings,V;PRS;SG pack,packs,V;PRS;SG',
)
/** The baseline misses sang, went and goes. Sing, walk and jump are in training, with other features. */
const tested = unimorph(
  'test',
  'sing,sang,V;PST walk,walks,V;PRS;SG jump,jumped,V;PST go,went,V;PST go,goes,V;PRS;SG kick,kicked,V;PST hop,hops,V;PRS;SG',
)
const evaluating = ['evaluate', '--learner=form-baseline', '--train', train, '--test', tested]
const study = scratchFile(
  'study.json',
  JSON.stringify({
    version: 2,
    split: { kind: 'test-file' },
    learners: [{ id: 'form-baseline' }],
    datasets: [{ file: train, test: { file: tested } }],
  }),
)
const counts = (scores) => scores.map(({ value, correct, total }) => [value, correct, total])

test('evaluate counts each bundle, each tag, and the lemmas that training has', () => {
  const { byFeature, seenItems, newItems } = kindredJson(evaluating)
  expect([seenItems, newItems]).toMatchObject([
    { correct: 2, total: 3 },
    { correct: 2, total: 4 },
  ])
  expect(byFeature.map(({ feature }) => feature)).toEqual(['features'])
  expect(counts(byFeature[0].values)).toEqual([
    ['V;PST', 2, 4],
    ['V;PRS;SG', 2, 3],
  ])
  expect(counts(byFeature[0].tags)).toEqual([
    ['V', 4, 7],
    ['PST', 2, 4],
    ['PRS', 2, 3],
    ['SG', 2, 3],
  ])
  const { stdout } = kindred(evaluating)
  expect(stdout).toContain('Seen items: 66.67% (2 of 3)\nNew items: 50.00% (2 of 4)')
  expect(stdout).toContain('3 were seen in training, with the same lemma')
  expect(stdout).toMatch(/V;PRS;SG +2 +3 +66.67%/)
})

test('the dashboard has the same figures, and each leads to the items that it counts', async () => {
  const analysis = analyse(await resultsOfFile(study), SOFTWARE)
  expect(usualPanels(analysis).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['seen-words', 'by-feature']),
  )
  const tables = [
    ...blocks(analysis, 'seen-words'),
    ...blocks(analysis, 'by-feature'),
    ...blocks(analysis, 'by-feature', { rows: 'tags' }),
  ]
  expect(tables.slice(0, 2).map((table) => [table.title, ...texts(table)])).toEqual([
    ['Seen and new lemmas', ['Seen in training', '3', '66.67%'], ['New', '4', '50.00%']],
    ['Accuracy by feature bundle', ['V;PST', '4', '50.00%'], ['V;PRS;SG', '3', '66.67%']],
  ])
  const [{ dataset, runs }] = analysis.datasets
  const rows = tables.flatMap((table) => table.rows)
  expect(rows).toHaveLength(8)
  for (const [, total, share] of rows) {
    const { counts } = pageOfItems(dataset, runs[0].folds, { ...share.items, start: 0, count: 9 })
    expect(counts.scored).toBe(total.value)
    expect((100 * counts.correct) / counts.scored).toBeCloseTo(share.value)
  }
})

test('kindred run prints them, and has them in its report', () => {
  const out = scratchFolder()
  const { stdout } = kindred(['run', study, '--out', out])
  expect(stdout).toMatch(/Seen in training +3 +66.67%[^]*V;PST +4 +50.00%/)
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toMatch(/Seen and new lemmas[^]*V;PRS;SG/)
})

test('a classifier on whole forms is told what it lacks, and a learner of forms is not', () => {
  const told = (learner: string) => kindred([...evaluating, `--learner=${learner}`]).stderr
  expect(told('ib1')).toContain('IB1 can only repeat the forms of its training data')
  expect(told('form-baseline')).not.toContain('repeat')
})

test('among the notes of several runs, a learner is named once', () => {
  expect(labelledNote('IB1 (k=3)', 'IB1 can only repeat.')).toBe('IB1 (k=3) can only repeat.')
  expect(labelledNote('IB1', 'A value is new.')).toBe('IB1: A value is new.')
})

test('learners are proposed by what they declare, for their own outcome only', () => {
  const data = { features: [], isCorpus: false, learnsSteps: false, outcomes: ['form', 'class'] }
  const installed = registry.learners.map(({ manifest }) => manifest)
  const { baseline } = proposedLearners(installed, data)
  expect(baseline.id).toBe('form-baseline')
  const own = { ...baseline, id: 'own', proposedAs: 'learner' }
  const ofClasses = { ...own, id: 'of-classes', outcomes: ['class'] }
  expect(proposedLearners([ofClasses, own, ...installed], data).learner.id).toBe('own')
  expect(proposedLearners(installed, { ...data, outcomes: ['class'] })).toEqual({})
})

test('in a lexicon the baseline gives each letter its commonest sound', () => {
  const lexicon = (name: string, rows: string[]) => scratchFile(name, `${rows.join('\n')}\n`)
  const known = lexicon('a.dict', [
    'cat K AE T',
    'tab T AE B',
    'bat B AE T',
    'city S IH T IY',
    'cab K AE B',
  ])
  const unseen = lexicon('b.dict', ['bit B IH T', 'tic T IH K', 'back B AE K'])
  expect(
    kindredJson(['evaluate', '--learner=form-baseline', '--train', known, '--test', unseen]),
  ).toMatchObject({ correct: 2, total: 3 })
})
