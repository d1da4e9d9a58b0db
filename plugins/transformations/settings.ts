import type { Preset, SettingDeclarations, SettingsOf } from '../../src/sdk'
import { cueKinds } from './cues'
import { CLUE_OPTIONS } from './clues'
import { BRILL_TEMPLATES, DEFAULT_TEMPLATES, NLTK_TEMPLATES, TAG_TEMPLATES } from './templates'

const builtInStart = { start: ['commonest'] }

const maxRules = {
  type: 'integer',
  label: 'Most contextual rules',
  help: 'Learning stops at this many. With 0 it goes on while any rule is good enough.',
  default: 0,
  min: 0,
} as const

export const tblSettings = {
  start: {
    type: 'choice',
    label: 'Start from',
    help: 'The first tagging, which the rules then correct.',
    default: 'commonest',
    options: [
      { value: 'commonest', label: 'Each word’s commonest tag' },
      { value: 'tagger', label: 'Another tagger' },
    ],
  },
  tagger: {
    type: 'learner',
    kind: 'tagger',
    label: 'Starting tagger',
    help: 'It is trained six times, so that the rules can learn from its mistakes on unseen text.',
    default: { id: 'most-frequent-tag', settings: {} },
    when: { start: ['tagger'] },
  },
  templates: {
    type: 'combinations',
    label: 'Rule templates',
    help: 'What a rule may ask about. Those on further columns are used only if the corpus has any.',
    default: DEFAULT_TEMPLATES,
    options: cueKinds().map(({ id, subject }) => ({ value: id, label: subject })),
  },
  minScore: {
    type: 'integer',
    label: 'Least gain of a rule',
    help: 'A rule must fix this many more tokens than it breaks. Higher gives fewer, safer rules.',
    default: 3,
    min: 1,
    tune: [2, 3, 5],
  },
  maxRules,
  transducers: {
    type: 'switch',
    label: 'Tag with transducers',
    help: 'Compile the contextual rules into finite-state machines, and show their states. The tags are the same, and take a little longer.',
    default: false,
  },
  clues: {
    type: 'choices',
    label: 'Clues to unknown words',
    help: 'What the rules that guess the tag of an unknown word may ask about.',
    default: CLUE_OPTIONS.map(({ value }) => value),
    options: CLUE_OPTIONS,
    when: builtInStart,
  },
  guesserMinScore: {
    type: 'integer',
    label: 'Least gain of a rule for unknown words',
    help: 'Such a rule must fix this many more different words than it breaks.',
    default: 3,
    min: 1,
    tune: [2, 3, 5],
    rare: true,
    when: builtInStart,
  },
  lookUp: {
    type: 'feature-list',
    label: 'Look the first tag up by',
    help: 'Columns to try in turn, before the word. If none is chosen, the most telling one is used.',
    rare: true,
    when: builtInStart,
  },
  trusted: {
    type: 'integer',
    label: 'Keep to known tags from',
    help: 'A word with this many tokens changes only to tags that it had in training. 0 frees all words, as does a look-up by another column.',
    default: 20,
    min: 0,
    tune: [0, 5, 20],
    rare: true,
  },
  heldOut: {
    type: 'switch',
    label: 'Learn from held-out mistakes',
    help: 'Tag each tenth of the training text from the rest. Without this, the rules meet no unknown words.',
    default: true,
    rare: true,
    when: builtInStart,
  },
  edges: {
    type: 'switch',
    label: 'Rules can see sentence edges',
    help: 'A rule may ask whether a word is at the start or end of its sentence.',
    default: true,
    rare: true,
  },
} as const satisfies SettingDeclarations

export type TblSettings = SettingsOf<typeof tblSettings>

export const tblPresets: Preset[] = [
  {
    id: 'tags-only',
    label: 'Tags only',
    help: 'Brill’s first eleven templates, whose rules mention no word.',
    settings: { templates: TAG_TEMPLATES, trusted: 1 },
  },
  {
    id: 'brill',
    label: 'Brill’s templates',
    help: 'His 26 templates of tags and words. Every known word keeps to its known tags.',
    settings: { templates: BRILL_TEMPLATES, trusted: 1 },
  },
  {
    id: 'nltk',
    label: 'Like NLTK',
    help: 'NLTK’s trainer with its 24 templates, and no rules for unknown words.',
    settings: {
      templates: NLTK_TEMPLATES,
      minScore: 2,
      clues: [],
      trusted: 0,
      heldOut: false,
      edges: false,
    },
  },
]

export const unsupervisedSettings = {
  contexts: {
    type: 'choices',
    label: 'Contexts',
    help: 'What a rule may ask about. A neighbour’s tag counts only once it is decided.',
    default: ['tag-before', 'tag-after', 'word-before', 'word-after'],
    options: tblSettings.templates.options.filter(({ value }) =>
      /^(tag|word)(-2)?-(before|after)$/.test(value),
    ),
  },
  minScore: {
    type: 'number',
    label: 'Score to exceed',
    help: 'About how many more unambiguous words must speak for a rule’s tag than for its best rival.',
    default: 0,
    min: 0,
    tune: [0, 10, 100],
  },
  maxRules,
} as const satisfies SettingDeclarations

export type UnsupervisedSettings = SettingsOf<typeof unsupervisedSettings>
