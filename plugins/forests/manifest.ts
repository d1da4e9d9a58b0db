import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'
import { emptyCells, numbers } from '../library/settings'

const smallestSplit = {
  type: 'integer',
  label: 'Fewest instances to split',
  help: 'A node with fewer instances becomes a leaf.',
  min: 2,
} as const

export const forestSettings = {
  trees: {
    type: 'integer',
    label: 'Trees',
    help: 'More trees give steadier answers and importances, and take longer.',
    default: 500,
    min: 1,
    max: 10_000,
  },
  featuresTried: {
    type: 'integer',
    label: 'Features tried at each split',
    help: 'How many are drawn by lot for each split to choose from (mtry in R). With 0 it is the square root of their number.',
    default: 0,
    min: 0,
    tune: [1, 2, 3, 5, 8],
  },
  smallestSplit: { ...smallestSplit, default: 2, tune: [2, 6, 20, 50] },
  rareValues: {
    type: 'choice',
    label: 'Rare values',
    help: 'Among many words or speakers, those with too few instances to go by can be learned as one, which stops the trees from memorising them.',
    default: 'pooled',
    options: [
      { value: 'pooled', label: 'Pooled' },
      { value: 'apart', label: 'Kept apart, as in ranger' },
    ],
    tune: ['pooled', 'apart'],
  },
  numbers,
  featureDraws: {
    type: 'choice',
    label: 'Draws of features',
    help: 'Both are fair draws. Only trees that start afresh can be grown on several cores at once.',
    default: 'afresh',
    options: [
      { value: 'afresh', label: 'Afresh for each tree' },
      { value: 'continued', label: 'Continued from the tree before' },
    ],
    formerly: { before: '1.1.0', value: 'continued' },
    rare: true,
  },
} as const satisfies SettingDeclarations

export const ctreeSettings = {
  significance: {
    type: 'number',
    label: 'Significance level',
    help: 'A node is split only if a feature’s p-value, corrected for the number of features, is below this.',
    default: 0.05,
    min: 0,
    max: 1,
    tune: [0.001, 0.01, 0.05, 0.2],
  },
  depth: {
    type: 'integer',
    label: 'Most splits on a path',
    help: 'With 3 the whole tree fits a page. With 0 it grows until nothing is significant.',
    default: 0,
    min: 0,
  },
  smallestSplit: { ...smallestSplit, default: 20, rare: true },
  smallestLeaf: {
    type: 'integer',
    label: 'Fewest instances in a leaf',
    help: 'Each branch must get this many instances, and a hundredth of those that are split.',
    default: 7,
    min: 1,
  },
  numbers,
  emptyCells,
} as const satisfies SettingDeclarations

const shared = {
  kind: 'classifier',
  outcomes: ['class', 'number'],
  sizeUnit: 'nodes',
  capabilities: { numericFeatures: true, missingValues: true, instanceWeights: false },
} as const

export const manifest: Manifest = {
  id: 'forests',
  name: 'Forests and conditional inference trees',
  version: '1.1.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation: '',
  learners: [
    {
      ...shared,
      id: 'forest',
      name: 'Random forest',
      citation: [
        'Breiman, L. (2001). Random forests. Machine Learning, 45(1), 5–32.',
        'Strobl, C., Boulesteix, A.-L., Kneib, T., Augustin, T. and Zeileis, A. (2008). Conditional variable importance for random forests. BMC Bioinformatics, 9, 307.',
      ].join('\n'),
      summary: 'Averages many trees, each grown on a random sample, and ranks the features.',
      whenToChoose: 'To find which factors matter most, even if they are many or go together.',
      ranks: { factors: 1, measurements: 2 },
      settings: forestSettings,
      byOutcome: {
        number: { settings: { smallestSplit: { ...forestSettings.smallestSplit, default: 6 } } },
      },
      costs: {
        training: { seconds: 1.5, rows: 1.05, features: 0.5, settings: { trees: 1 } },
        predicting: { seconds: 0.8, rows: 0.2, settings: { trees: 1 } },
      },
    },
    {
      ...shared,
      id: 'ctree',
      name: 'Conditional inference tree',
      citation:
        'Hothorn, T., Hornik, K. and Zeileis, A. (2006). Unbiased recursive partitioning: A conditional inference framework. Journal of Computational and Graphical Statistics, 15(3), 651–674.',
      summary: 'Splits the data in two for as long as some feature is significant.',
      whenToChoose: 'To see in one picture how the factors interact.',
      ranks: { factors: 3, measurements: 3 },
      settings: ctreeSettings,
      costs: {
        training: { seconds: 0.4, rows: 1, features: 1 },
        predicting: { seconds: 0.02 },
      },
    },
  ],
}
