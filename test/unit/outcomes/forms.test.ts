import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range } from '../../../src/core/data/column'
import { LIMITS } from '../../../src/core/limits'
import { predictionPage } from '../../../src/core/models/pages'
import { readNewRows } from '../../../src/core/models/new-data'
import { predictionNotes, predictionRows, scoreOf } from '../../../src/core/models/predictions'
import { outcomeOf, scoreRun } from '../../../src/core/outcomes'
import { FormCollector } from '../../../src/core/outcomes/form/collector'
import { wordsOf } from '../../../src/core/outcomes/form/words'
import { RECIPE_VERSION } from '../../../src/core/recipes/recipe'
import { drawDashboard } from '../../../src/core/reports/dashboard/draw'
import { methodsOf } from '../../../src/core/reports/methods'
import { analyse } from '../../../src/core/reports/panels/analysis'
import { pageOfItems } from '../../../src/core/tables/items'
import { longPredictionsTsv, predictionsCsv } from '../../../src/core/tables/predictions'
import { editDistance, editsBetween } from '../../../src/core/text/edits'
import { buildDataset, readStored } from '../../../src/runner/datasets/datasets'
import { planRun } from '../../../src/runner/jobs/run'
import { runJob } from '../../../src/runner/jobs/run-job'
import { trainModel } from '../../../src/runner/jobs/training'
import { encodeModel } from '../../../src/runner/models/file'
import { OpenModel } from '../../../src/runner/models/open-model'
import { identityOf } from '../../../src/runner/studies/identity'
import { runWugTest } from '../../../src/runner/wug/tasks'
import { kindred, kindredJson } from '../../support/command'
import { blocks, SOFTWARE, texts } from '../../support/dashboards'
import { homeWithSuffixer, withSuffixer as registry } from '../../support/forms'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { resultsOfFile, studyFile } from '../../support/studies'
import { requested, rowsIn } from '../../support/wug'

const csv = (rows: string, header = 'word,plural,gender') =>
  `${header}\n${rows.split(' ').join('\n').replaceAll('_', ' ')}\n`
const step = (name: string, options: object) => [{ step: name, options }]
const words = (more = {}) =>
  step('words', { word: 'word', answer: 'plural', classes: 'change', keep: ['gender'], ...more })
const ROUTES = {
  changes: words(),
  aligned: step('align', { word: 'word', phonemes: 'plural', keep: ['gender'] }),
  plain: step('choose-class', { column: 'plural', treat: 'form' }),
}
const NOUNS = 'cat,cats,f dog,dogs,m hen,hens,f pig,pigs,m ox,oxen,m bus,buses,m'

async function datasetOf(rows: string, steps) {
  const file = requested('nouns.csv', csv(rows), { header: true })
  const { dataset } = await buildDataset({ file, others: {}, steps, roles: {} })
  return { dataset, training: { file, others: {}, recipe: { version: RECIPE_VERSION, steps } } }
}

function jobOf(learner: string, dataset, more = {}) {
  return { registry, ...planRun(registry, learner, {}, dataset), dataset, seed: 1, ...more }
}

/** Trains on the first rows, and tests on the rest. */
async function tested(learner: string, rows: string, trained: number, steps, more = {}) {
  const { dataset } = await datasetOf(rows, steps)
  const test = range(trained, dataset.rows)
  const job = jobOf(learner, dataset, {
    fold: { train: range(0, trained), test, leaveOneOut: false },
    foldNumber: 1,
    ...more,
  })
  const fold = { number: 1, test, result: await runJob(job, () => {}) }
  return { dataset, job, fold, score: scoreRun(dataset, [fold]) }
}

test('edit distance is the fewest edits, and the edits are as many', () => {
  const plain = ([a, ...as]: string[], [b, ...bs]: string[]): number => {
    if (a === undefined) return b === undefined ? 0 : 1 + bs.length
    if (b === undefined) return 1 + as.length
    const kept = plain(as, bs) + Number(a !== b)
    return Math.min(kept, 1 + plain(as, [b, ...bs]), 1 + plain([a, ...as], bs))
  }
  const form = fc.array(fc.constantFrom('a', 'b', 'ch'), { maxLength: 5 })
  const property = fc.property(form, form, (first, second) => {
    const edits = editsBetween(first, second)
    expect([editDistance(first, second), edits.length]).toEqual(Array(2).fill(plain(first, second)))
    const sorted = (segments: string[]) => segments.filter(Boolean).sort()
    expect(sorted([...first, ...edits.map(([, to]) => to)])).toEqual(
      sorted([...second, ...edits.map(([from]) => from)]),
    )
  })
  fc.assert(property, { seed: 1 })
})

