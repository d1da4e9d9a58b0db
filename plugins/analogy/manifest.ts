import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'

export const sharedSettings = {
  counting: {
    type: 'choice',
    label: 'Count words',
    help: 'Frequencies come from the dataset’s column of weights. Without one, each word counts once.',
    default: 'tokens',
    options: [
      { value: 'tokens', label: 'By frequency' },
      { value: 'log', label: 'By log frequency' },
      { value: 'types', label: 'Once each, as types' },
    ],
  },
  features: {
    type: 'switch',
    label: 'Phonological features',
    help: 'Lets segments be alike, as p and t are. Turn it off for a spelling that is far from the IPA.',
    default: true,
  },
} as const satisfies SettingDeclarations

const level = { type: 'number', min: 0.5, max: 0.999 } as const

export const mglSettings = {
  ...sharedSettings,
  lowerLimit: {
    ...level,
    label: 'Lower confidence limit',
    help: 'The higher it is, the less a rule is trusted for holding in a few words.',
    default: 0.55,
    tune: [0.55, 0.75, 0.9],
  },
  impugnment: {
    type: 'switch',
    label: 'Impugnment',
    help: 'Marks a rule down if a narrower one does most of its work.',
    default: true,
  },
  upperLimit: {
    ...level,
    label: 'Upper confidence limit',
    help: 'The higher it is, the more words it takes to impugn a rule.',
    default: 0.95,
    rare: true,
  },
  crossContext: {
    type: 'switch',
    label: 'Cross-context rules',
    help: 'Also tries each change in the contexts of its rivals, such as ɪ → æ where ɪ → ʌ was found.',
    default: true,
    rare: true,
  },
  repairs: {
    type: 'switch',
    label: 'Phonological rules',
    help: 'Learns to repair sequences that no word has, so that one suffix can cover its allomorphs, as -d does -t in “jumped”.',
    default: false,
  },
} as const satisfies SettingDeclarations

export const gcmSettings = {
  ...sharedSettings,
  s: {
    type: 'number',
    label: 'Reach of a word (s)',
    help: 'The lower it is, the more the nearest words decide alone.',
    default: 0.4,
    min: 0.01,
    max: 100,
    tune: [0.1, 0.2, 0.4, 0.8],
  },
  p: {
    type: 'number',
    label: 'Shape of the decay (p)',
    help: 'With 1, similarity falls exponentially with distance, and with 2 as a bell curve.',
    default: 1,
    min: 0.1,
    max: 4,
    rare: true,
  },
  gapCost: {
    type: 'number',
    label: 'Cost of a missing segment',
    help: 'What an insertion or a deletion adds to the distance. A substitution adds up to 1.',
    default: 0.6,
    min: 0.01,
    max: 10,
    rare: true,
  },
} as const satisfies SettingDeclarations

const ALBRIGHT_AND_HAYES =
  'Albright, A. and Hayes, B. (2003). Rules vs. analogy in English past tenses: A computational/experimental study. Cognition, 90(2), 119–161.'
const ofForms = {
  kind: 'classifier',
  outcomes: ['form'],
  capabilities: { numericFeatures: false, missingValues: true, instanceWeights: true },
} as const

export const manifest: Manifest = {
  id: 'analogy',
  name: 'Rules and analogy',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation: ALBRIGHT_AND_HAYES,
  learners: [
    {
      id: 'mgl',
      name: 'Minimal generalisation learner',
      ...ofForms,
      summary: 'Builds rules from what words with one change share, and trusts the reliable ones.',
      whenToChoose: 'To test whether rules predict what people do with new words.',
      ranks: { forms: 2 },
      sizeUnit: 'rules',
      settings: mglSettings,
      costs: { training: { seconds: 2, rows: 1 }, predicting: { seconds: 1, rows: 0.5 } },
    },
    {
      id: 'gcm',
      name: 'Generalised context model',
      ...ofForms,
      summary: 'Changes a word as the words that sound like it change, with no rules.',
      whenToChoose: 'To test whether analogy predicts what people do with new words.',
      ranks: { forms: 3 },
      citation: [
        'Nosofsky, R. M. (1990). Relations between exemplar-similarity and likelihood models of classification. Journal of Mathematical Psychology, 34(4), 393–418.',
        ALBRIGHT_AND_HAYES,
      ].join('\n'),
      sizeUnit: 'words',
      settings: gcmSettings,
      costs: {
        training: { seconds: 0.2, rows: 1 },
        predicting: { seconds: 30, rows: 0.9, cells: -0.5 },
      },
    },
  ],
}
