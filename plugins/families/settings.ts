import type { SettingDeclarations } from '../../src/sdk'
import { metricSettings, numbers, weightSettings } from '../library/settings'

const { bins, ...weighting } = weightSettings

/** The metrics that can measure from a value to a set or a range. */
const options = metricSettings.metric.options.filter(({ value }) =>
  ['overlap', 'mvdm', 'numeric', 'phonological', 'ignore'].includes(value),
)

/** The version of this plugin from which the settings with a `formerly` have their defaults. */
const before = '2.2.0'

export const valueSettings = {
  numbers,
  hapaxes: {
    type: 'choice',
    label: 'Values that occur once',
    help: 'Kept apart, each seems to predict its class perfectly. Pooled, they show how new values behave.',
    default: 'pooled',
    options: [
      { value: 'pooled', label: 'Pooled, and standing for new values too' },
      { value: 'apart', label: 'Kept apart, as published' },
    ],
    formerly: { before, value: 'apart' },
    rare: true,
  },
} as const satisfies SettingDeclarations

const boxSettings = {
  ...valueSettings,
  ties: {
    type: 'choice',
    label: 'Equally near boxes',
    help: 'Where the same item occurs with several classes, the smallest box is often a stray case.',
    default: 'evidence',
    options: [
      { value: 'evidence', label: 'The most accurate decides' },
      { value: 'smallest', label: 'The smallest decides, as published' },
    ],
    formerly: { before, value: 'smallest' },
    rare: true,
  },
  bins,
} as const satisfies SettingDeclarations

const paperSettings = {
  ...weighting,
  numbers: { ...numbers, formerly: { before, value: 'labels' } },
  metric: { ...metricSettings.metric, options, tune: ['overlap', 'mvdm'] },
  featureMetrics: { ...metricSettings.featureMetrics, options },
  instanceWeights: {
    type: 'choice',
    label: 'Instance weights',
    help: 'Instances with a low weight, and their families, are treated as further away.',
    default: 'dataset',
    options: [
      { value: 'dataset', label: 'From the weight column, if there is one' },
      { value: 'strength', label: 'Class-prediction strength' },
      { value: 'none', label: 'None' },
    ],
    tune: ['none', 'strength'],
  },
  families: {
    type: 'choice',
    label: 'Families to keep',
    help: 'FAMBL first probes for families as large as they can be, then extracts more careful ones.',
    default: 'extracted',
    options: [
      { value: 'extracted', label: 'Extracted: no larger than the median' },
      { value: 'probed', label: 'Probed: up to the nearest other class' },
    ],
    rare: true,
  },
  seedInMean: {
    type: 'switch',
    label: 'Count the seed in the mean distance',
    help: 'With the instance that founds a family counted, small families form more easily, and the sizes are nearest to the published ones.',
    default: true,
    rare: true,
  },
  boundaries: {
    type: 'choice',
    label: 'A family stops at',
    help: 'If instances that have a family no longer count, later families are larger and can enclose other classes.',
    default: 'all',
    options: [
      { value: 'all', label: 'Any instance of another class' },
      { value: 'free', label: 'One that is in no family yet' },
    ],
    rare: true,
  },
  ties: {
    type: 'choice',
    label: 'Equally near families',
    help: 'Without feature weights many families are equally near, and a vote then does better.',
    default: 'counts',
    options: [
      { value: 'counts', label: "The one that most often has the item's values decides" },
      { value: 'vote', label: 'All their members vote' },
    ],
    rare: true,
  },
  bins,
} as const satisfies SettingDeclarations

/** Soft families choose for themselves what these settings would say. */
function onlyAsPublished<Declared extends SettingDeclarations>(settings: Declared): Declared {
  const entries = Object.entries(settings).map(([key, setting]) => [
    key,
    key === 'numbers' ? setting : { ...setting, when: { method: ['published'], ...setting.when } },
  ])
  return Object.fromEntries(entries) as Declared
}

