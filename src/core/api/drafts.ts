// A stored draft may come from a stranger, so it reaches its form only in the shape that the form gave it.
import * as z from 'zod'
import { parseJson } from '../json'
import type { VariationsRequest } from '../studies/design'
import { formKey, SUBJECTS, type Form, type FormKind } from './bridge'
import { call, id, type Infer, type Shape } from './call'
import { fileToRead, pipeline } from './data'
import { chosenLearner, rule, ruleList } from './models'
import { taggingRequest } from './studies'
import { responseFilter } from './wug'

const { reading } = fileToRead.shape
const { steps, roles } = pipeline.shape
const chosenFile = z.object({ ticket: z.uuid(), name: z.string() })
const namedFile = chosenFile.extend({ reading })
const given = z.union([z.string(), namedFile])
const plain = z.union([z.string(), z.number(), z.boolean()])

const typedNumber = z.union([z.number(), z.literal('')])
/** What a field for a number holds. It is the empty string while nothing is typed there. */
export type TypedNumber = Infer<typeof typedNumber>

const entry = chosenLearner.extend({
  tune: z.record(z.string(), z.array(z.union([z.number(), z.string()]))).optional(),
  sweep: z.record(z.string(), z.array(plain)),
})
/** A learner in the study form, with its settings and the values to tune or sweep. */
export type DraftEntry = Infer<typeof entry>

const unfinishedRule = z.object({
  /** The rule of the list that this one is to replace, unless it is new. */
  original: rule.optional(),
  rule,
  /** The rule's place in the list, from 1. */
  number: typedNumber,
})
/** A rule whose form was closed before it was put in the list. */
export type UnfinishedRule = Infer<typeof unfinishedRule>

const dataset = { reading, others: z.record(z.string(), namedFile), steps, roles }
const study = {
  name: z.string(),
  /** The question that the study was set up for, in words. */
  question: z.string().optional(),
  entries: z.array(entry),
  testing: z.record(z.string(), plain.optional()),
  tagging: taggingRequest,
  // Looser than a study's own, since the form holds what is yet to be put right.
  variations: z.object({
    learningCurve: z.array(z.number()).optional(),
    ablation: z.boolean().optional(),
    permutation: z.boolean().optional(),
    groups: z.array(z.object({ name: z.string(), features: z.array(z.string()) })).optional(),
  } satisfies Shape<VariationsRequest>),
  otherIds: z.array(id),
}

const FIELDS = {
  import: dataset,
  'test-file': { reading },
  revision: dataset,
  roles: dataset,
  study,
  /** More learners for a study that exists. */
  addition: study,
  training: {
    learnerId: z.string().optional(),
    settings: chosenLearner.shape.settings,
    tagging: taggingRequest,
    name: z.string(),
    seed: typedNumber,
  },
  wug: {
    hasResponses: z.boolean(),
    words: given,
    responses: namedFile.optional(),
    /** What the user has said of the responses' columns. The rest is guessed. */
    choices: z.record(z.string(), z.union([z.string(), z.boolean()])),
    by: z.array(z.string()),
    filters: z.array(responseFilter),
    scores: z.array(z.string()),
    /** The test that is being edited. */
    replaces: id.optional(),
    learners: z.array(chosenLearner).optional(),
    seed: typedNumber,
  },
  rules: { list: ruleList.optional(), unfinished: z.array(unfinishedRule) },
  text: { given },
} satisfies Record<FormKind, z.ZodRawShape>

type Values<Schemas> = { readonly [Name in keyof Schemas]: Infer<Schemas[Name]> }
/** The fields of each form that keeps a draft. */
export type Forms = { readonly [Kind in FormKind]: Values<(typeof FIELDS)[Kind]> }

const form = z
  .object({
    kind: z.enum(Object.keys(SUBJECTS) as FormKind[]),
    id: id.optional(),
    file: chosenFile.optional(),
  } satisfies Shape<Form>)
  .refine(({ kind, id }) => (SUBJECTS[kind] === undefined) === (id === undefined))
  .refine(({ kind, file }) => ['import', 'test-file'].includes(kind) === (file !== undefined))

const draft = z.object({
  form,
  /** Only the fields that the user has changed. */
  fields: z.record(z.string(), z.unknown()),
})
export type Draft = Infer<typeof draft>

const inProject = z.object({
  /** The open project's file, lest a late call reach the next one. None for a draft begun without a project. */
  project: z.string().optional(),
})

export const drafts = {
  /** The drafts, without any field of the wrong shape. The files that they name have tickets again. */
  list: call(inProject).gives<readonly Draft[]>(),
  /** Saves a draft with a copy of each file that it names. Without fields, erases it. */
  keep: call(inProject.extend(draft.partial({ fields: true }).shape)),
}

/** Reads a stored draft, without any field of the wrong shape. Nothing if it is no draft of its form. */
export function checkedDraft({
  key,
  content,
}: {
  key: string
  content: string
}): Draft | undefined {
  try {
    const { form, fields } = draft.parse(parseJson(content, key))
    if (formKey(form) !== key) return undefined
    const sound = Object.entries<z.core.$ZodType>(FIELDS[form.kind]).flatMap(([name, schema]) => {
      const { success, data } = z.safeParse(schema, fields[name])
      return success && data !== undefined ? [[name, data]] : []
    })
    return { form, fields: Object.fromEntries(sound) }
  } catch {
    return undefined
  }
}
