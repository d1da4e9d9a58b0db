// Van den Bosch (1999), Tables 4 to 6.
import { converted, datasetsOf, inspected, PAPERS_TEST, study } from '../commands.js'
import { leads, ties } from '../conclusions.js'
import { alignedWindows } from '../lexicon.js'
import { beside, figure, stars, table, withDeviation } from '../markdown.js'
import { PROBING, probingCells, uciRuns } from './uci.js'

/** @import { Conclusion, Section } from '../conclusions.js' */

const LEARNERS = ['IB1-IG', 'FAMBL-IG', 'IGTREE']
/** The pairs of learners, by their places above, that Table 5 gives stars for. */
const PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
]

/** Each phase has families, clusteredness and compression, and probing then has its medians. */
const PUBLISHED = {
  MS: {
    instances: 573544,
    classes: 2,
    values: '42 42 42 42 41 42 42 42 42',
    accuracies: [98.02, 97.84, 97.45],
    deviations: [0.05, 0.06, 0.06],
    stars: [3, 3, 3],
    probed: [18783, 8435, 93.4, 2],
    distance: 0.078,
    extracted: [131776, 74616, 53.7],
  },
  GS: {
    instances: 675745,
    classes: 159,
    values: '42 42 42 41 42 42 42',
    accuracies: [93.45, 93.22, 93.09],
    deviations: [0.15, 0.24, 0.15],
    stars: [2, 3, 0],
    probed: [37457, 1693, 83.2, 1],
    distance: 0.084,
    extracted: [153441, 8445, 31],
  },
  NP: {
    instances: 251124,
    classes: 3,
    values: '20,231 20,282 20,245 20,263 86 87 86 89 3 3 3',
    accuracies: [98.07, 98.04, 97.28],
    deviations: [0.05, 0.05, 0.08],
    stars: [0, 3, 3],
    probed: [5238, 2413, 97.7, 3],
    distance: 0.155,
    extracted: [59376, 29072, 72.4],
  },
  PP: {
    instances: 23898,
    classes: 2,
    values: '3,474 4,612 68 5,780',
    accuracies: [83.48, 81.8, 78.28],
    deviations: [1.16, 1.14, 1.79],
    stars: [2, 3, 3],
    probed: [157, 78, 99.3, 1],
    distance: 0.078,
    extracted: [6414, 3193, 70.1],
  },
}

const STAND_INS = [
  [
    'MS',
    'Morphological segmentation',
    "English words of SIGMORPHON 2022, for CELEX. Of 82,000 drawn, those whose morphemes spell the word are used, so there are no changes of spelling. Boundaries have no types, as Table 4's two classes imply",
  ],
  [
    'GS',
    'Phonemes with stress',
    "The words of Table 2, for CELEX. Stress is marked on the vowel, where the paper marks the syllable's first phoneme",
  ],
  [
    'NP',
    'Base noun phrases',
    "CoNLL-2000, which is Wall Street Journal text too. In each fold IGTREE predicts the first stage's three tags, for training instances from inner folds. Padding is one more value of a feature",
  ],
  [
    'PP',
    'Attachment of prepositional phrases',
    "The paper's own data, in lower case. The paper's copy has slightly fewer nouns",
  ],
]

/** The columns of a table of instances that are not features: GS's word, and PP's sentence. */
const NO_FEATURES = ['word', 'column 1']

/** @param {string} id */
function sizeOf(id) {
  const instances = id === 'gs' ? alignedWindows(id) : converted(id, datasetsOf(id)[0].files)
  const { rows, columns, ignored } = inspected(id, instances)
  return {
    rows: rows - columns[columns.length - 1].missing,
    values: columns
      .filter(({ name }) => ![...NO_FEATURES, ...ignored].includes(name))
      .map((one) => one.values),
  }
}

/** @typedef {ReturnType<typeof runTask>} Task */

/** @param {[string, (typeof PUBLISHED)['MS']]} entry */
function runTask([name, published]) {
  const id = name.toLowerCase()
  const size = sizeOf(id)
  const runs = study(id, PAPERS_TEST).runs(name, LEARNERS)
  return { name, published, ...size, runs, fambl: runs[1] }
}