export const famblSettings = {
  method: {
    type: 'choice',
    label: 'Method',
    help: 'Soft families keep count of their values and fit their own weights. They are usually fewer and more accurate.',
    default: 'published',
    options: [
      { value: 'published', label: 'As published: the nearest family decides' },
      { value: 'soft', label: "Kindred's own soft families: all vote" },
    ],
  },
  ...onlyAsPublished(paperSettings),
} as const satisfies SettingDeclarations

export const ngeSettings = {
  secondChance: {
    type: 'switch',
    label: 'Second chance',
    help: 'If the nearest box has the wrong class, the second nearest may take the instance in.',
    default: true,
  },
  strength: {
    type: 'switch',
    label: 'Class-prediction strength',
    help: 'Boxes that often mislead are treated as further away.',
    default: true,
  },
  weightStep: {
    type: 'number',
    label: 'Learning of feature weights',
    help: 'After a mistake, each feature weight moves up or down by this share. With 0 they stay as they start.',
    default: 0.05,
    min: 0,
    max: 0.9,
    tune: [0, 0.05, 0.2],
  },
  seeds: {
    type: 'integer',
    label: 'Instances stored at the start',
    help: 'This many instances, chosen by chance, each start a box.',
    default: 25,
    min: 1,
    tune: [3, 25, 100],
  },
  ...weighting,
  weighting: { ...weighting.weighting, label: 'Feature weights at the start' },
  ...boxSettings,
} as const satisfies SettingDeclarations

export const bngeSettings = {
  ...weighting,
  weighting: { ...weighting.weighting, default: 'info-gain' },
  partners: {
    type: 'integer',
    label: 'Partners to try',
    help: 'A box tries to merge with this many of the nearest boxes of its class before it gives up.',
    default: 5,
    min: 1,
    max: 1000,
    tune: [1, 5, 20],
  },
  ...boxSettings,
} as const satisfies SettingDeclarations

export const riseSettings = {
  acceptance: {
    type: 'choice',
    label: 'Widen a rule',
    help: 'Asking for a gain keeps RISE close to the instances, with many more rules.',
    default: 'no-loss',
    options: [
      { value: 'no-loss', label: 'Unless accuracy falls' },
      { value: 'gain', label: 'Only if accuracy rises' },
    ],
    tune: ['no-loss', 'gain'],
  },
  leaveOut: {
    type: 'choice',
    label: 'A rule gets no credit for',
    help: 'RISE judges its rules on the training data. Credit for their own instances makes them grow too wide.',
    default: 'sources',
    options: [
      { value: 'sources', label: 'Any instance that it was made from' },
      { value: 'seed', label: 'The instance that it began as' },
      { value: 'lone-seed', label: 'That instance, until it covers others' },
    ],
    rare: true,
  },
  ties: {
    type: 'choice',
    label: 'Equally near rules, while learning',
    help: 'A rule that widens may become less accurate than its rivals. The published shortcut overlooks what that costs.',
    default: 'evidence',
    options: [
      { value: 'evidence', label: 'The most accurate decides' },
      { value: 'holder', label: 'A rule keeps its wins, as published' },
    ],
    formerly: { before, value: 'holder' },
    rare: true,
  },
  cycles: {
    type: 'integer',
    label: 'Most cycles',
    help: 'Each cycle tries to widen every rule once. With 0 the instances themselves are the rules.',
    default: 100,
    min: 0,
    tune: [0, 1, 100],
    rare: true,
  },
  ...valueSettings,
  missingNumbers: {
    type: 'choice',
    label: 'A missing number',
    help: 'If it matches any number, a rule that was made from a gap in the data draws items of every class.',
    default: 'different',
    options: [
      { value: 'different', label: 'Differs from every number' },
      { value: 'matching', label: 'Matches any number, as published' },
    ],
    formerly: { before, value: 'matching' },
    rare: true,
  },
} as const satisfies SettingDeclarations
