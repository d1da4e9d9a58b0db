import * as z from 'zod/mini'
import type { Manifest, Settings } from '../../sdk'

const id = z.string().check(z.regex(/^[a-z][a-z0-9-]{0,63}$/))
const filled = z.string().check(z.regex(/\S/))
const options = z.array(z.object({ value: z.string(), label: z.string() }))
const bounds = { min: z.optional(z.number()), max: z.optional(z.number()) }
const formerly = z.object({
  before: filled,
  value: z.union([z.number(), z.string(), z.boolean()]),
})
const described = {
  label: z.string(),
  help: z.string(),
  rare: z.optional(z.boolean()),
  sharesWork: z.optional(z.boolean()),
  when: z.optional(z.record(z.string(), z.array(z.string()))),
  formerly: z.optional(formerly),
}

const kind = z.enum(['classifier', 'tagger'])
/** Their values are checked against the learner's declarations when they are used. */
const settings = z.record(z.string(), z.any()) as z.ZodMiniType<Settings>
const chosenLearner = z.object({ id, settings })

const setting = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['integer', 'number']),
    ...described,
    ...bounds,
    default: z.number(),
    tune: z.optional(z.array(z.number())),
  }),
  z.object({
    type: z.literal('choice'),
    ...described,
    options,
    default: z.string(),
    tune: z.optional(z.array(z.string())),
  }),
  z.object({ type: z.literal('switch'), ...described, default: z.boolean() }),
  z.object({ type: z.literal('text'), ...described, default: z.string() }),
  z.object({ type: z.literal('formula'), ...described }),
  z.object({ type: z.literal('choices'), ...described, options, default: z.array(z.string()) }),
  z.object({
    type: z.literal('combinations'),
    ...described,
    options,
    default: z.array(z.array(z.string())),
  }),
  z.object({ type: z.literal('learner'), ...described, kind, default: chosenLearner }),
  z.object({ type: z.literal('learners'), ...described, kind, default: z.array(chosenLearner) }),
  z.object({ type: z.literal('feature-choices'), ...described, options }),
  z.object({ type: z.literal('feature-numbers'), ...described, ...bounds }),
  z.object({ type: z.literal('feature-matrices'), ...described }),
  z.object({ type: z.literal('feature-list'), ...described }),
])

const amount = z.number().check(z.gte(0))
const cost = z.object({
  seconds: amount,
  rows: z.optional(amount),
  features: z.optional(amount),
  classes: z.optional(amount),
  values: z.optional(amount),
  cells: z.optional(z.number()),
  settings: z.optional(z.record(z.string(), z.union([z.number(), z.record(z.string(), amount)]))),
})
const costs = z.object({
  training: cost,
  predicting: cost,
  inner: z.optional(z.record(z.string(), amount)),
  fastLeaveOneOut: z.optional(z.boolean()),
  slowLeaveOneOut: z.optional(
    z.object({
      numbers: z.optional(z.boolean()),
      settings: z.optional(z.record(z.string(), z.union([z.number(), z.string(), z.boolean()]))),
    }),
  ),
})

const outcome = z.enum(['class', 'number', 'form'])
const dataKind = z.enum(['factors', 'measurements', 'patterns', 'forms', 'tags'])
const forOutcome = z.object({
  name: z.optional(filled),
  summary: z.optional(z.string()),
  settings: z.optional(z.record(z.string(), setting)),
})

const learner = z
  .object({
    id,
    name: filled,
    kind,
    outcomes: z.optional(z.array(outcome).check(z.minLength(1))),
    byOutcome: z.optional(z.partialRecord(outcome, forOutcome)),
    defaultClass: z.optional(z.array(filled)),
    fills: z.optional(z.array(filled)),
    proposedAs: z.optional(z.enum(['learner', 'baseline'])),
    summary: z.string(),
    whenToChoose: z.optional(z.string()),
    ranks: z.optional(z.partialRecord(dataKind, z.number().check(z.gte(1)))),
    citation: z.optional(z.string()),
    sizeUnit: z.string(),
    capabilities: z.object({
      numericFeatures: z.boolean(),
      missingValues: z.boolean(),
      instanceWeights: z.boolean(),
      lexicon: z.optional(z.boolean()),
      adapts: z.optional(z.boolean()),
      morphLexicon: z.optional(z.boolean()),
      calibrated: z.optional(z.boolean()),
      twoClasses: z.optional(z.boolean()),
      examples: z.optional(z.boolean()),
      neighbours: z.optional(z.boolean()),
    }),
    settings: z.record(z.string(), setting),
    presets: z.optional(z.array(z.object({ id, label: z.string(), help: z.string(), settings }))),
    costs: z.optional(costs),
  })
  .check(
    z.refine(
      ({ kind, outcomes = ['class'] }) =>
        new Set(outcomes).size === outcomes.length &&
        !(kind === 'tagger' && outcomes.includes('number')),
      { path: ['outcomes'] },
    ),
    // What is different for an outcome may redeclare a setting, but not add one.
    z.refine(
      ({ settings: own, byOutcome = {} }) =>
        Object.values(byOutcome)
          .flatMap((one) => Object.entries(one.settings ?? {}))
          .every(([key, { type }]) => own[key]?.type === type),
      { path: ['byOutcome'] },
    ),
  )

export const manifestSchema: z.ZodMiniType<Manifest> = z.object({
  id,
  name: filled,
  version: filled,
  contract: z.int(),
  authors: z.array(z.string()),
  licence: z.string(),
  citation: z.string(),
  learners: z.array(learner),
})
