import type { Preset, SettingDeclarations, SettingsOf } from '../../src/sdk'
import { emptyCells } from '../library/settings'

const cellSettings = {
  emptyCells: { ...emptyCells, formerly: { before: '1.1.0', value: 'unknown' } },
} as const satisfies SettingDeclarations

export type CellSettings = SettingsOf<typeof cellSettings>

const treeSettings = {
  grouping: {
    type: 'switch',
    label: 'Group values',
    help: 'Let values that behave alike share a branch, as the sounds of a natural class do.',
    default: false,
  },
  minimumCases: {
    type: 'integer',
    label: 'Fewest instances in a branch',
    help: 'A test needs two branches with at least this many instances. Raise it for noisy data.',
    default: 2,
    min: 1,
    tune: [1, 2, 5, 10, 25],
  },
  confidence: {
    type: 'number',
    label: 'Confidence level',
    help: 'The lower it is, the less a handful of instances is trusted, and the more is pruned away.',
    default: 0.25,
    min: 0.001,
    max: 1,
    tune: [0.05, 0.1, 0.25, 0.5],
  },
} as const satisfies SettingDeclarations

export const c45Settings = {
  ...treeSettings,
  pruning: {
    type: 'choice',
    label: 'Pruning',
    help: 'How to simplify the parts of the tree that are not expected to help on new data.',
    default: 'raising',
    options: [
      { value: 'raising', label: 'Replace by a leaf or by the largest branch' },
      { value: 'leaves', label: 'Replace by a leaf only' },
      { value: 'none', label: 'None' },
    ],
    tune: ['raising', 'none'],
  },
  ...cellSettings,
} as const satisfies SettingDeclarations

const byClass = { selection: ['classes'] }

export const c45RulesSettings = {
  ...treeSettings,
  dropping: {
    type: 'choice',
    label: 'Drop a condition',
    help: 'When a rule can do without one of the conditions on its path through the tree.',
    default: 'pessimistic',
    options: [
      { value: 'pessimistic', label: 'If the pessimistic error does not rise' },
      { value: 'significance', label: 'Unless it is significant by Fisher’s exact test' },
    ],
  },
  significance: {
    type: 'number',
    label: 'Significance level',
    help: 'A condition stays if its p-value is at most this.',
    default: 0.05,
    min: 0,
    max: 1,
    when: { dropping: ['significance'] },
  },
  selection: {
    type: 'choice',
    label: 'Choose the rules',
    help: 'Class by class gives fewer rules. With many classes, one ranked list is more accurate.',
    default: 'classes',
    options: [
      { value: 'classes', label: 'Class by class, for the shortest description' },
      { value: 'ranked', label: 'As one list, the most reliable first' },
    ],
  },
  theoryWeight: {
    type: 'number',
    label: 'Weight of the theory (W)',
    help: 'What a bit of rules costs beside a bit of exceptions. The higher it is, the fewer the rules.',
    default: 0.5,
    min: 0,
    tune: [0.25, 0.5, 1],
    when: byClass,
  },
  search: {
    type: 'choice',
    label: 'Search for each class’s rules',
    help: 'Annealing sometimes accepts a longer description, to escape from a choice that only looks best.',
    default: 'annealing',
    options: [
      { value: 'annealing', label: 'Simulated annealing' },
      { value: 'greedy', label: 'Greedy' },
    ],
    when: byClass,
  },
  exhaustiveUpTo: {
    type: 'integer',
    label: 'Try every subset up to',
    help: 'A class with at most this many candidate rules needs no search: every subset of them is tried.',
    default: 10,
    min: 0,
    max: 20,
    rare: true,
    when: byClass,
  },
  ...cellSettings,
} as const satisfies SettingDeclarations

export const c45RulesPresets: Preset[] = [
  {
    id: 'ranked',
    label: 'Most reliable first',
    help: 'Rules of all classes in one ranking. It has more rules, and suits data with many classes.',
    settings: { selection: 'ranked' },
  },
]

export const ripperSettings = {
  minimumCases: {
    type: 'integer',
    label: 'Fewest instances for a rule',
    help: 'A growing rule must keep at least this many instances of its class.',
    default: 2,
    min: 1,
    tune: [1, 2, 5, 10],
  },
  optimisations: {
    type: 'integer',
    label: 'Rounds of optimisation',
    help: 'How often each rule is compared with a new and an extended version of itself.',
    default: 2,
    min: 0,
    max: 20,
    tune: [1, 2, 5],
  },
  ...cellSettings,
} as const satisfies SettingDeclarations
