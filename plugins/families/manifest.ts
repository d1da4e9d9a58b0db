import { CONTRACT_VERSION, type Manifest } from '../../src/sdk'
import { bngeSettings, famblSettings, ngeSettings, riseSettings } from './settings'

const capabilities = {
  numericFeatures: true,
  missingValues: true,
  instanceWeights: false,
  examples: true,
}
const SLOWER = { metric: { mvdm: 3 }, weighting: { none: 3 } }
const predicting = { seconds: 0.25, rows: 0.4, features: 1 }

export const manifest: Manifest = {
  id: 'families',
  name: 'Families and boxes',
  version: '2.2.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Van den Bosch, A. (1999). Careful abstraction from instance families in memory-based language learning. Journal of Experimental and Theoretical Artificial Intelligence, 11(3), 339–368.',
  learners: [
    {
      id: 'fambl',
      name: 'FAMBL',
      kind: 'classifier',
      summary:
        'Merges close instances of one class into families, and answers by the nearest or by a vote.',
      whenToChoose: 'To ask how far items can be merged into families before accuracy suffers.',
      ranks: { patterns: 5 },
      sizeUnit: 'families',
      capabilities: { ...capabilities, instanceWeights: true },
      settings: famblSettings,
      costs: {
        training: { seconds: 0.13, rows: 1.35, features: 1, settings: SLOWER },
        predicting: { seconds: 0.25, rows: 0.55, features: 1, settings: SLOWER },
      },
      presets: [
        {
          id: 'soft',
          label: 'Soft families',
          help: "Kindred's own method, for accuracy and graded probabilities. All families vote, and there is nothing to tune.",
          settings: { method: 'soft' },
        },
      ],
    },
    {
      id: 'nge',
      name: 'NGE',
      citation:
        'Salzberg, S. (1991). A nearest hyperrectangle learning method. Machine Learning, 6, 251–276.',
      kind: 'classifier',
      summary:
        'Stretches a box over each instance that it gets right. Boxes may lie inside others.',
      whenToChoose:
        'To model a learner that generalises item by item, and keeps exceptions inside its patterns.',
      sizeUnit: 'boxes',
      capabilities,
      settings: ngeSettings,
      costs: { training: { seconds: 0.18, rows: 1.3, features: 1 }, predicting },
      presets: [
        {
          id: 'each',
          label: "Salzberg's EACH",
          help: 'As in the original program: all features start with the same weight, and the smallest of equally near boxes decides.',
          settings: { weighting: 'none', weightStep: 0.2, ties: 'smallest', hapaxes: 'apart' },
        },
      ],
    },
    {
      id: 'bnge',
      name: 'BNGE',
      citation:
        'Wettschereck, D. and Dietterich, T. G. (1995). An experimental comparison of the nearest-neighbor and nearest-hyperrectangle algorithms. Machine Learning, 19, 5–27.',
      kind: 'classifier',
      summary: 'Merges instances into boxes for as long as no two classes overlap.',
      whenToChoose: 'For patterns that no training item contradicts.',
      sizeUnit: 'boxes',
      capabilities,
      settings: bngeSettings,
      costs: {
        training: { seconds: 0.25, rows: 1.3, features: 1, settings: { partners: 0.5 } },
        predicting,
      },
    },
    {
      id: 'rise',
      name: 'RISE',
      citation:
        'Domingos, P. (1996). Unifying instance-based and rule-based induction. Machine Learning, 24, 141–168.',
      kind: 'classifier',
      summary:
        'Widens each instance into a rule while that does no harm, and answers by the nearest.',
      whenToChoose: 'For a middle way between rules and analogy, on a small dataset.',
      sizeUnit: 'rules',
      capabilities,
      settings: riseSettings,
      costs: {
        training: { seconds: 0.7, rows: 1.4, features: 1, settings: { cycles: 0.3 } },
        predicting: { seconds: 0.15, rows: 0.7, features: 1 },
      },
    },
  ],
}
