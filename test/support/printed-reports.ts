// Reports on published data that have every kind of panel and view between them.
import { sharedText } from '../../build/shared-data.js'
import { drawPanel } from '../../src/core/reports/dashboard/draw'
import { kindsFor } from '../../src/core/reports/panels'
import { analyse } from '../../src/core/reports/panels/analysis'
import { blocksOfView } from '../../src/core/reports/views/block'
import { averageEffect, drawEffect } from '../../src/runner/models/effects'
import { readTrainingRows } from '../../src/runner/models/training-data'
import { softwareOf } from '../../src/runner/plugins/software'
import { runWugTest } from '../../src/runner/wug/tasks'
import { registry } from './learning'
import { savedModel } from './models'
import { file } from './reading'
import { figure } from './reports'
import { resultsOfFile, studyFile } from './studies'
import { GRADED, learningOn, requested } from './wug'

const linesOf = (...path: string[]) => sharedText(...path).split(/\r?\n/)
/** The first line, and every so many of the others. */
const sample = (step: number, ...path: string[]) =>
  linesOf(...path)
    .filter((_, at) => at % step === 0)
    .join('\n')
const sentences = (count: number, ...path: string[]) =>
  `${sharedText(...path)
    .split('\n\n', count)
    .join('\n\n')}\n\n`

const FILES = {
  'dative.csv': sample(12, 'tables', 'dative.csv.gz'),
  'causatives.csv': sample(4, 'tables', 'dutch_causatives.csv'),
  'lexdec.csv': sample(8, 'tables', 'lexdec.csv'),
  'navajo.tsv': sample(8, 'inflection', 'navajo-train-medium'),
  'navajo-test.tsv': sample(6, 'inflection', 'navajo-dev'),
  'ukrainian.conllu': sentences(40, 'ud', 'uk_iu-ud-dev.conllu.gz'),
  'lezgi.txt': sentences(15, 'glossing', 'lez-train-track2-uncovered'),
  'joint.json': JSON.stringify({ version: 2, steps: [{ step: 'interactions', options: {} }] }),
}
const DATIVE = { file: 'dative.csv', class: 'RealizationOfRecipient' }
const each = (...ids: string[]) => ids.map((id) => ({ id }))
const withK = (...ks: number[]) => ks.map((k) => ({ id: 'ib1', settings: { k, metric: 'mvdm' } }))

const STUDIES = [
  {
    datasets: [DATIVE],
    learners: [
      { id: 'ib1', sweep: { k: [3, 5], metric: ['mvdm'] } },
      ...each('fambl', 'igtree', 'naive-bayes', 'c45', 'ripper', 'ndl', 'majority', 'tribl2'),
    ],
    variations: { learningCurve: [0.5], permutation: true },
  },
  {
    datasets: [
      { file: 'causatives.csv', class: 'Aux' },
      { file: 'causatives.csv', name: 'With joint features', class: 'Aux', recipe: 'joint.json' },
    ],
    learners: [{ id: 'igtree', tune: true }, ...each('naive-bayes', 'majority'), ...withK(1, 3, 5)],
  },
  {
    datasets: [{ file: 'causatives.csv', class: 'Aux' }],
    learners: [...each('naive-bayes', 'igtree', 'c45'), ...withK(1, 3)],
    variations: { ablation: true },
  },
  {
    datasets: [{ file: 'lexdec.csv', class: 'RT' }],
    learners: [...each('ctree', 'majority'), ...withK(1, 3, 5, 7)],
  },
  {
    datasets: [
      {
        file: 'navajo.tsv',
        format: 'unimorph',
        test: { file: 'navajo-test.tsv', format: 'unimorph' },
      },
    ],
    split: undefined,
    learners: [
      { id: 'form-baseline' },
      ...[1, 2].flatMap((passes) =>
        ['forwards', 'backwards'].map((direction) => ({
          id: 'edit-transducer',
          settings: { passes, direction },
        })),
      ),
    ],
  },
  {
    datasets: [{ file: 'ukrainian.conllu' }],
    learners: each('tnt', 'most-frequent-tag', 'bigram', 'mbt', 'tbl'),
  },
  {
    datasets: [{ file: 'lezgi.txt', format: 'toolbox', class: 'morph glosses' }],
    learners: [false, true].flatMap((names) =>
      [false, true].map((translations) => ({ id: 'glosser', settings: { names, translations } })),
    ),
  },
]

/** Each kind of panel, from the first study that has it, with two learners and with all. */
export async function panelBlocks() {
  const [few, many] = [new Map(), new Map()]
  for (const study of STUDIES) {
    const results = await resultsOfFile(studyFile({ split: { folds: 3 }, ...study }, FILES))
    for (const [drawn, own] of [
      [few, withTwoLearners(results)],
      [many, results],
    ]) {
      const analysis = analyse(own, softwareOf(registry))
      for (const [kind] of kindsFor(analysis)) {
        // The columns of the scores differ with the outcome, so every study gives them.
        const before = drawn.get(kind) ?? []
        if (before.length > 0 && !(drawn === many && kind === 'scores')) continue
        const { blocks, problem } = drawPanel(analysis, { id: 1, kind })
        if (problem) throw new Error(problem)
        if (blocks.length > 0) drawn.set(kind, [...before, ...blocks])
      }
    }
  }
  return { few, many }
}

