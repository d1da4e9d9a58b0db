import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { proposedLearners } from '../../../src/core/learners/proposals'
import { whyUnsuited } from '../../../src/core/learners/suitability'
import { scoreRun } from '../../../src/core/outcomes'
import { analyse } from '../../../src/core/reports/panels/analysis'
import { kindsFor } from '../../../src/core/reports/panels'
import { foldsCsv, scoresCsv } from '../../../src/core/tables/study-csv'
import { kindred, kindredJson } from '../../support/command'
import { blocks, SOFTWARE, texts } from '../../support/dashboards'
import { registry } from '../../support/learning'
import { scratchFile } from '../../support/scratch'
import { resultsOfFile, studyFile } from '../../support/studies'
import { glossed, interlinearOf, lemmatised } from '../../support/token-forms'

const GLOSSES = 'morph glosses'

describe('scores of glosses', () => {
  // The baseline repeats a word's glosses in training, so these are its predictions.
  const TRAIN = ['a/dog-PL b/PST-go c/???-PL d/PL-cat-PL e/! f/ERG-fox g/a-b', 'z/sun z/sun z/sun']
  const TEST = ['a/dog-PL b/go-PST c/???-PL d/cat-PL e/! f/fox-PL-ERG g/_-b new/moon-PL']
  const args = [
    ...['evaluate', '--learner', 'most-frequent-tag', '--class', GLOSSES],
    ...['--train', scratchFile('train.flextext', interlinearOf(TRAIN))],
    ...['--test', scratchFile('test.flextext', interlinearOf(TEST))],
  ]

  test('pair morphs in order if they are as many, and never count ??? as right', () => {
    const { correct, total, words, glosses } = kindredJson(args)
    const counts = ({ correct, gold, predicted }) => [correct, gold, predicted]
    expect([correct, total, words]).toEqual([2, 8, undefined])
    // Right are dog, cat, fox and b; and the PL of a, c and d, and ERG.
    expect(counts(glosses.stems.known)).toEqual([4, 6, 6])
    expect(counts(glosses.grammatical.known)).toEqual([4, 6, 6])
    expect(counts(glosses.morphs.unknown)).toEqual([0, 2, 1])
    expect(glosses.morphs.all).toMatchObject({ precision: 8 / 13, recall: 8 / 14, f: 16 / 27 })
  })

  test('are printed, with whole words only once', () => {
    const { stdout } = kindred(args)
    expect(stdout).toMatch(/^Morphs +8 +14 +13 +61\.54% +57\.14% +59\.26%$/m)
    expect(stdout).not.toContain('Whole words')
  })
})

describe('a study of glosses', async () => {
  const study = {
    version: 2,
    datasets: [{ file: 'text.flextext', class: GLOSSES }],
    split: { kind: 'folds', folds: 3 },
    learners: [{ id: 'glosser' }, { id: 'most-frequent-tag' }],
  }
  const results = await resultsOfFile(studyFile(study, { 'text.flextext': glossed(45) }))
  const [{ dataset, runs }] = results.datasets
  const analysis = analyse(results, { ...SOFTWARE, learners: registry.learners }, {})

  /** It shares no code with the scores, and relies on the corpus having no gloss twice in a word. */
  function plainly(folds, isCounted: RegExp, isKnown?: boolean) {
    const cell = (name: string, row: number) => {
      const { values, codes } = dataset.columns.find((column) => column.name === name)
      return values[codes[row]]
    }
    const counts = { gold: 0, predicted: 0, correct: 0 }
    for (const { test, result } of folds) {
      const labels = [
        ...dataset.columns.find(({ name }) => name === GLOSSES).values,
        ...(result.novelClasses ?? []),
      ]
      const trained = Array.from({ length: dataset.rows }, (_, row) => row)
        .filter((row) => !test.includes(row))
        .map((row) => cell('word', row))
      test.forEach((row, item) => {
        if (isKnown !== undefined && trained.includes(cell('word', row)) !== isKnown) return
        const gold = cell(GLOSSES, row).split(' ')
        const given = labels[result.predictions.predicted[item]].split(' ')
        counts.gold += gold.filter((gloss) => isCounted.test(gloss)).length
        given.forEach((gloss, at) => {
          if (!isCounted.test(gloss)) return
          counts.predicted++
          if (gold.length === given.length ? gold[at] === gloss : gold.includes(gloss))
            counts.correct++
        })
      })
    }
    return counts
  }

  test('has the figures of a plain computation', () => {
    const kinds = { morphs: /./, stems: /^[a-z?]/, grammatical: /^[A-Z3]/ }
    for (const { folds } of runs) {
      const { glosses } = scoreRun(dataset, folds)
      for (const [kind, isCounted] of Object.entries(kinds))
        expect(glosses[kind]).toMatchObject({
          all: plainly(folds, isCounted),
          known: plainly(folds, isCounted, true),
          unknown: plainly(folds, isCounted, false),
        })
    }
    expect(scoreRun(dataset, runs[0].folds).glosses.grammatical.unknown.correct).toBeGreaterThan(20)
  })

  test('gives them in its tables, its panel and its methods', () => {
    const { f, recall } = scoreRun(dataset, runs[0].folds).glosses.stems.all
    const shown = (share: number) => `${(100 * share).toFixed(2)}%`
    const rowsOf = (csv: string) => Papa.parse(csv.trim(), { header: true }).data
    expect(Number(rowsOf(scoresCsv(results))[3].stems_all_f)).toBe(f)
    expect(rowsOf(foldsCsv(results))[0]).toHaveProperty('grammatical_unknown_recall')

    const [scores] = blocks(analysis, 'scores')
    const column = scores.columns.findIndex(({ title }) => title === 'Stems F')
    expect(texts(scores)[0][column]).toBe(shown(f))
    const [table] = blocks(analysis, 'glosses')
    expect(texts(table)[2].slice(1, 5)).toEqual([
      'Stems',
      expect.any(String),
      shown(recall),
      shown(f),
    ])
    expect(table.rows[2].at(-1).items).toMatchObject({ runId: runs[0].id, words: 'unknown' })
    expect(JSON.stringify(blocks(analysis, 'methods'))).toContain('Glosses are paired in order')
  })

  test('can draw every panel that it offers', () => {
    const kinds = kindsFor(analysis).map(([kind]) => kind)
    expect(kinds).not.toContain('by-feature')
    for (const kind of kinds) blocks(analysis, kind)
  })
})

