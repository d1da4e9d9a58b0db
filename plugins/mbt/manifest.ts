import { CONTRACT_VERSION, type Manifest } from '../../src/sdk'
import { TAGGER_CAPABILITIES } from '../library/tagging/declarations'
import { mbtSettings, presets } from './settings'

export const manifest: Manifest = {
  id: 'mbt',
  name: 'Memory-based tagger',
  version: '1.0.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Daelemans, W., Zavrel, J., Berck, P. and Gillis, S. (1996). MBT: a memory-based part of speech tagger-generator. Proceedings of the Fourth Workshop on Very Large Corpora, 14–27.',
  learners: [
    {
      id: 'mbt',
      name: 'MBT',
      kind: 'tagger',
      summary: 'Tags from left to right, with one classifier for known words and one for unknown.',
      whenToChoose: 'To tag by analogy, and see the cases behind each tag.',
      ranks: { tags: 4 },
      sizeUnit: 'items in both classifiers',
      capabilities: { ...TAGGER_CAPABILITIES, examples: true },
      settings: mbtSettings,
      presets,
      costs: {
        training: { seconds: 0.003, rows: 1 },
        predicting: { seconds: 0.15 },
        inner: { unknownLearner: 0.1 },
      },
    },
  ],
}
