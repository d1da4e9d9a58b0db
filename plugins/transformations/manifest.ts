import { CONTRACT_VERSION, type Manifest } from '../../src/sdk'
import { TAGGER_CAPABILITIES } from '../library/tagging/declarations'
import { tblPresets, tblSettings, unsupervisedSettings } from './settings'

export const manifest: Manifest = {
  id: 'transformations',
  name: 'Transformation-based taggers',
  version: '1.1.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Brill, E. (1995). Transformation-based error-driven learning and natural language processing: a case study in part-of-speech tagging. Computational Linguistics, 21(4), 543–565.',
  learners: [
    {
      id: 'tbl',
      name: 'TBL',
      kind: 'tagger',
      summary: 'Tags roughly, then learns readable rules that correct the mistakes.',
      whenToChoose: 'For tagging rules that you can read and edit.',
      ranks: { tags: 3 },
      sizeUnit: 'rules',
      capabilities: { ...TAGGER_CAPABILITIES, adapts: true, examples: true },
      settings: tblSettings,
      costs: {
        training: { seconds: 0.12, rows: 1 },
        predicting: { seconds: 0.2 },
        inner: { tagger: 5 },
      },
      presets: tblPresets,
    },
    {
      id: 'tbl-unsupervised',
      citation:
        'Brill, E. and Pop, M. (1999). Unsupervised learning of disambiguation rules for part-of-speech tagging. Natural Language Processing Using Very Large Corpora. Kluwer.',
      name: 'Unsupervised TBL',
      kind: 'tagger',
      summary: 'Learns rules from untagged text and a dictionary of each word’s possible tags.',
      whenToChoose: 'When you have a dictionary of possible tags, but little or no tagged text.',
      sizeUnit: 'rules',
      capabilities: TAGGER_CAPABILITIES,
      settings: unsupervisedSettings,
      costs: {
        training: { seconds: 0.3, rows: 1.05 },
        predicting: { seconds: 0.4 },
      },
    },
  ],
}