test('given morphs get no table of their own', () => {
  const data = ['--train', scratchFile('text.flextext', glossed(20)), '--hold-out', '25%']
  const score = kindredJson(['evaluate', '--learner', 'glosser', '--use', 'morphs', ...data])
  expect(score.byFeature).toEqual([])
})

test('a study file of version 1 takes lemmas for tags, and a tagger scores the same either way', async () => {
  const scoreIn = async (version: number) => {
    const study = {
      version,
      datasets: [{ file: 'bank.conllu', class: 'LEMMA' }],
      split: { kind: 'folds', folds: 3, copies: 'apart' },
      learners: [{ id: 'tnt' }],
    }
    const file = studyFile(study, { 'bank.conllu': lemmatised(40) })
    const [{ dataset, runs }] = (await resultsOfFile(file)).datasets
    return scoreRun(dataset, runs[0].folds)
  }
  const [first, second] = [await scoreIn(1), await scoreIn(2)]
  expect([first.outcome, second.outcome]).toEqual(['class', 'form'])
  expect(second.corpus).toEqual(first.corpus)
})

test('a study of lemmas is tuned and varied, and a tagger of classes runs beside it', async () => {
  const study = {
    version: 2,
    datasets: [{ file: 'bank.conllu', class: 'LEMMA', use: ['UPOS'] }],
    split: { kind: 'folds', folds: 2 },
    learners: [{ id: 'lemmatiser', tune: { ending: [0, 3] } }, { id: 'bigram' }],
    variations: { learningCurve: [0.5], ablation: true, permutation: true },
  }
  const results = await resultsOfFile(studyFile(study, { 'bank.conllu': lemmatised(30) }))
  const [{ dataset, runs }] = results.datasets
  expect(runs.filter(({ state }) => state !== 'finished')).toEqual([])
  expect(new Set(runs.map(({ variation }) => variation?.kind)).size).toBe(4)
  expect(runs[0].folds[0].result.tuned).toBeDefined()
  const [own, other] = runs
    .filter(({ variation }) => !variation)
    .map(({ folds }) => scoreRun(dataset, folds))
  expect(own.corpus.unknown.accuracy).toBeGreaterThan(other.corpus.unknown.accuracy + 0.5)
  expect(own.byFeature.map(({ feature }) => feature)).toEqual(['UPOS'])
  const analysis = analyse(results, { ...SOFTWARE, learners: registry.learners }, {})
  for (const [kind] of kindsFor(analysis)) blocks(analysis, kind)
})

describe('the learners for a corpus', () => {
  const installed = registry.learners.map(({ manifest }) => manifest)
  const traits = (predicts: string, outcomes: string[], ...others: string[]) => ({
    ...{
      features: [],
      isCorpus: true,
      learnsSteps: false,
      hasWholeForms: false,
      predicts,
      outcomes,
    },
    columns: ['word', predicts, ...others].map((name) => ({ name })),
  })
  const FORMS = ['form', 'class']

  test.for([
    ['LEMMA', FORMS, ['lemmatiser', 'most-frequent-tag']],
    [GLOSSES, FORMS, ['glosser', 'most-frequent-tag']],
    ['morphs', FORMS, []],
    ['UPOS', ['class'], []],
  ])('of %s start with the one that is made for it', ([predicts, outcomes, expected]) => {
    const proposed = proposedLearners(installed, traits(predicts, outcomes))
    expect(Object.values(proposed).map(({ id }) => id)).toEqual(expected)
  })

  test.for([
    ['glosser', traits('tag', ['class'], GLOSSES), 'Choose "morph glosses" as the class.'],
    ['lemmatiser', traits(GLOSSES, FORMS, 'Lemma'), 'Choose "Lemma" as the class.'],
    ['glosser', traits('LEMMA', FORMS), 'no column has that name'],
    ['lemmatiser', traits('base', ['class']), 'Rename a column'],
    ['lemmatiser', traits('LEMMA', ['class']), 'Import its file again.'],
  ])('say how to get the class that %s needs', ([id, data, advice]) => {
    const learner = installed.find((one) => one.id === id)
    expect(whyUnsuited(learner, data)).toContain(advice)
  })
})