describe('a classifier of changes', () => {
  test('is right wherever its change makes the true form', async () => {
    const { dataset, fold, score } = await tested(
      'majority',
      'bab,beb,f cab,ceb,f ab,eb,f ba,be,f',
      2,
      words(),
    )
    expect(outcomeOf(dataset).answers(dataset, fold).gold(1)).toBe('-a+e')
    expect(outcomeOf(dataset).answers(dataset, fold).predicted(1)).toBe('a>e')
    expect(score).toMatchObject({ outcome: 'form', correct: 2, total: 2, editDistance: 0 })
    expect([...outcomeOf(dataset).losses(dataset, fold)]).toEqual([0, 0])

    const released = { ...fold, result: { ...fold.result, learnedAs: undefined } }
    expect(scoreRun(dataset, [released])).toMatchObject({ correct: 1, words: { correct: 2 } })
    expect([...outcomeOf(dataset).losses(dataset, released)]).toEqual([0, 1])
  })

  test('is off by the whole form if it may give a change that does not fit', async () => {
    const { score } = await tested(
      'majority',
      'villa,villen,f firma,firmen,f kind,kinder,n',
      2,
      words({ onlyFitting: false }),
    )
    expect(score).toMatchObject({ correct: 0, editDistance: 6 })
  })
})

test.each([
  ['a letter with its diacritics', 'a,aq̃̄,f', words(), 1],
  ['a letter outside the basic plane', 'a,a𐐷,f', words(), 1],
  ['two letters', 'a,ach,f', words(), 2],
  ['a digraph', 'a,ach,f', words({ digraphs: ['ch'] }), 1],
  ['an IPA segment', 'a,at͡ʃʰ,f', words({ segments: 'ipa' }), 1],
  [
    'a digraph in a plain table',
    'a,ach,f',
    step('choose-class', { column: 'plural', treat: 'form', digraphs: ['ch'] }),
    1,
  ],
])('edit distance counts %s', async (_, row, steps, distance) => {
  const { score } = await tested('suffixer', `${NOUNS} ${row}`, 6, steps)
  expect(score.editDistance).toBe(distance)
})

test('the segments of forms are no part of what a job is', async () => {
  const { job } = await tested('majority', NOUNS, 4, words())
  const { provenance } = job.dataset
  const { segmenting, ...spelling } = provenance.spelling
  expect(segmenting).toEqual({ segments: 'letters', digraphs: [] })
  const released = { ...job.dataset, provenance: { ...provenance, spelling } }
  expect(identityOf({ ...job, dataset: released })).toEqual(identityOf(job))
  expect(outcomeOf(released).kind).toBe('form')
})

test('forms count against no limit on classes', async () => {
  const rows = Array.from({ length: LIMITS.classes.most + 1 }, (_, at) => `w${at},f${at}x,m`)
  const { dataset } = await datasetOf(rows.join(' '), ROUTES.plain)
  expect(planRun(registry, 'majority', {}, dataset).learner).toBe('majority')
  expect(() => planRun(registry, 'majority', {}, { ...dataset, provenance: undefined })).toThrow(
    'Is it the right column',
  )
})