/** @returns {Section} */
export function tasks() {
  const all = Object.entries(PUBLISHED).map(runTask)
  return {
    title: 'Tables 4 to 6: four language tasks',
    blocks: [
      table(['Task', 'Predicts', 'Data'], STAND_INS),
      "Each has ten folds, which keep a word's letters or a sentence's words together. MS's values are counted over all the words drawn. Figures in brackets are the paper's.",
      table(
        ['Task', 'Instances:', 'Classes:', 'Values of each feature', 'Published'],
        all.map(({ name, published, rows, values }) => [
          ...[name, beside(rows, published.instances)],
          beside(values[values.length - 1], published.classes),
          values
            .slice(0, -1)
            .map((count) => figure(count))
            .join(' '),
          published.values,
        ]),
      ),
      "The stars are those of [the paper's test](statistics.md#the-test-of-van-den-bosch-1999). IB1-IG and IGTREE give [TiMBL's answers](timbl.md), so on PP their distance from the paper lies in its folds, its copy of the data or the TiMBL of its time.",
      accuracyTable(all),
      table(
        ['Probed', ...PROBING, 'Median distance:'],
        all.map(({ name, published, fambl }) => [
          ...[name, ...probingCells(fambl, published.probed)],
          beside(fambl.mean('own_medianDistance'), published.distance, 3),
        ]),
      ),
      table(
        ['Extracted', ...PROBING.slice(0, 3)],
        all.map(({ name, published: { extracted }, fambl }) => [
          name,
          beside(fambl.mean('own_extracted_families'), extracted[0]),
          beside(fambl.mean('own_extracted_clusteredness'), extracted[1]),
          beside(100 * fambl.mean('own_extracted_compression'), extracted[2], 1),
        ]),
      ),
      "The paper leaves parts of FAMBL open, and [Kindred's reading](learners/fambl.md#readings-of-the-paper) was chosen by the published numbers of families on PP and the UCI sets. So agreement on those is no independent evidence.",
    ],
    conclusions: conclusionsFrom(all),
  }
}

/** @param {Task[]} all */
function accuracyTable(all) {
  const pairs = PAIRS.map(([first, second]) => `${LEARNERS[first]} over ${LEARNERS[second]}`)
  return table(
    ['Task', ...LEARNERS.map((label) => `${label}:`), ...pairs],
    all.flatMap(({ name, published, runs }) => [
      [
        ...[name, ...runs.map(withDeviation)],
        ...PAIRS.map(([first, second]) => stars(runs[first].starsOver(runs[second]))),
      ],
      [
        `${name}, published`,
        ...published.accuracies.map((accuracy, at) =>
          withDeviation({ accuracy, deviation: published.deviations[at] }),
        ),
        ...published.stars.map(stars),
      ],
    ]),
  )
}

/**
 * @param {Task[]} all
 * @returns {Conclusion[]}
 */
function conclusionsFrom(all) {
  const byPair = PAIRS.flatMap(([first, second], at) =>
    all.map(({ name, published, runs }) => {
      const [verb, judge] = published.stars[at] > 0 ? ['beats', leads] : ['is level with', ties]
      const claim = `On ${name}, ${LEARNERS[first]} ${verb} ${LEARNERS[second]}`
      return { claim, ...judge([runs[first], runs[second]]) }
    }),
  )
  /** @param {Task} task */
  const compression = ({ fambl }) => fambl.mean('own_extracted_compression')
  const order = all.toSorted((a, b) => compression(a) - compression(b)).map(({ name }) => name)
  const most = Math.max(...uciRuns().map(([run]) => run.mean('own_probed_families')))
  const few = all.filter(({ fambl }) => fambl.mean('own_probed_families') <= most)
  const fewNames = few.map(({ name }) => name).join(', ')
  return [
    ...byPair,
    {
      claim: 'Extraction compresses GS least and NP most',
      criterion: 'That order',
      found: `From least to most: ${order.join(', ')}`,
      holds: order[0] === 'GS' && order.at(-1) === 'NP',
    },
    {
      claim: 'Only PP has as few families as the UCI sets',
      criterion: 'No other task has as few probed families as the UCI set with most',
      found: `With at most ${figure(most)}: ${fewNames || 'none'}`,
      holds: fewNames === 'PP',
    },
  ]
}
