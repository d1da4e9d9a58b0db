import { CONTRACT_VERSION, type Manifest } from '../../src/sdk'
import {
  ib1Settings,
  ib1SettingsForNumbers,
  ib2Settings,
  ib3Settings,
  igtreeSettings,
  peblsSettings,
  tribl2Settings,
  triblSettings,
} from './settings'

const capabilities = {
  numericFeatures: true,
  missingValues: true,
  instanceWeights: false,
  examples: true,
  neighbours: true,
}
const AHA =
  'Aha, D. W., Kibler, D. and Albert, M. (1991). Instance-based learning algorithms. Machine Learning, 6, 37–66.'
const TIMBL =
  'Daelemans, W., Zavrel, J., Van der Sloot, K. and Van den Bosch, A. (2018). TiMBL: Tilburg Memory-Based Learner, version 6.4, reference guide. ILK Technical Report 11-01.'
const presets = [
  {
    id: 'graded',
    label: 'Graded',
    help: "Seven distances vote, the nearer more. Its probabilities can be set beside people's answers.",
    settings: { k: 7, vote: 'inverse-distance' },
  },
]
const stored = { kind: 'classifier', sizeUnit: 'instance types', capabilities } as const
const metric = {
  mvdm: 3,
  jeffrey: 4,
  'jensen-shannon': 4,
  numeric: 3,
  'edit-distance': 20,
  dice: 20,
  phonological: 3,
}
const searching = { features: 1, settings: { k: 0.4, metric, weighting: { none: 3 } } }
const costs = {
  training: { seconds: 0.006, rows: 1, features: 1 },
  predicting: { seconds: 0.04, rows: 0.3, ...searching },
}
const hybridCosts = {
  ...costs,
  fastLeaveOneOut: true,
  slowLeaveOneOut: { numbers: true, settings: { ties: 'random' } },
}

export const manifest: Manifest = {
  id: 'memory-based',
  name: 'Memory-based learners',
  version: '1.1.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Van den Bosch, A. (1999). Careful abstraction from instance families in memory-based language learning. Journal of Experimental and Theoretical Artificial Intelligence, 11(3), 339–368.',
  learners: [
    {
      ...stored,
      id: 'ib1',
      name: 'IB1',
      outcomes: ['class', 'number'],
      summary: 'Remembers every instance, and answers by analogy with the most similar ones.',
      whenToChoose:
        'To test analogy: whether new items behave like the known ones that they resemble.',
      ranks: { factors: 5, measurements: 4, patterns: 1, forms: 4 },
      capabilities: { ...capabilities, instanceWeights: true },
      settings: ib1Settings,
      byOutcome: { number: { settings: ib1SettingsForNumbers } },
      costs: { ...costs, fastLeaveOneOut: true },
      presets,
    },
    {
      id: 'igtree',
      name: 'IGTREE',
      citation:
        'Daelemans, W., Van den Bosch, A. and Weijters, A. (1997). IGTree: using trees for compression and classification in lazy learning algorithms. Artificial Intelligence Review, 11, 407–423.',
      kind: 'classifier',
      summary: 'Compresses the instances into a tree that tests the most telling feature first.',
      whenToChoose:
        'For a quick answer on a large dataset, where a few features decide most cases.',
      ranks: { patterns: 2 },
      sizeUnit: 'nodes',
      capabilities: { ...capabilities, examples: false, neighbours: false },
      settings: igtreeSettings,
      costs: {
        training: { seconds: 0.01, rows: 1, features: 1 },
        predicting: { seconds: 0.05 },
        fastLeaveOneOut: true,
        slowLeaveOneOut: { numbers: true },
      },
    },
    {
      ...stored,
      id: 'tribl',
      name: 'TRIBL',
      citation: TIMBL,
      summary: 'Follows a tree for the most telling features, then uses analogy for the rest.',
      whenToChoose: 'When IB1 is too slow, and one or two features matter far more than the rest.',
      settings: triblSettings,
      costs: hybridCosts,
      presets,
    },
    {
      ...stored,
      id: 'tribl2',
      name: 'TRIBL2',
      citation: TIMBL,
      summary: 'Follows a tree for as long as the item matches, then uses analogy.',
      whenToChoose:
        'When IB1 is too slow, and most items match a known one on the features that matter.',
      settings: tribl2Settings,
      costs: { ...hybridCosts, predicting: { ...costs.predicting, seconds: 0.15 } },
      presets,
    },
    {
      ...stored,
      id: 'ib2',
      name: 'IB2',
      citation: `${AHA}\n${TIMBL}`,
      summary: 'Remembers only the instances that it would have got wrong.',
      whenToChoose: 'To ask how few items a learner must remember, in data with little noise.',
      settings: ib2Settings,
      costs: { ...costs, training: { seconds: 0.06, rows: 1.3, ...searching } },
      presets,
    },
    {
      ...stored,
      id: 'ib3',
      name: 'IB3',
      citation: AHA,
      summary: 'Remembers its mistakes, and trusts only those that prove good predictors.',
      whenToChoose: 'To ask how few items a learner must remember, in noisy data.',
      settings: ib3Settings,
      costs: {
        training: { seconds: 0.12, rows: 1.3, features: 1 },
        predicting: { seconds: 0.15, rows: 0.3, features: 1 },
      },
    },
    {
      ...stored,
      id: 'pebls',
      name: 'PEBLS',
      citation:
        'Cost, S. and Salzberg, S. (1993). A weighted nearest neighbor algorithm for learning with symbolic features. Machine Learning, 10, 57–78.',
      summary:
        'Answers by the nearest instance, where values are alike if they predict the same classes.',
      whenToChoose:
        'For analogy in which some values, such as similar sounds, count as nearly the same.',
      settings: peblsSettings,
      costs: {
        training: { ...costs.training, settings: { strength: { true: 100 } } },
        predicting: { seconds: 0.4, rows: 0.3, features: 1 },
        fastLeaveOneOut: true,
        slowLeaveOneOut: { settings: { strength: true } },
      },
    },
  ],
}
