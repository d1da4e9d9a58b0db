// Declarations of the settings that several learners share, so that each has one name and one help text.
import type { SettingDeclarations, SettingsOf } from '../../src/sdk'

const METRICS = [
  { value: 'overlap', label: 'Overlap: same or different' },
  { value: 'mvdm', label: 'MVDM: value difference' },
  { value: 'jeffrey', label: 'Jeffrey divergence' },
  { value: 'jensen-shannon', label: 'Jensen-Shannon divergence' },
  { value: 'numeric', label: 'Numeric difference' },
  { value: 'edit-distance', label: 'Edit distance' },
  { value: 'dice', label: 'Dice: shared letter pairs' },
  { value: 'phonological', label: 'Phonological features' },
  { value: 'ignore', label: 'Ignore' },
] as const

export const numbers = {
  type: 'choice',
  label: 'Numbers',
  help: 'Whether a column of numbers holds amounts, as a length does, or labels, as a tone or a declension does.',
  default: 'amounts',
  options: [
    { value: 'amounts', label: 'Amounts' },
    { value: 'labels', label: 'Labels' },
  ],
} as const

export const emptyCells = {
  type: 'choice',
  label: 'An empty cell among symbols',
  help: 'An empty coda is a fact about a word, on which a rule can depend. A gap in the record is not.',
  default: 'value',
  options: [
    { value: 'value', label: 'Is a value of its own' },
    { value: 'unknown', label: 'Is unknown' },
  ],
  rare: true,
} as const

export const rowOrder = {
  type: 'choice',
  label: 'Order of the rows',
  help: 'What is stored depends on the order. From a file that is sorted by class, little of the first class is.',
  default: 'shuffled',
  options: [
    { value: 'shuffled', label: 'Shuffled, from the seed' },
    { value: 'file', label: 'As in the file' },
  ],
  rare: true,
} as const

export const weightSettings = {
  weighting: {
    type: 'choice',
    label: 'Feature weights',
    help: 'How much each feature counts. Gain ratio favours the features that say most about the class.',
    default: 'gain-ratio',
    options: [
      { value: 'gain-ratio', label: 'Gain ratio' },
      { value: 'info-gain', label: 'Information gain' },
      { value: 'chi-square', label: 'Chi-square' },
      { value: 'shared-variance', label: 'Shared variance' },
      { value: 'none', label: 'None: all count the same' },
      { value: 'own', label: 'My own' },
    ],
    tune: ['gain-ratio', 'info-gain', 'shared-variance', 'none'],
  },
  featureWeights: {
    type: 'feature-numbers',
    label: 'My weights',
    help: 'A weight for every feature. A mismatch on a heavier feature counts for more.',
    min: 0,
    when: { weighting: ['own'] },
  },
  bins: {
    type: 'integer',
    label: 'Bins for numbers',
    help: 'A feature that is compared by size is cut into this many ranges to work out its weight.',
    default: 20,
    min: 2,
    rare: true,
  },
} as const satisfies SettingDeclarations

export const metricSettings = {
  metric: {
    type: 'choice',
    label: 'Distance between values',
    help: 'Overlap asks only whether two values are the same. MVDM finds values alike if they predict the same classes.',
    default: 'overlap',
    options: METRICS,
    tune: ['overlap', 'mvdm', 'jeffrey'],
  },
  featureMetrics: {
    type: 'feature-choices',
    label: 'Distance for single features',
    help: 'Exceptions to the choice above, such as overlap for a tone that is written as a number.',
    options: METRICS,
    rare: true,
  },
  threshold: {
    type: 'integer',
    label: 'Frequency threshold',
    help: 'MVDM and the divergences treat a value that occurs less often than this as simply different.',
    default: 1,
    min: 1,
    tune: [1, 2, 5],
    rare: true,
  },
} as const satisfies SettingDeclarations

export const matrixSettings = {
  matrices: {
    type: 'feature-matrices',
    label: 'My own distances',
    help: 'The distances between pairs of values, from a file as TiMBL’s --matrixin reads it. They come before the feature’s usual distance.',
    rare: true,
  },
  unlistedPairs: {
    type: 'choice',
    label: 'Pairs that my distances lack',
    help: 'TiMBL takes two values for the same if its file does not list them.',
    default: 'usual',
    options: [
      { value: 'usual', label: 'Have their usual distance' },
      { value: 'zero', label: 'Are at no distance, as in TiMBL' },
    ],
    rare: true,
  },
  clipping: {
    type: 'integer',
    label: 'Clipping factor',
    help: 'My distances pass over values rarer than this times the logarithm of the number of values. TiMBL has 10.',
    default: 0,
    min: 0,
    rare: true,
  },
} as const satisfies SettingDeclarations

export const voteSettings = {
  k: {
    type: 'integer',
    label: 'Nearest distances (k)',
    help: 'All instances at the k smallest distances vote, so there may be more than k of them.',
    default: 1,
    min: 1,
    tune: [1, 3, 5, 7, 11, 15],
    sharesWork: true,
  },
  vote: {
    type: 'choice',
    label: 'Votes',
    help: 'Whether nearer neighbours have more say. It matters when k is above 1.',
    default: 'equal',
    options: [
      { value: 'equal', label: 'Equal' },
      { value: 'inverse-distance', label: 'Inverse distance' },
      { value: 'inverse-linear', label: 'Inverse linear' },
      { value: 'exponential-decay', label: 'Exponential decay' },
    ],
    tune: ['equal', 'inverse-distance', 'inverse-linear'],
    sharesWork: true,
  },
  decayRate: {
    type: 'number',
    label: 'Decay rate',
    help: 'How fast a vote fades with distance: a in exp(−a·dᵇ).',
    default: 1,
    min: 0,
    when: { vote: ['exponential-decay'] },
    sharesWork: true,
  },
  decayPower: {
    type: 'number',
    label: 'Decay power',
    help: 'The shape of the decay: b in exp(−a·dᵇ). With 2 it is a bell curve.',
    default: 1,
    min: 0,
    when: { vote: ['exponential-decay'] },
    sharesWork: true,
  },
  ties: {
    type: 'choice',
    label: 'Ties',
    help: 'What decides between classes with equal votes. TiMBL first looks one distance further.',
    default: 'next-ring',
    options: [
      { value: 'next-ring', label: 'The next distance, then the commonest class' },
      { value: 'commonest', label: 'The commonest class' },
      { value: 'random', label: 'Chance, from the seed' },
    ],
    rare: true,
    sharesWork: true,
  },
  exactMatch: {
    type: 'switch',
    label: 'Exact matches decide alone',
    help: 'If training instances have the same features as the item, only they vote, whatever k is.',
    default: false,
    rare: true,
    sharesWork: true,
  },
} as const satisfies SettingDeclarations

export type Metric = (typeof METRICS)[number]['value']
export type NumberSettings = SettingsOf<{ numbers: typeof numbers }>
export type WeightSettings = SettingsOf<typeof weightSettings>
export type MetricSettings = SettingsOf<typeof metricSettings>
export type MatrixSettings = SettingsOf<typeof matrixSettings>
export type VoteSettings = SettingsOf<typeof voteSettings>
