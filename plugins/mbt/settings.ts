import type { Preset, SettingDeclarations, SettingsOf } from '../../src/sdk'
import { TUNED_MBT } from '../library/tagging/declarations'

const CONTEXT = [
  { value: 'tag-3', label: 'Tag three words back' },
  { value: 'tag-2', label: 'Tag two words back' },
  { value: 'tag-1', label: 'Previous tag' },
  { value: 'ambitag+1', label: 'Possible tags of the next word' },
  { value: 'ambitag+2', label: 'Possible tags two words on' },
  { value: 'word-2', label: 'Word two back' },
  { value: 'word-1', label: 'Previous word' },
  { value: 'word+1', label: 'Next word' },
  { value: 'word+2', label: 'Word two on' },
] as const

const SPELLING = [
  { value: 'first-1', label: 'First letter' },
  { value: 'first-2', label: 'Second letter' },
  { value: 'first-3', label: 'Third letter' },
  { value: 'last-5', label: 'Fifth letter from the end' },
  { value: 'last-4', label: 'Fourth letter from the end' },
  { value: 'last-3', label: 'Third letter from the end' },
  { value: 'last-2', label: 'Last letter but one' },
  { value: 'last-1', label: 'Last letter' },
  { value: 'hyphen', label: 'Has a hyphen' },
  { value: 'capital', label: 'Starts with a capital' },
  { value: 'digit', label: 'Has a digit' },
] as const

export const mbtSettings = {
  patterns: {
    type: 'choice',
    label: 'Patterns',
    help: 'A pattern says what the tagger looks at to tag a word.',
    default: 'ticked',
    options: [
      { value: 'ticked', label: 'Ticked in a list' },
      { value: 'notation', label: "Written in MBT's notation" },
    ],
  },
  knownFeatures: {
    type: 'choices',
    label: 'For known words, look at',
    help: "A word's possible tags, its ambitag, are those that it has in training.",
    default: ['ambitag', 'tag-2', 'tag-1', 'ambitag+1'],
    options: [
      { value: 'ambitag', label: 'Possible tags of the word' },
      { value: 'word', label: 'The word itself' },
      ...CONTEXT,
      ...SPELLING,
    ],
    when: { patterns: ['ticked'] },
  },
  unknownFeatures: {
    type: 'choices',
    label: 'For unknown words, look at',
    help: 'An unknown word is one that has no tag in training.',
    default: ['tag-1', 'ambitag+1', 'first-1', 'last-3', 'last-2', 'last-1'],
    options: [...CONTEXT, ...SPELLING],
    when: { patterns: ['ticked'] },
  },
  knownPattern: {
    type: 'text',
    label: 'Pattern for known words',
    help: "As after mbtg's -p: d is a tag to the left, f the word's ambitag, a a neighbour's, w a neighbour, W the word.",
    default: 'ddfa',
    when: { patterns: ['notation'] },
  },
  unknownPattern: {
    type: 'text',
    label: 'Pattern for unknown words',
    help: "As after mbtg's -P: F is the word's place, p a first letter, s a last one, h a hyphen, c a capital, n a digit.",
    default: 'dFapsss',
    when: { patterns: ['notation'] },
  },
  knownLearner: {
    type: 'learner',
    kind: 'classifier',
    label: 'Classifier for known words',
    help: 'It learns from every tagged word.',
    default: { id: 'igtree', settings: {} },
  },
  unknownLearner: {
    type: 'learner',
    kind: 'classifier',
    label: 'Classifier for unknown words',
    help: 'It learns from the rare words, which are most like unknown ones.',
    default: { id: 'ib1', settings: {} },
  },
  rareWords: {
    type: 'integer',
    label: 'Rare words',
    help: 'Words with at most this many tokens serve as examples of what unknown words are like.',
    default: 5,
    min: 1,
    tune: [2, 5, 10],
    rare: true,
  },
  frequentWords: {
    type: 'integer',
    label: 'Frequent words',
    help: 'A pattern that looks at words tells only this many of the commonest apart.',
    default: 100,
    min: 0,
    tune: [100, 500, 2000],
    rare: true,
  },
  ambitagThreshold: {
    type: 'number',
    label: 'Least share of a possible tag (%)',
    help: "A tag counts as possible for a word if it has at least this share of the word's tokens.",
    default: 5,
    min: 0,
    max: 100,
    tune: [1, 5, 10],
    rare: true,
  },
  furtherReach: {
    type: 'integer',
    label: 'Reach of further features',
    help: "A corpus's further features, such as parts of speech in chunking, are read this many words to each side.",
    default: 0,
    min: 0,
    max: 5,
    tune: [0, 1, 2],
  },
} as const satisfies SettingDeclarations

export type MbtSettings = SettingsOf<typeof mbtSettings>

export const presets: readonly Preset[] = [
  {
    id: 'tuned',
    label: 'Tuned',
    help: "More context and spelling, and several neighbours. More accurate than MBT's defaults, and slower.",
    settings: TUNED_MBT,
  },
  {
    id: 'bigram',
    label: 'Bigram',
    help: "Only what a plain bigram tagger has: the previous tag, and a known word's possible tags.",
    settings: { knownFeatures: ['ambitag', 'tag-1'], unknownFeatures: ['tag-1'] },
  },
]
