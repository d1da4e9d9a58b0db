import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'
import { TAGGER_CAPABILITIES } from '../library/tagging/declarations'

export const mostFrequentTagSettings = {
  unknown: {
    type: 'choice',
    label: 'Tag for unknown words',
    help: 'Published baselines take the commonest tag of all. New words are more like the rarest ones.',
    default: 'commonest',
    options: [
      { value: 'commonest', label: 'The commonest tag' },
      { value: 'rarest-words', label: 'The commonest tag of the rarest words' },
    ],
  },
} as const satisfies SettingDeclarations

export const manifest: Manifest = {
  id: 'baselines',
  name: 'Baselines',
  version: '1.1.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation: '',
  learners: [
    {
      id: 'majority',
      name: 'Majority baseline',
      kind: 'classifier',
      outcomes: ['class', 'number'],
      summary: 'Always answers the commonest class. Any learner should beat it.',
      whenToChoose: 'Keep it in every study, to see whether the others have learned anything.',
      proposedAs: 'baseline',
      byOutcome: {
        number: {
          name: 'Mean baseline',
          summary: 'Always answers the mean. Any learner should beat it.',
        },
      },
      sizeUnit: 'rules',
      capabilities: { numericFeatures: false, missingValues: true, instanceWeights: false },
      settings: {},
      costs: {
        training: { seconds: 0.002, rows: 1, features: 1 },
        predicting: { seconds: 0.01 },
        fastLeaveOneOut: true,
      },
    },
    {
      id: 'form-baseline',
      name: 'Form baseline',
      kind: 'classifier',
      outcomes: ['form'],
      proposedAs: 'baseline',
      summary:
        'Makes the commonest change for the features, or gives each letter its commonest sound. Any learner of forms should beat it.',
      whenToChoose:
        'Keep it in every study of forms, to see what the commonest pattern alone gets right.',
      sizeUnit: 'rules',
      capabilities: { numericFeatures: false, missingValues: true, instanceWeights: false },
      settings: {},
      costs: {
        training: { seconds: 0.15, rows: 1 },
        predicting: { seconds: 0.2 },
        fastLeaveOneOut: true,
      },
    },
    {
      id: 'most-frequent-tag',
      name: 'Most frequent tag',
      kind: 'tagger',
      proposedAs: 'baseline',
      summary:
        'Gives each word its commonest tag, whatever the context. Any tagger should beat it.',
      whenToChoose: 'Keep it in every study of a corpus, to see what a word list alone gets right.',
      sizeUnit: 'words',
      capabilities: TAGGER_CAPABILITIES,
      settings: mostFrequentTagSettings,
      costs: {
        training: { seconds: 0.003, rows: 1 },
        predicting: { seconds: 0.1 },
      },
    },
  ],
}
