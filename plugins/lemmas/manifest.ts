import {
  CONTRACT_VERSION,
  type Manifest,
  type SettingDeclarations,
  type SettingsOf,
} from '../../src/sdk'

const settings = {
  ending: {
    type: 'integer',
    label: 'Longest ending',
    help: 'How many of a word’s last letters are clues to its lemma.',
    default: 5,
    min: 0,
    max: 12,
    tune: [3, 5, 7],
  },
  beginning: {
    type: 'integer',
    label: 'Longest beginning',
    help: 'How many of a word’s first letters are clues. Try more for a language with many prefixes.',
    default: 3,
    min: 0,
    max: 12,
    tune: [1, 3, 5],
  },
  neighbours: {
    type: 'switch',
    label: 'Use the neighbours',
    help: 'Whether the words before and after are clues too.',
    default: true,
  },
  passes: {
    type: 'integer',
    label: 'Passes',
    help: 'How often training goes through the words. More are slower, and may be a little more accurate.',
    default: 3,
    min: 1,
    rare: true,
  },
} as const satisfies SettingDeclarations

export type Settings = SettingsOf<typeof settings>

export const manifest: Manifest = {
  id: 'lemmas',
  name: 'Lemmatiser',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Müller, T., Cotterell, R., Fraser, A. and Schütze, H. (2015). Joint lemmatization and morphological tagging with Lemming. Proceedings of the 2015 Conference on Empirical Methods in Natural Language Processing, 2268–2274.',
  learners: [
    {
      id: 'lemmatiser',
      name: 'Lemmatiser',
      kind: 'tagger',
      outcomes: ['form'],
      defaultClass: ['lemma'],
      summary: 'Recalls the lemmas of known words, and changes a new word as similar ones change.',
      whenToChoose: 'To give the rest of a corpus its lemmas.',
      sizeUnit: 'lemmas',
      capabilities: {
        numericFeatures: false,
        missingValues: true,
        instanceWeights: false,
        calibrated: true,
      },
      settings,
      costs: {
        training: { seconds: 3, rows: 0.7, settings: { passes: 0.2 } },
        predicting: { seconds: 1.2 },
      },
    },
  ],
}