describe('a learner of forms', () => {
  test.each([
    ['changes', 'word,gender', 'cats,dogs'],
    ['plain', 'word,gender', 'cats,dogs'],
    ['aligned', 'spelling,gender', 'c a t s,d o g s'],
  ])(
    'is shown the word, further columns and training forms: %s',
    async (route, features, forms) => {
      const { fold } = await tested('suffixer', NOUNS, 2, ROUTES[route])
      expect(fold.result.details).toMatchObject({ outcome: 'form', features, forms })
      expect(fold.result.unseen).toEqual([])
    },
  )

  test.each(['changes', 'plain'])('is scored on forms that are new: %s', async (route) => {
    const rows = `${NOUNS} mute,mutes,f`
    const { dataset, fold, score } = await tested('suffixer', rows, 2, ROUTES[route])
    const predicted = wordsOf(dataset, fold).map((word) => word.predicted)
    expect(predicted).toEqual(['hens', 'pigs', 'oxs', 'buss', ''])
    expect(score).toMatchObject({ total: 5, correct: 2, editDistance: (2 + 1 + 5) / 5 })
    expect(outcomeOf(dataset).isSound(dataset, fold.result, 5)).toBe(true)
    const { items } = pageOfItems(dataset, [fold], { status: 'wrong', start: 0, count: 9 })
    expect(items.map(({ distribution }) => distribution.map(Object.values).flat())).toEqual([
      ['oxs', 0.5, 'oxa', 0.25],
      ['buss', 0.5, 'busa', 0.25],
      [],
    ])
  })

  test('keeps each answer with its row when groups are left out in turn', async () => {
    const { dataset } = await datasetOf('cat,cats,f ox,oxen,m cat,catz,m hen,hens,f', words())
    const all = range(0, 4)
    const fold = { train: all, test: all, leaveOneOut: true }
    const result = await runJob(jobOf('suffixer', dataset, { fold, foldNumber: 1 }), () => {})
    const predicted = wordsOf(dataset, { test: all, result }).map((word) => word.predicted)
    expect(predicted).toEqual(['cats', 'oxs', 'cats', 'hens'])
  })

  test('is tuned by whole form', async () => {
    const rows = [...'bcdfghjklm'].map((letter) => `${letter}o,${letter}oen,m`).join(' ')
    const tuning = { ending: ['s', 'en', 'e'] }
    const { fold, score } = await tested('suffixer', rows, 8, words(), { tuning })
    expect([fold.result.tuned, score.accuracy]).toEqual([{ ending: 'en' }, 1])
  })

  test('is refused on classes, and so is a class from it', async () => {
    const { dataset } = await datasetOf(NOUNS, words({ classes: 'answer' }))
    expect(() => planRun(registry, 'suffixer', {}, dataset)).toThrow('cannot predict classes')
    const collector = new FormCollector(dataset, range(0, 1))
    expect(() => collector.collect([{ label: 0, distribution: [[0, 1]] }], 1)).toThrow('no list')
  })

  test('has its own scores kept beside its probabilities, which stand in where it gives none', async () => {
    const { dataset } = await datasetOf(NOUNS, words())
    const collector = new FormCollector(dataset, range(0, 3))
    const cats = { forms: Object.entries({ cats: 0.6, caten: 0.4 }), scores: [0.9, 7] }
    collector.collect([cats, { forms: [], scores: [] }, { forms: [['hens', 0.5]] }], 3)
    expect([...collector.finish().formScores]).toEqual([0.9, 7, 0, 0.5])
  })

  test.each(['changes', 'plain'])('is saved and applied: %s', async (route) => {
    const { dataset, training } = await datasetOf(NOUNS, ROUTES[route])
    const saved = await trainModel(jobOf('suffixer', dataset), await readStored(training), () => {})
    const model = new OpenModel({ name: 'saved', bytes: encodeModel(saved) }, registry)
    const applied = async (given) =>
      model.predict((await readNewRows(model.saved.pipeline, given)).dataset)

    const typed = await applied('wug,f')
    expect(predictionNotes(typed)).toEqual([])
    expect([...predictionRows(typed, true)].map((row) => row.slice(1))).toEqual([
      ['word', 'gender', 'predicted word', 'form 1', 'p(form 1)', 'form 2', 'p(form 2)'],
      ['wug', 'f', 'wugs', 'wugs', 0.5, 'wuga', 0.25],
    ])
    const known = await applied(requested('new.csv', csv('wug,wugs,f fox,foxes,m')))
    expect(scoreOf(known)).toMatchObject({ correct: 1, total: 2, editDistance: 0.5 })
    const [wrong] = predictionPage(known, { start: 0, count: 9, onlyWrong: true }).entries
    expect(wrong.items[0].distribution[0]).toEqual({ name: 'foxs', probability: 0.5 })
  })

  test('says why a classifier of changes has no answer', async () => {
    const { dataset, training } = await datasetOf(
      'man,men,m pan,pen,f',
      words({ onlyFitting: false }),
    )
    const saved = await trainModel(jobOf('ib1', dataset), await readStored(training), () => {})
    const model = new OpenModel({ name: 'saved', bytes: encodeModel(saved) }, registry)
    const typed = model.predict((await readNewRows(model.saved.pipeline, 'van,m\nbook,f')).dataset)
    const { entries } = predictionPage(typed, { start: 0, count: 9, onlyWrong: false })
    expect(entries.map(({ word, whyNothing }) => [word.predicted, whyNothing])).toEqual([
      ['ven', undefined],
      ['', expect.stringMatching(/^The change \S+ does not fit this word\.$/)],
    ])
  })

  test('gets the same wug test whether it stands before or after a classifier', async () => {
    const { dataset, training } = await datasetOf(NOUNS, words())
    const people = csv('wug,wugs,f wug,wuga,f wug,wugen,f blick,blicks,m', 'word,said,gender')
    const design = { inputs: { word: 'word', gender: 'gender' }, answer: 'said', isWritten: true }
    const pairsWith = async (...learners: string[]) => {
      const jobs = learners.map((learner) => jobOf(learner, dataset))
      const request = { name: 'Wug', jobs, training, file: requested('people.csv', people), design }
      const { report } = await runWugTest(request, () => {})
      const table = report.blocks.findLast(({ kind }) => kind === 'table')
      const own = table.columns.findIndex(({ title }) => title.includes('Suffixer'))
      const rows = rowsIn(report, table.title).map((row) => [row[1], row[own]])
      return Object.fromEntries(rows)
    }
    const pairs = await pairsWith('suffixer', 'majority')
    expect(pairs).toEqual({ wugs: 0.5, wuga: 0.25, wugen: 0, blicks: 0.5, blicken: 0 })
    expect(await pairsWith('majority', 'suffixer')).toEqual(pairs)
  })
})

