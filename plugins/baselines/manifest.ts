import { CONTRACT_VERSION, type Manifest } from '../../src/sdk'

export const manifest: Manifest = {
  id: 'baselines',
  name: 'Baselines',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation: '',
  learners: [
    {
      id: 'majority',
      name: 'Majority baseline',
      kind: 'classifier',
      summary: 'Always answers the commonest class. Any learner should beat it.',
      sizeUnit: 'rules',
      capabilities: { numericFeatures: false, missingValues: true, instanceWeights: false },
      settings: {},
    },
  ],
}
