/**
 * @typedef {object} Row
 * @property {string} name A learner's or a step's id.
 * @property {import('./growth-data.js').SourceName} data
 * @property {number} rows The smaller size.
 * @property {keyof typeof NEEDS} needs
 * @property {Record<string, unknown>} [settings] Only a learner has them.
 * @property {{ step: string, options: Record<string, unknown> }[]} [steps]
 */

/**
 * How much longer training must take on ten times the rows. Sorting and growing a tree add a
 * logarithm. A learner that goes over the rows for each rule, or searches them for each row, is
 * quadratic unless its rules level off or an index prunes the search.
 */
export const NEEDS = { n: 10, 'n log n': 13, 'n²': 100 }

/** @type {(data: Row['data'], rows: number, needs: Row['needs'], ...ids: string[]) => Row[]} */
const learners = (data, rows, needs, ...ids) =>
  ids.map((name) => ({ name, data, rows, needs, settings: {} }))

/** @type {Row[]} */
export const LEARNER_ROWS = [
  ...learners('GP', 13_000, 'n', 'majority', 'naive-bayes', 'ib1', 'pebls', 'tribl', 'tribl2'),
  { name: 'ib1', data: 'GP', rows: 13_000, needs: 'n', settings: { metric: 'mvdm', k: 25 } },
  ...learners('GP', 13_000, 'n log n', 'igtree', 'c45'),
  ...learners('GP', 6000, 'n log n', 'forest', 'ctree'),
  ...learners('GP', 6000, 'n', 'logistic', 'ndl'),
  ...learners('PP verbs', 1800, 'n log n', 'regression'),
  ...learners('GP', 13_000, 'n²', 'ib2', 'fambl', 'nge', 'c45-rules'),
  { name: 'fambl', data: 'GP', rows: 13_000, needs: 'n log n', settings: { method: 'soft' } },
  ...learners('GP', 6000, 'n²', 'ib3', 'bnge', 'ripper'),
  ...learners('GP', 2000, 'n²', 'rise'),
  ...learners('Inflection', 2000, 'n', 'edit-transducer'),
  ...learners('Inflection', 5000, 'n²', 'mgl'),
  ...learners('Inflection', 5000, 'n', 'form-baseline'),
  ...learners('Inflection', 5000, 'n', 'gcm'),
  ...learners('Glosses', 3000, 'n', 'glosser'),
  ...learners('Lemmas', 5000, 'n', 'lemmatiser'),
  ...learners('Brown', 100_000, 'n', 'most-frequent-tag', 'mbt'),
  ...learners('Brown', 100_000, 'n log n', 'bigram', 'tnt'),
  ...learners('Brown', 20_000, 'n', 'maxent'),
  ...learners('Brown', 20_000, 'n log n', 'tbl', 'tbl-unsupervised'),
  ...learners('Brown', 3000, 'n log n', 'tagger-ensemble'),
]

/** @type {(data: Row['data'], rows: number, steps: Record<string, Record<string, unknown>>) => Row[]} */
const steps = (data, rows, each) =>
  Object.entries(each).map(([name, options]) => ({
    ...{ name, data, rows, needs: 'n' },
    steps: [{ step: name, options }],
  }))

/** @type {Row[]} */
export const STEP_ROWS = [
  ...steps('Morphs', 5000, {
    words: { word: 'word', answer: 'analysis', classes: 'change', take: 'syllables' },
    morphs: { word: 'word', analysis: 'analysis' },
  }),
  ...steps('NETtalk', 1100, {
    phonemes: { word: 'word', phonemes: 'phonemes' },
    align: { word: 'word', phonemes: 'unaligned' },
  }),
  {
    ...{ name: 'phonological-features', data: 'NETtalk', rows: 1100, needs: 'n' },
    steps: [
      { step: 'phonemes', options: { word: 'word', phonemes: 'phonemes' } },
      { step: 'phonological-features', options: {} },
    ],
  },
  ...steps('Brown', 100_000, {
    'token-windows': {},
    confusables: { words: ['their', 'there'] },
  }),
  ...steps('Chunks', 20_000, { chunks: {} }),
  {
    ...{ name: 'first-stage', data: 'Chunks', rows: 20_000, needs: 'n log n' },
    steps: [
      { step: 'token-windows', options: {} },
      { step: 'first-stage', options: { learner: 'igtree' } },
    ],
  },
  ...steps('GP', 3000, { interactions: {} }),
  ...steps('Brown table', 100_000, {
    'choose-class': { column: 'number', treat: 'bins' },
    'keep-together': { column: 'word' },
    ignore: { columns: ['word'] },
    rename: { column: 'word', name: 'form' },
    retype: { column: 'number', type: 'numeric' },
    'fold-case': { columns: ['word'] },
    'split-cell': { column: 'word', separator: '-' },
    'take-part': { column: 'word' },
    'merge-values': { column: 'word', values: ['a', 'an'], into: 'a' },
    'value-class': { name: 'article', columns: ['word'], values: ['a', 'an', 'the'] },
    replace: {
      columns: ['word'],
      match: 'segments',
      pairs: [
        ['a', 'e'],
        ['e', 'a'],
        ['th', 'θ'],
      ],
    },
    combine: { columns: ['word', 'length'] },
    compute: { operation: 'ratio', column: 'number', other: 'length' },
    bin: { columns: ['number'] },
    'feature-table': { sheet: 'features' },
    stack: { sheet: 'copy' },
    join: { sheet: 'copy', key: 'number', otherKey: 'other number' },
    filter: { column: 'word', test: 'contains', values: ['e'] },
    sample: {},
    count: { columns: ['word', 'tag'] },
  }),
  ...steps('Brown table', 100_000, {
    compute: { operation: 'standardise', columns: ['number'], within: 'word' },
  }),
]
