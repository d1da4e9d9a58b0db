import { CONTRACT_VERSION, type Manifest } from '../../src/sdk'
import { c45RulesPresets, c45RulesSettings, c45Settings, ripperSettings } from './settings'

const shared = {
  kind: 'classifier',
  capabilities: { numericFeatures: true, missingValues: true, instanceWeights: true },
} as const
const predicting = { seconds: 0.08 }

export const manifest: Manifest = {
  id: 'trees-and-rules',
  name: 'Trees and rules',
  version: '1.1.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation: 'Quinlan, J. R. (1993). C4.5: Programs for machine learning. Morgan Kaufmann.',
  learners: [
    {
      ...shared,
      id: 'c45',
      name: 'C4.5',
      summary: 'Grows a decision tree, then prunes the branches that rest on too little evidence.',
      whenToChoose: 'For a decision tree to read, where the features have few values.',
      sizeUnit: 'nodes',
      settings: c45Settings,
      costs: {
        training: { seconds: 0.04, rows: 1.1, features: 1, settings: { grouping: { true: 7 } } },
        predicting,
      },
    },
    {
      ...shared,
      id: 'c45-rules',
      name: 'C4.5 rules',
      summary:
        'Turns a decision tree into rules, and keeps those that describe the data most briefly.',
      whenToChoose: 'For a short list of rules to set against analogy, or against a grammar’s.',
      ranks: { patterns: 4 },
      sizeUnit: 'rules',
      settings: c45RulesSettings,
      presets: c45RulesPresets,
      costs: { training: { seconds: 0.28, rows: 1.2, features: 1, classes: 0.2 }, predicting },
    },
    {
      ...shared,
      id: 'ripper',
      name: 'RIPPER',
      citation:
        'Cohen, W. W. (1995). Fast effective rule induction. Proceedings of the Twelfth International Conference on Machine Learning, 115–123.',
      summary: 'Learns rules for the rarer classes first, and leaves the commonest as the default.',
      whenToChoose:
        'For rules that describe the exceptions, with the commonest class as the default.',
      sizeUnit: 'rules',
      settings: ripperSettings,
      costs: {
        training: {
          seconds: 0.15,
          rows: 1.35,
          features: 1,
          classes: 0.45,
          settings: { optimisations: 0.7 },
        },
        predicting,
      },
    },
  ],
}
