import {
  CONTRACT_VERSION,
  MORPH_GLOSSES,
  MORPH_TAGS,
  MORPHS,
  type Manifest,
  type SettingDeclarations,
  type SettingsOf,
} from '../../src/sdk'

/** The columns of a whole word's gloss and part of speech. */
export const [WORD_GLOSS, WORD_TAG] = ['gloss', 'tag'] as const

const settings = {
  translations: {
    type: 'switch',
    label: 'Use free translations',
    help: 'The translation of a sentence helps to choose among the glosses that are known.',
    default: false,
  },
  names: {
    type: 'switch',
    label: 'Gloss new names as themselves',
    help: 'An unknown stem with a capital may be its own gloss, if the corpus glosses names in that way.',
    default: false,
  },
} as const satisfies SettingDeclarations

export type GlosserSettings = SettingsOf<typeof settings>

export const manifest: Manifest = {
  id: 'glossing',
  name: 'Glossing',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Collins, M., & Koo, T. (2005). Discriminative reranking for natural language parsing. Computational Linguistics, 31(1), 25–70.',
  learners: [
    {
      id: 'glosser',
      name: 'Glosser',
      kind: 'tagger',
      outcomes: ['form'],
      defaultClass: [MORPH_GLOSSES],
      fills: [MORPHS, MORPH_TAGS, WORD_GLOSS, WORD_TAG],
      summary: 'Cuts each word into morphs that it knows, and glosses them in context.',
      whenToChoose: 'To gloss the rest of your texts from those that you have glossed.',
      sizeUnit: 'morphs',
      capabilities: {
        numericFeatures: false,
        missingValues: true,
        instanceWeights: false,
        calibrated: true,
        morphLexicon: true,
      },
      settings,
      costs: { training: { seconds: 0.8, rows: 1 }, predicting: { seconds: 0.3 } },
    },
  ],
}
