import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'
import { numbers, rowOrder } from '../library/settings'

const onePass = { method: ['one-pass'] }

export const ndlSettings = {
  words: {
    type: 'feature-list',
    label: 'Words to cut into letter sequences',
    help: 'Each sequence in these features is a cue, as #h, ha, an, nd and d# are in “hand”. In other features the whole value is.',
  },
  letters: {
    type: 'integer',
    label: 'Letters in a sequence',
    help: 'With 2 the cues are bigrams, and with 3 trigrams. A word’s edge counts as a letter.',
    default: 2,
    min: 1,
    max: 8,
  },
  method: {
    type: 'choice',
    label: 'Learning',
    help: 'The equilibrium is where endless experience would leave the weights. One pass meets each instance once, and trusts rare cues less.',
    default: 'equilibrium',
    options: [
      { value: 'equilibrium', label: 'The equilibrium (Danks)' },
      { value: 'one-pass', label: 'One pass (Rescorla and Wagner)' },
    ],
    tune: ['equilibrium', 'one-pass'],
  },
  rate: {
    type: 'number',
    label: 'Learning rate',
    help: 'The share of each error by which a cue’s weight is changed: α times β.',
    default: 0.01,
    min: 0.000001,
    max: 1,
    when: onePass,
  },
  rowOrder: {
    ...rowOrder,
    help: 'The last instances weigh most. From a file that is sorted by class, little of the first class is remembered.',
    when: onePass,
  },
  numbers,
} as const satisfies SettingDeclarations

export const manifest: Manifest = {
  id: 'discriminative',
  name: 'Discriminative learning',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation: [
    'Baayen, R. H., Milin, P., Filipović Đurđević, D., Hendrix, P. and Marelli, M. (2011). An amorphous model for morphological processing in visual comprehension based on naive discriminative learning. Psychological Review, 118(3), 438–481.',
    'Danks, D. (2003). Equilibria of the Rescorla–Wagner model. Journal of Mathematical Psychology, 47(2), 109–121.',
  ].join('\n'),
  learners: [
    {
      id: 'ndl',
      name: 'Naive discriminative learning',
      kind: 'classifier',
      summary: 'Lets cues compete to predict each class, as in animal and human learning.',
      whenToChoose: 'To ask which cues a child or a listener would come to rely on.',
      sizeUnit: 'weights',
      capabilities: { numericFeatures: true, missingValues: true, instanceWeights: true },
      settings: ndlSettings,
      costs: {
        training: {
          seconds: 0.015,
          rows: 0.3,
          values: 1,
          classes: 1,
          settings: { method: { 'one-pass': 0.1 } },
        },
        predicting: { seconds: 0.05, features: 0.5, classes: 0.8 },
      },
    },
  ],
}
