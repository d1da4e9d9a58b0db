import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'
import { TAGGER_CAPABILITIES } from '../library/tagging/declarations'

export const bigramSettings = {
  longestSuffix: {
    type: 'integer',
    label: 'Longest ending',
    help: 'An unknown word is guessed from up to this many of its last characters. With 0, endings are not used.',
    default: 10,
    min: 0,
    tune: [2, 4, 6, 10],
  },
  rareWords: {
    type: 'integer',
    label: 'Rare words',
    help: 'Words with at most this many tokens serve as examples of what unknown words are like.',
    default: 10,
    min: 1,
    tune: [1, 3, 10, 30],
  },
  openTags: {
    type: 'switch',
    label: 'Rare words may get new tags',
    help: 'A rare word may get a tag that it never had in training, if its ending and context call for it.',
    default: true,
    rare: true,
  },
  beam: {
    type: 'number',
    label: 'Beam',
    help: 'A reading is dropped once it is this many times less likely than the best. Wider is slower.',
    default: 1000,
    min: 1,
    rare: true,
  },
} as const satisfies SettingDeclarations

export const tntSettings = {
  ...bigramSettings,
  capitals: {
    type: 'switch',
    label: 'Capitals as context',
    help: 'Sequences of tags are counted apart for words with and without a capital. It suits large corpora.',
    default: false,
  },
} as const satisfies SettingDeclarations

const tagger = {
  kind: 'tagger',
  sizeUnit: 'tag sequences',
  capabilities: TAGGER_CAPABILITIES,
  costs: { training: { seconds: 0.01, rows: 1 }, predicting: { seconds: 0.4 } },
} as const

export const manifest: Manifest = {
  id: 'markov',
  name: 'Markov taggers',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Brants, T. (2000). TnT: a statistical part-of-speech tagger. Proceedings of the Sixth Applied Natural Language Processing Conference, 224–231.',
  learners: [
    {
      ...tagger,
      id: 'bigram',
      name: 'Bigram tagger',
      summary: 'Weighs the tags of each word against how often one tag follows another.',
      whenToChoose: 'To see how much the one tag before a word tells.',
      settings: bigramSettings,
    },
    {
      ...tagger,
      id: 'tnt',
      name: 'TnT',
      summary: 'Weighs the tags of each word against sequences of three tags. Quick and accurate.',
      whenToChoose: 'For good tags in seconds, even from a large corpus.',
      ranks: { tags: 2 },
      settings: tntSettings,
    },
  ],
}
