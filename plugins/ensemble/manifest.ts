import { CONTRACT_VERSION, type Manifest, type SettingDeclarations } from '../../src/sdk'
import { TAGGER_CAPABILITIES, TUNED_MBT } from '../library/tagging/declarations'

export const ensembleSettings = {
  members: {
    type: 'learners',
    kind: 'tagger',
    label: 'Members',
    help: 'The taggers to combine. They gain most if they make different mistakes.',
    default: [
      { id: 'maxent', settings: {} },
      { id: 'tnt', settings: {} },
      { id: 'mbt', settings: TUNED_MBT },
      { id: 'tbl', settings: {} },
    ],
  },
  combination: {
    type: 'choice',
    label: 'When they disagree',
    help: 'Stacking learns whom to believe when, and trains every member several times to do so. Voting is quicker.',
    default: 'stacking',
    options: [
      { value: 'stacking', label: 'Stacking: a classifier decides' },
      { value: 'voting', label: 'Voting: the majority decides' },
    ],
  },
  secondStage: {
    type: 'learner',
    kind: 'classifier',
    label: 'Second stage',
    help: 'The classifier that judges each tag that a member proposes.',
    // Its numbers are log odds, in which 0 is no absence.
    default: { id: 'logistic', settings: { sparseNumbers: 'ordinary' } },
    when: { combination: ['stacking'] },
  },
  folds: {
    type: 'integer',
    label: 'Parts held out',
    help: 'The training text is cut into this many parts, and each is tagged by members trained on the others.',
    default: 4,
    min: 2,
    max: 50,
    rare: true,
    when: { combination: ['stacking'] },
  },
} as const satisfies SettingDeclarations

export const manifest: Manifest = {
  id: 'ensemble',
  name: 'Ensembles',
  version: '1.1.0',
  contract: CONTRACT_VERSION,
  authors: ['The Kindred contributors'],
  licence: 'MIT',
  citation:
    'Van Halteren, H., Zavrel, J. and Daelemans, W. (2001). Improving accuracy in word class tagging through the combination of machine learning systems. Computational Linguistics, 27(2), 199–229.',
  learners: [
    {
      id: 'tagger-ensemble',
      name: 'Ensemble of taggers',
      kind: 'tagger',
      summary:
        'Lets several taggers tag, and settles their disagreements. The slowest, and usually the most accurate.',
      whenToChoose: 'For the most accurate tags, if you can wait.',
      sizeUnit: 'items in all its parts',
      capabilities: { ...TAGGER_CAPABILITIES, examples: true },
      settings: ensembleSettings,
      costs: {
        training: {
          seconds: 0.01,
          rows: 1,
          settings: { combination: { voting: 0.3 }, folds: 0.7 },
        },
        predicting: { seconds: 0.2 },
        // Stacking holds out no more parts once it has enough disputes, which also bounds the second stage.
        inner: { members: 3, secondStage: 0 },
      },
    },
  ],
}
