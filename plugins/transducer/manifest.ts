import { CONTRACT_VERSION, type Manifest } from '../../src/sdk'
import { presets, transducerSettings } from './settings'

export const manifest: Manifest = {
  id: 'transducer',
  name: 'Edit transducer',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Makarov, P. and Clematide, S. (2018). Neural transition-based string transduction for limited-resource setting in morphology. Proceedings of the 27th International Conference on Computational Linguistics, 83–93.',
  learners: [
    {
      id: 'edit-transducer',
      name: 'Edit transducer',
      kind: 'classifier',
      outcomes: ['form'],
      proposedAs: 'learner',
      summary: 'Turns a word into a form by keeping, dropping and adding one segment at a time.',
      whenToChoose: 'To inflect or pronounce new words, wherever in the word the change falls.',
      ranks: { forms: 1 },
      sizeUnit: 'weighted clues or classifier items',
      capabilities: {
        numericFeatures: false,
        missingValues: true,
        instanceWeights: false,
        examples: true,
      },
      settings: transducerSettings,
      presets,
      costs: {
        training: {
          seconds: 9,
          rows: 0.7,
          settings: { passes: 0.7, units: 0.3, direction: { forwards: 0.5, backwards: 0.5 } },
        },
        predicting: { seconds: 10, settings: { beam: 1 } },
        inner: { learner: 24 },
      },
    },
  ],
}
