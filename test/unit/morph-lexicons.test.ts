import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { makeDataset } from '../../src/core/data/dataset'
import { rolesFor } from '../../src/core/data/sheet'
import { readSource } from '../../src/core/formats/read/read-source'
import { readDictionary, readDictionarySource } from '../../src/core/learners/dictionary'
import { decodeModel } from '../../src/runner/models/file'
import { identityOf } from '../../src/runner/studies/identity'
import { kindred, kindredJson } from '../support/command'
import { file } from '../support/reading'
import { scratchFile, scratchFolder } from '../support/scratch'
import { resultsOfFile } from '../support/studies'

const record = (stem, gloss) =>
  `\\t ${stem}kun ${stem} lo\n\\m ${stem}-kun ${stem} lo\n\\g ${gloss}-PL ${gloss} at_first\n\\l So.\n\n`
const STEMS = {
  toma: 'dog',
  peli: 'sun',
  kasa: 'house',
  miru: 'stone',
  sena: 'river',
  waki: 'tree',
}
const TEXT = Object.entries(STEMS)
  .map(([stem, gloss]) => record(stem, gloss))
  .join('')

async function read(name, text, className?) {
  const datasetOf = ({ sheet }, chosen = {}) => makeDataset(sheet, rolesFor(sheet, chosen))
  const corpus = await readSource(file('c.txt', `${TEXT}\\t pe\n\\m pe\n\\g on\n\\p postp\n`))
  const lexicon = datasetOf(await readDictionarySource(file(name, text)))
  return readDictionary(lexicon, datasetOf(corpus, { class: className }))
}

const entry = (morph, gloss, tag = '', shapes = []) => ({ morph, shapes, gloss, tag })

test('a Toolbox lexicon gives each sense, with its shapes and its gloss as the corpus spells it', async () => {
  const lexicon = String.raw`\lx esa
\a es
\a tes
\u t- esa
\ps v
\ge climb ; rise
\ps n
\ge slope

\lx ese
\u esa

\lx -kun
\ps sfx
\ge -PL

\lx lo
\ge at first
`
  expect(await read('a.db', lexicon)).toEqual({
    entries: [],
    morphs: [
      entry('-kun', 'PL', 'sfx'),
      entry('esa', 'climb', 'v', ['es', 'ese']),
      entry('esa', 'rise', 'v', ['es', 'ese']),
      entry('esa', 'slope', 'n', ['es', 'ese']),
      entry('lo', 'at_first'),
    ],
    warnings: [],
  })
})

test.each([
  ['a header', 'a.csv', 'morph,gloss,part of speech\n-kun,PL,sfx\nesa,climb,v\n'],
  ['its columns in another order', 'a.csv', 'No,POS,Gloss,Lexeme\n1,sfx,PL,-kun\n2,v,climb,esa\n'],
  ['headings of its own', 'a.csv', 'Pemon,English,POS\n-kun,PL,sfx\nesa,climb,v\n'],
  ['no header', 'a.csv', '-kun,PL,sfx\nesa,climb,v\n'],
  ['tabs', 'a.txt', 'esa\tclimb\tv\n-kun\tPL\tsfx\n'],
  [
    'glossed text',
    'a.txt',
    '\\tx esakun esa\n\\mb esa -kun esa\n\\ge climb -PL climb\n\\ps v -sfx v\n',
  ],
])('a lexicon may be a file with %s', async (_, name, text) => {
  expect((await read(name, text)).morphs).toEqual([
    entry('-kun', 'PL', 'sfx'),
    entry('esa', 'climb', 'v'),
  ])
})

test('a lexicon without glosses is refused, and one with only strange glosses is doubted', async () => {
  await expect(read('a.csv', 'morph,gloss,pos\nesa,,\nlo,???,\n')).rejects.toThrow(
    'no morph with a gloss',
  )
  const { warnings } = await read('a.csv', 'morph,gloss\nesa,subir\n')
  expect(warnings).toEqual([expect.stringContaining('"subir" for "esa"')])
})

