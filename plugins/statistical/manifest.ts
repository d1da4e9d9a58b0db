import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'
import { numbers } from '../library/settings'
import { TAGGER_CAPABILITIES } from '../library/tagging/declarations'

const sparseNumbers = {
  type: 'choice',
  label: 'Sparse numbers',
  help: 'Among amounts, a column of 0 and 1, or of counts that are mostly 0, says above all whether something is present.',
  default: 'presence',
  options: [
    { value: 'presence', label: 'Present or absent, and then how much' },
    { value: 'ordinary', label: 'Like any other amounts' },
  ],
  formerly: { before: '1.1.0', value: 'ordinary' },
  rare: true,
} as const

export const naiveBayesSettings = {
  smoothing: {
    type: 'number',
    label: 'Smoothing',
    help: 'Added to every count, so that a value never seen with a class does not rule it out.',
    default: 1,
    min: 0.000001,
    tune: [0.01, 0.1, 0.5, 1],
  },
  numbers,
  sparseNumbers,
} as const satisfies SettingDeclarations

export const logisticSettings = {
  penalty: {
    type: 'number',
    label: 'Penalty',
    help: 'How hard coefficients are pulled towards zero, which tames rare values. At 0.0001 they are practically those of R’s glm.',
    default: 1,
    min: 0.0001,
    tune: [0.1, 0.3, 1, 3, 10],
  },
  numbers,
  sparseNumbers,
  referenceClass: {
    type: 'text',
    label: 'Reference class',
    help: 'The class with which the coefficients compare the others. If empty, it is chosen as the reference levels are.',
    default: '',
  },
  referenceLevels: {
    type: 'choice',
    label: 'Reference levels',
    help: 'The value of each feature with which the coefficients compare the others. It changes no prediction.',
    default: 'first',
    options: [
      { value: 'first', label: 'The first, as in R' },
      { value: 'commonest', label: 'The commonest' },
    ],
  },
} as const satisfies SettingDeclarations

export const maxentSettings = {
  passes: {
    type: 'integer',
    label: 'Passes',
    help: 'How often training goes through the corpus. More are slower, and may be a little more accurate.',
    default: 6,
    min: 1,
    tune: [3, 6, 12],
  },
  dropout: {
    type: 'number',
    label: 'Clues left out',
    help: 'The share of a word’s clues that each step of training hides, so that the tagger relies on no single one.',
    default: 0.3,
    min: 0,
    max: 0.9,
    tune: [0.1, 0.3, 0.5],
  },
  commonWords: {
    type: 'integer',
    label: 'Common words',
    help: 'A word with at least this many tokens gets only tags that it has had in training.',
    default: 30,
    min: 1,
    rare: true,
  },
  beam: {
    type: 'integer',
    label: 'Beam',
    help: 'How many readings of a sentence are kept at each word. Wider is slower.',
    default: 16,
    min: 1,
    rare: true,
  },
} as const satisfies SettingDeclarations

export const manifest: Manifest = {
  id: 'statistical',
  name: 'Statistical learners',
  version: '1.1.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation: '',
  learners: [
    {
      id: 'naive-bayes',
      name: 'Naive Bayes',
      citation:
        'John, G. H. and Langley, P. (1995). Estimating continuous distributions in Bayesian classifiers. Proceedings of the Eleventh Conference on Uncertainty in Artificial Intelligence, 338–345.',
      kind: 'classifier',
      summary: 'Multiplies the evidence of the features as if they were independent.',
      whenToChoose: 'For a very quick first look, or when there are few rows and many features.',
      sizeUnit: 'parameters',
      capabilities: { numericFeatures: true, missingValues: true, instanceWeights: false },
      settings: naiveBayesSettings,
      costs: {
        training: { seconds: 0.003, rows: 1, features: 1 },
        predicting: { seconds: 0.15, features: 0.5, classes: 0.9 },
        fastLeaveOneOut: true,
      },
    },
    {
      id: 'logistic',
      name: 'Logistic regression',
      citation:
        'Le Cessie, S. and Van Houwelingen, J. C. (1992). Ridge estimators in logistic regression. Applied Statistics, 41(1), 191–201.',
      kind: 'classifier',
      summary: 'Adds up a coefficient for each feature’s value, for two classes or more.',
      whenToChoose:
        'To weigh each factor when there are more than two classes, or very many values.',
      ranks: { factors: 4, patterns: 3 },
      sizeUnit: 'coefficients',
      capabilities: { numericFeatures: true, missingValues: true, instanceWeights: true },
      settings: logisticSettings,
      costs: {
        training: { seconds: 0.14, rows: 1.1, features: 1, classes: 0.3 },
        predicting: { seconds: 0.06, features: 0.5, classes: 0.9 },
      },
    },
    {
      id: 'maxent',
      name: 'Maximum entropy tagger',
      citation:
        'Ratnaparkhi, A. (1996). A maximum entropy model for part-of-speech tagging. Proceedings of the Conference on Empirical Methods in Natural Language Processing, 133–142.',
      kind: 'tagger',
      summary: 'Weighs many clues at once: a word’s spelling, its neighbours and their tags.',
      whenToChoose: 'For accurate tags, above all on words that it has not seen.',
      ranks: { tags: 1 },
      sizeUnit: 'weights',
      capabilities: TAGGER_CAPABILITIES,
      settings: maxentSettings,
      costs: {
        training: { seconds: 0.06, rows: 1, classes: 0.3, settings: { passes: 0.8 } },
        predicting: { seconds: 0.15, settings: { beam: 0.3 } },
      },
    },
  ],
}