describe('a study of both kinds of learner', () => {
  const recipe = (steps) => JSON.stringify({ version: RECIPE_VERSION, steps })
  const fileFor = (steps) =>
    studyFile(
      {
        datasets: [{ file: 'nouns.csv', recipe: 'recipe.json' }],
        split: { kind: 'folds', folds: 2 },
        learners: [{ id: 'suffixer' }, { id: 'majority' }],
      },
      { 'nouns.csv': csv(NOUNS), 'recipe.json': recipe(steps) },
    )

  test('has edit distances, slips that lead to their items, and methods', async () => {
    const results = await resultsOfFile(fileFor(words()), registry)
    const study = analyse(results, SOFTWARE)
    const [scores] = blocks(study, 'scores')
    const column = scores.columns.findIndex(({ title }) => title === 'Edit distance')
    expect(scores.rows.find(([{ text }]) => text === 'Suffixer')[column].value).toBe(3 / 6)
    expect(scores.notes.join(' ')).toContain(
      'Accuracy: The share of all forms that came out wholly right.',
    )

    const [slips, furthest] = blocks(study, 'edits', { learner: 'Suffixer' })
    expect(texts(slips).map((row) => row.slice(0, 3))).toEqual(
      expect.arrayContaining([
        ['e', '(nothing)', '2'],
        ['n', 's', '1'],
      ]),
    )
    expect(texts(furthest)).toEqual([
      ['ox', 'oxen', 'oxs', '2'],
      ['bus', 'buses', 'buss', '1'],
    ])
    const [{ dataset, runs }] = results.datasets
    const wordsBehind = ({ items }) =>
      pageOfItems(dataset, runs[0].folds, { ...items, start: 0, count: 9 })
        .items.map(({ word }) => word.word)
        .sort()
    expect(wordsBehind(slips.rows[0][2])).toEqual(['bus', 'ox'])
    expect(wordsBehind(furthest.rows[1][3])).toEqual(['bus'])

    const methods = methodsOf(results, SOFTWARE).paragraphs.join(' ')
    expect(methods).toContain(
      '“Suffixer” learned the forms themselves, from nothing but the whole “word”, with “gender”.',
    )
    expect(methods).toContain('counted in letters with their diacritics.')
    expect(methods).not.toContain('the very change')
    expect(methods).toContain('We predicted “plural” (made by 3 different changes to the word)')

    const long = [...longPredictionsTsv(results)].join('')
    expect(long).toMatch(/\tgold word\tpredicted word\tedit_distance\n/)
    expect(long).toMatch(/\tsuffixer\t.*\t0\t0\t0.5\t.*\toxen\toxs\t2\n/)
    expect([...predictionsCsv(dataset, runs)].join('')).toContain('oxen,oxs,oxs,0.5,oxa,0.25')
  })

  test('of whole forms has no panels of classes unless they are asked for', async () => {
    const study = analyse(await resultsOfFile(fileFor(ROUTES.plain), registry), SOFTWARE)
    const { usualPanels, kinds } = drawDashboard(study, []).summary
    expect(usualPanels.map(({ kind }) => kind)).toContain('edits')
    expect(usualPanels.map(({ kind }) => kind)).not.toContain('confusion')
    expect(kinds.map(({ kind }) => kind)).toContain('confusion')
  })

  test('runs by command, and reads its ranked answers back from the results files', () => {
    const env = { KINDRED_HOME: homeWithSuffixer }
    const [file, out] = [fileFor(words()), join(scratchFolder(), 'results')]
    const written = () => {
      const { status, stderr } = kindred(['run', file, '--out', out], env)
      expect(status, stderr).toBe(0)
      return readFileSync(join(out, 'predictions.tsv'), 'utf8')
    }
    expect(written()).toBe(written())
    const data = [
      scratchFile('nouns.csv', csv(NOUNS)),
      '--recipe',
      scratchFile('r.json', recipe(ROUTES.plain)),
    ]
    expect(
      kindredJson(['evaluate', '--learner', 'suffixer', '--folds', '2', '--train', ...data], env),
    ).toMatchObject({ outcome: 'form', accuracy: 4 / 6, editDistance: 3 / 6 })
  })
})