test('for a corpus of tags, a Toolbox lexicon is a dictionary of its parts of speech', async () => {
  expect(await read('a.db', '\\lx pe\n\\ps postp\n\\ge on\n', 'morph tags')).toEqual({
    entries: [['pe', ['postp']]],
    warnings: [],
  })
})

test('jobs with lexicons that differ in one gloss are different jobs', async () => {
  const { sheet } = await readSource(file('c.txt', TEXT))
  const fold = { train: Int32Array.of(0), test: Int32Array.of(1) }
  const job = {
    dataset: makeDataset(sheet, rolesFor(sheet)),
    fold,
    learner: 'glosser',
    settings: {},
  }
  const [one, same, other] = ['climb', 'climb', 'rise'].map((gloss) =>
    identityOf({
      ...job,
      tagging: { dictionary: { name: 'a', entries: [], morphs: [entry('esa', gloss)] } },
    }),
  )
  expect(one).toEqual(same)
  expect(one).not.toEqual(other)
})

describe('the glosser', () => {
  const folder = scratchFolder()
  const text = scratchFile('text.txt', TEXT, folder)
  const lexiconOf = (stems) =>
    Object.entries(stems)
      .map(([stem, gloss]) => `\\lx ${stem}\n\\ge ${gloss}\n\n`)
      .join('')
  const lexicon = scratchFile('lexicon.db', lexiconOf({ ...STEMS, nuba: 'cloud' }), folder)

  test('knows from a lexicon the stems that a fold has not seen', () => {
    const evaluate = (...more) =>
      kindredJson(['evaluate', '--learner', 'glosser', '--train', text, '--folds', '3', ...more])
    expect(evaluate().accuracy).toBeCloseTo(1 / 3)
    expect(evaluate('--dictionary', lexicon)).toMatchObject({
      accuracy: 1,
      dictionary: 'lexicon.db',
    })
  })

  test('gets it from a study file, whose runs name it', async () => {
    const studyWith = async (dictionary) => {
      const study = {
        version: 2,
        datasets: [{ file: 'text.txt' }],
        split: { kind: 'folds', folds: 3 },
        tagging: { dictionary },
        learners: [{ id: 'glosser' }],
      }
      return resultsOfFile(scratchFile('study.json', JSON.stringify(study), folder))
    }
    const [{ tagging, runs }] = (await studyWith('lexicon.db')).datasets
    expect(tagging).toEqual({ dictionary: 'lexicon.db', hasMorphs: true })
    expect(runs.map(({ label }) => label)).toContainEqual(
      expect.stringContaining('dictionary lexicon.db'),
    )
  })

  test('keeps the lexicon in its model', () => {
    const model = join(folder, 'a.kindred-model')
    kindredJson([
      'train',
      '--learner',
      'glosser',
      '--train',
      text,
      '--dictionary',
      lexicon,
      '--out',
      model,
    ])
    const { tagging } = decodeModel({ name: model, bytes: readFileSync(model) })
    expect(tagging.dictionary.morphs).toContainEqual(entry('nuba', 'cloud'))
    const fresh = scratchFile('new.txt', '\\t nubakun lo\n\\g \n', folder)
    const out = join(folder, 'filled.txt')
    expect(kindred(['tag', model, fresh, '--out', out]).status).toBe(0)
    expect(readFileSync(out, 'utf8')).toBe(
      '\\t nubakun lo\n\\m nuba-kun lo\n\\g cloud-PL at_first\n',
    )
  })

  test.each([
    [['glosser', '--closed-vocabulary'], 'cannot keep to a dictionary of possible tags'],
    [['tnt', '--dictionary', lexicon], 'cannot use a lexicon of morphs'],
  ])('%j is refused', ([learner, ...options], cause) => {
    const { status, stderr } = kindred([
      'evaluate',
      '--learner',
      learner,
      '--train',
      text,
      '--folds',
      '3',
      ...options,
    ])
    expect([status === 0, stderr]).toEqual([false, expect.stringContaining(cause)])
  })
})