function withTwoLearners(results) {
  const datasets = results.datasets.map((dataset) => {
    const kept = dataset.runs.filter(({ variation }) => !variation).slice(0, 2)
    const runs = dataset.runs.filter(({ id, variation }) =>
      kept.some((run) => run.id === (variation?.of ?? id)),
    )
    return { ...dataset, runs }
  })
  return { ...results, datasets }
}

function trained(learner: string, settings = {}) {
  const roles = { class: DATIVE.class, ignored: ['ID', 'Speaker'] }
  return savedModel(learner, DATIVE.file, FILES[DATIVE.file], roles, settings)
}

/** The views of some models of the datives, and the effects of one or two features in them. */
export async function modelBlocks() {
  const formula = `${DATIVE.class} ~ AnimacyOfRec * PronomOfRec + log(LengthOfTheme) + (1 | Verb)`
  const saved = [
    await trained('regression', { formula }),
    await trained('ctree'),
    await trained('fambl'),
    await trained('ib1', { metric: 'mvdm' }),
    await trained('ripper'),
  ]
  const models = saved.map(({ model }) => model)
  const files = saved.map(({ bytes }) => file('saved', bytes))
  const given = await readTrainingRows(models[0], file(DATIVE.file, FILES[DATIVE.file]))
  const effect = (count: number, ...features: string[]) => {
    const asked = { registry, file: files[0], given, request: { features } }
    const averaged = files.slice(0, count).map((other, at) => ({
      name: models[at].manifest.name,
      averages: averageEffect({ ...asked, other }, () => {}),
    }))
    return drawEffect({ ...asked, models: averaged }).blocks
  }
  // Of the views that a model has for each feature, the one with the most values will do.
  const views = models
    .flatMap((model) => model.views())
    .filter(({ title }) => !title.includes(': ') || title.includes('Verb'))
  return {
    kinds: new Set(views.map(({ kind }) => kind)),
    blocks: [
      ...views.flatMap(blocksOfView).map(withFewRows),
      ...effect(5, 'Verb'),
      ...effect(2, 'LengthOfTheme'),
      ...effect(1, 'SemanticClass', 'PronomOfRec'),
    ],
  }
}

/** Enough to run over a page. */
function withFewRows(block) {
  return block.kind === 'table' ? { ...block, rows: block.rows.slice(0, 45) } : block
}

/** Albright and Hayes's nonce verbs, with a learner and the scores of their two models. */
export async function wugBlocks() {
  const verbs = sample(12, 'past-tense', 'CELEXFull_unimorph.tsv')
  const lexicon = requested('verbs.tsv', `verb\tpast\tfeatures\tspelled\tspelled past\n${verbs}`)
  const steps = [{ step: 'words', options: { word: 'verb', answer: 'past', classes: 'change' } }]
  const request = {
    ...(await learningOn(lexicon, steps, GRADED)),
    file: requested('ratings.tsv', linesOf('past-tense', 'Wug_ipa.tsv').slice(1).join('\n')),
    design: {
      inputs: { verb: 'lemma_ipa' },
      answer: 'past_ipa',
      isWritten: true,
      figure: { column: 'mean_rating', is: 'rating' },
      scores: ['Rule-based model predicted', 'Analogical model predicted'],
    },
  }
  return (await runWugTest(request, () => {})).report.blocks.map(withFewRows)
}

const LONG = 'AccessibilityOfRecipient=accessible:DefinitenessOfTheme=indefinite'
const SCRIPTS = [
  'người Việt',
  'ˈt͡ʃʰɛ̃ːŋ θʊ̯ʔ',
  'ёжик',
  'λόγος',
  'שלום',
  'كتاب',
  'हिन्दी',
  'ქართული',
  'ไทย',
]
const named = <Item>(count: number, name: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => name(at))

function heatMap(title: string, labels: string[]) {
  return {
    kind: 'heat-map',
    title,
    measure: { label: 'Share of the true class (%)' },
    rows: { title: 'True class', labels },
    columns: { title: 'Predicted as', labels },
    cells: labels.map((_, row) => ({ row, column: row, value: row + 1, text: String(row + 1) })),
  }
}

/** Invented, and larger or longer than the published data give. */
export const EXTREMES = [
  { kind: 'text', paragraphs: [`${SCRIPTS.join(', ')}: ${LONG.repeat(3)}`] },
  {
    kind: 'table',
    title: 'Scripts and long words',
    columns: [{ title: 'Word' }, { title: LONG }, ...named(14, (at) => ({ title: `WOMAN${at}` }))],
    rows: SCRIPTS.map((text, row) => [
      { text },
      { text: row === 0 ? LONG : `${text} → ∅` },
      ...named(14, (at) => figure(-1000 * at - row)),
    ]),
  },
  {
    kind: 'bars',
    title: 'Many long labels',
    headings: { series: 'Learner', label: 'Feature' },
    measure: { label: `Probability of ${LONG}` },
    categories: named(20, (at) => (at === 0 ? LONG : `${SCRIPTS[at % 3]} ${at}`)),
    series: [LONG, 'WWW MMM'].map((label) => ({
      label,
      values: named(20, (at) => ({ value: at - 4.5 })),
    })),
  },
  {
    kind: 'lines',
    title: 'Long names of axes',
    along: { label: LONG },
    measure: { label: `Probability of ${LONG}` },
    series: [{ label: '', points: [1, 2e6].map((x) => ({ x, value: x / 3 })) }],
  },
  heatMap('Long classes', [LONG, 'NOM.SG.MASC', 'b']),
  heatMap(
    'Many classes',
    named(56, (at) => `M${at}`),
  ),
]
