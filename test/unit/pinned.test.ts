// Seeded results and exports on the examples, as they stand. A change that moves one of them belongs
// in the changelog; `npm test -- unit pinned --update` then pins the new output.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { version } from '../../package.json'
import { kindred } from '../support/command'
import { scratchFile, scratchFolder } from '../support/scratch'

const example = (...path) => join(ROOT, 'examples', 'projects', ...path)
const made = (name, file) => [example(name, file), '--recipe', example(name, 'recipe.json')]
const table = example('german-plurals', 'german-plurals.csv')
const DATA = {
  table: [table],
  changes: made('german-plurals', 'nouns.csv'),
  phonemes: made('english-pronunciation', 'lexicon.tsv'),
  corpus: [example('tagged-speeches', 'texts', '1997.txt')],
}

function printed(...args) {
  const { status, stdout, stderr } = kindred(args)
  expect(status, stderr).toBe(0)
  return stdout
    .replaceAll(example(), 'examples')
    .replace(/\bexamples\S+/g, (path) => path.replaceAll(sep, '/'))
}

/** The first lines, which show what has moved, and a digest of all. */
function outline(text, lines = 3) {
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 16)
  return [...text.split('\n', lines).map((line) => line.slice(0, 300)), digest].join('\n')
}

test.each([
  ['table', 'ib1'],
  ['table', 'ripper'],
  ['changes', 'ib1'],
  ['phonemes', 'igtree'],
  ['corpus', 'mbt'],
])('evaluating and applying a model give what they gave: %s, %s', (data, learner) => {
  const folder = scratchFolder()
  const [file, model] = [join(folder, 'predictions.tsv'), join(folder, 'a.kindred-model')]
  const learning = ['--learner', learner, '--train', ...DATA[data]]
  const scores = printed(
    'evaluate',
    ...learning,
    '--folds',
    '3',
    '--predictions',
    file,
    '--distributions',
  )
  expect(scores).toMatchSnapshot('scores')
  expect(outline(readFileSync(file, 'utf8'))).toMatchSnapshot('predictions')

  printed('train', ...learning, '--out', model)
  expect(outline(printed('show', model), 8)).toMatchSnapshot('model')
  expect(outline(printed('predict', model, DATA[data][0], '--distributions'))).toMatchSnapshot(
    'applied',
  )
})

test.each([
  ['table', { file: table }],
  ['changes', { file: DATA.changes[0], recipe: DATA.changes[2] }],
])('a study gives the tables that it gave: %s', (_, dataset) => {
  const study = {
    version: 2,
    name: 'Plurals',
    datasets: [dataset],
    split: { kind: 'folds', folds: 4, seed: 7 },
    learners: [{ id: 'majority' }, { id: 'igtree' }, { id: 'ib1', sweep: { k: [3] } }],
    variations: { learningCurve: [0.5] },
  }
  const out = join(scratchFolder(), 'results')
  printed('run', scratchFile('study.json', JSON.stringify(study)), '--out', out)
  const written = (name) => readFileSync(join(out, name), 'utf8')
  for (const name of ['folds.csv', 'comparisons.csv', 'predictions.tsv'])
    expect(outline(written(name))).toMatchSnapshot(name)
  expect(written('results.tex').replaceAll(version, 'VERSION')).toMatchSnapshot('results.tex')
})
