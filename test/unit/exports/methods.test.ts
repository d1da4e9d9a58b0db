import { expect, test } from 'vitest'
import { methodsOf } from '../../../src/core/exports/methods'
import { softwareOf } from '../../../src/runner/software'
import { inventor } from '../../support/invented'
import { datasetOf, registry } from '../../support/learning'
import { answered } from '../../support/outcomes'
import { outcomeOfFile, studyFile } from '../../support/studies'

const { below, times } = inventor(1)
const dataset = datasetOf(
  times(200, (row) => ['x', `g${row < 20 ? row : below(1 + below(20))}`, `c${row % 2}`]),
)
const manifests = [
  {
    id: 'one',
    citation: 'De Vries, A. B., Ng, C. and Ek, D.-E. (2001). One.\nOz, F. (1990). Two.',
  },
  { id: 'two', citation: 'An undated note.' },
]

function methods(chosen, { test = undefined, datasets = 1, extra = [], told = [] } = {}) {
  const plan = { seed: 7, ...chosen }
  const outcome = answered(dataset, plan, { A: () => 0, B: () => 1, C: () => below(2) })
  const runs = outcome.runs.map((run, at) => ({
    ...run,
    learner: at < 2 ? 'one' : 'two',
    plugin: { id: at < 2 ? 'one' : 'two', version: '1.0.0' },
    ...extra[at],
  }))
  const study = {
    plan,
    datasets: times(datasets, (at) => ({ ...outcome, name: `d${at}`, runs, tagging: told[at] })),
  }
  return methodsOf(study, { version: '0.1.0', manifests, test })
}

test('the paragraph names the learners, data, split and test', () => {
  const { paragraphs, references } = methods({ kind: 'folds', folds: 10 })
  expect(paragraphs[0].split(/(?<=[^l]\.) (?=[A-Z])/)).toEqual([
    'We compared 3 learners in Kindred 0.1.0: A and B (see De Vries et al., 2001; Oz, 1990); C.',
    'Settings that are not named had the defaults of the plugins one 1.0.0 and two 1.0.0.',
    'The dataset “d0” has 200 items, with 2 features and 2 classes of “class”.',
    'Learners were tested by 10-fold cross-validation on the same folds (random seed 7).',
    'The split was stratified by class.',
    'Accuracy is pooled over all test items.',
    'The 95% intervals for accuracy come from the variation over folds, corrected for shared training data (Nadeau and Bengio, 2003), and are at least as wide as Wilson’s score intervals (Wilson, 1927).',
    'Learners were compared with the corrected resampled t-test (Nadeau and Bengio, 2003).',
    'Tests were two-sided at the 5% level, with Holm’s correction (Holm, 1979) for 3 comparisons.',
  ])
  expect(references.map((work) => work.split(/[,.]/)[0])).toEqual([
    'An undated note',
    'De Vries',
    'Holm',
    'Nadeau',
    'Oz',
    'Wilson',
  ])
})

test('each built-in learner is cited by its own source, and not by those of its plugin’s others', () => {
  const plan = { kind: 'folds', folds: 2, seed: 1 }
  const outcome = answered(dataset, plan, { Bayes: () => 0, Tree: () => 1 })
  const runs = outcome.runs.map((run, at) => ({
    ...run,
    learner: ['naive-bayes', 'c45'][at],
    plugin: { id: 'any', version: '1' },
  }))
  const { paragraphs } = methodsOf({ plan, datasets: [{ ...outcome, runs }] }, softwareOf(registry))
  expect(paragraphs[0]).toContain('Bayes (see John and Langley, 1995); Tree (see Quinlan, 1993).')
})

test.each([
  [
    { kind: 'folds', folds: 5, groupBy: 'f2' },
    {},
    /share their “f2” were never split.*\(Cameron et al\., 2008\), with 10,000 sign changes of the 20 groups/,
  ],
  [
    { kind: 'folds', folds: 5, repeats: 2 },
    {},
    /repeated 2 times.*standard error of a single repetition/,
  ],
  [
    { kind: 'folds', folds: 5, repeats: 2 },
    { test: 'repeated-t' },
    /k-fold test \(Bouckaert and Frank, 2004\)/,
  ],
  [{ kind: 'leave-one-out' }, {}, /leave-one-out.*each item as a fold/],
  [{ kind: 'hold-out', share: 0.25 }, {}, /held-out 25%.*McNemar test \(McNemar, 1947\)/],
  [
    { kind: 'column', column: 'f2' },
    {},
    /each value of “f2”.*by their size \(Bell and McCaffrey, 2002\)/,
  ],
  [
    { kind: 'disjoint-parts', parts: 4 },
    { test: 'unpaired-t' },
    /4 disjoint parts.*Van den Bosch, 1999\), at the 5% level and without correction/,
  ],
  [
    { kind: 'folds', folds: 5 },
    { datasets: 3 },
    /“d2” has.*Nemenyi’s post-hoc test \(Demšar, 2006\)/,
  ],
  [
    { kind: 'folds', folds: 5 },
    { extra: [{ tuning: { k: [1, 3] } }, {}, { variation: { kind: 'sweep', setting: 'metric' } }] },
    /2 learners.*For A, k \(1, 3\) was tuned.*varied metric/,
  ],
  [
    { kind: 'folds', folds: 5 },
    { extra: [{}, {}, { variation: { kind: 'permutation' } }] },
    /replaced by those of a training item drawn at random/,
  ],
  [
    { kind: 'folds', folds: 5 },
    { datasets: 3, told: [{}, { closedVocabulary: true }, { dictionary: 'w.tsv', start: 'old' }] },
    /“class”\. The dataset “d1” [^.]*\. Its vocabulary was closed.*“d2”.*“w.tsv”.*the tags that “old” gave/,
  ],
  [{ kind: 'hold-out', share: 0.01, groupBy: 'f2' }, {}, /intervals for accuracy are not given/],
])('%j with %j is described, and each work that is cited is listed', (plan, options, expected) => {
  const { paragraphs, references } = methods(plan, options)
  expect(paragraphs[0]).toMatch(expected)
  const cited = new Set(paragraphs[0].match(/(?<=, )\d{4}(?=[;)])/g))
  expect(new Set(references.join().match(/(?<= \()\d{4}(?=\))/g))).toEqual(cited)
})

test('a recipe is described step by step, with what it learns in each fold', async () => {
  const steps = [
    { step: 'fold-case', options: { columns: ['word'] } },
    { step: 'bin', options: { columns: ['size'] } },
  ]
  const file = studyFile(
    {
      datasets: [{ file: 'a.csv', recipe: 'r.json' }],
      learners: [{ id: 'majority' }],
      split: { folds: 2 },
    },
    {
      'a.csv': 'word,size,class\nA,1,X\nb,2,Y\nC,3,X\nd,4,Y\n',
      'r.json': JSON.stringify({ version: 1, steps }),
    },
  )
  const { paragraphs } = methodsOf(await outcomeOfFile(file), { version: '1', manifests })
  expect(paragraphs[0]).toMatch(
    /by a recipe.*“Fold case” \(.*“word”\), then “Bin numbers” \(.*“size”.*\)\. “Bin numbers” learned from each training part alone/,
  )
})
