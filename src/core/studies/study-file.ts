// The study file, which `kindred run` and the app read. docs/studies.md describes it.
import * as z from 'zod/mini'
import { TREATMENTS } from '../data/sheet'
import { InputError } from '../errors'
import { storedChoices, FORMAT_IDS } from '../formats/reading'
import { checkedBy, parseJson } from '../json'
import { LIMITS } from '../limits'
import { DEFAULT_SEED, LARGEST_SEED } from '../random'
import { readingSchema } from '../recipes/recipe'
import { COPIES, MISSING_GROUPS } from '../splits/groups'
import { MOST_FOLDS, type SplitPlan } from '../splits/plan'
import { TEST_IDS } from './tests'

export const STUDY_VERSION = 2
export const MOST_DATASETS = LIMITS.datasets.most

const text = z.pipe(
  z.string().check(z.minLength(1)),
  z.transform((given) => given.normalize()),
)
const path = z.string().check(z.minLength(1))
const listOf = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.minLength(1), z.maxLength(LIMITS.listed.most))
/** A name, or a number from 1. */
const column = z.pipe(z.union([text, z.int()]), z.transform(String))

const seed = z._default(z.int().check(z.gte(0), z.lte(LARGEST_SEED)), DEFAULT_SEED)
const missingGroup = z.optional(z.enum(MISSING_GROUPS))
const grouped = {
  seed,
  groupBy: z.optional(column),
  missingGroup,
  groupIsFeature: z.optional(z.boolean()),
  copies: z.optional(z.enum(COPIES)),
}

export const splitSchema: z.ZodMiniType<SplitPlan> = z.pipe(
  z.transform((given: unknown) => (given instanceof Object ? { kind: 'folds', ...given } : given)),
  z.discriminatedUnion('kind', [
    z.strictObject({
      kind: z.literal('folds'),
      folds: z._default(z.int(), 10),
      repeats: z.optional(z.int().check(z.gte(1), z.lte(MOST_FOLDS))),
      ...grouped,
    }),
    z.strictObject({ kind: z.literal('leave-one-out'), ...grouped }),
    z.strictObject({ kind: z.literal('hold-out'), share: z.number(), ...grouped }),
    z.strictObject({
      kind: z.literal('disjoint-parts'),
      parts: z._default(z.int(), 10),
      ...grouped,
    }),
    z.strictObject({
      kind: z.literal('column'),
      column,
      tested: z.optional(column),
      seed,
      missingGroup,
    }),
    z.strictObject({ kind: z.literal('test-file'), seed }),
  ]),
)

export const learnerSchema = z.strictObject({
  id: z.string(),
  settings: z._default(z.record(z.string(), z.unknown()), {}),
  tune: z.optional(
    z.union([z.boolean(), z.record(z.string(), listOf(z.union([z.number(), z.string()])))]),
  ),
  sweep: z.optional(z.record(z.string(), listOf(z.union([z.number(), z.string(), z.boolean()])))),
})

const NO_SHARE = 'give a share above 0 and up to 1, such as 0.25 for 25%'

export const variationsSchema = z.strictObject({
  learningCurve: z.optional(listOf(z.number().check(z.gt(0, NO_SHARE), z.lte(1, NO_SHARE)))),
  ablation: z.optional(z.boolean()),
  permutation: z.optional(z.boolean()),
  groups: z.optional(z.array(z.strictObject({ name: text, features: listOf(text) }))),
})

const comparisonsSchema = z.strictObject({
  test: z.optional(z.enum(TEST_IDS)),
  /** The learner with which each other is compared: its id, or its number from 1. */
  against: z.optional(z.union([z.string(), z.int()])),
})

const source = {
  /** Files and folders that are read as one. */
  file: z.union([path, listOf(path)]),
  format: z.optional(z.enum(FORMAT_IDS)),
  reading: z.optional(readingSchema),
  sha256: z.optional(z.string()),
}
const sourceSchema = z.pipe(
  z.transform((given: unknown) => (typeof given === 'string' ? { file: given } : given)),
  z.strictObject(source),
)

const morphSchema = z.strictObject({
  morph: text,
  shapes: z.array(z.string()),
  gloss: text,
  tag: z.string(),
})

const taggingSchema = z.strictObject({
  closedVocabulary: z.optional(z.boolean()),
  /** A table's path, or the words themselves. */
  dictionary: z.optional(
    z.union([
      path,
      z.strictObject({
        name: text,
        entries: z.array(z.tuple([z.string(), z.array(z.string())])),
        morphs: z.optional(z.array(morphSchema)),
      }),
    ]),
  ),
  start: z.optional(z.strictObject({ name: text, base64: z.string() })),
})

const datasetSchema = z.strictObject({
  name: z.optional(text),
  credit: z.optional(z.string()),
  ...source,
  recipe: z.optional(path),
  /** The sheets that the recipe names. Any other is a path, relative to the recipe. */
  others: z.optional(z.record(z.string(), sourceSchema)),
  class: z.optional(column),
  treat: z.optional(z.enum(TREATMENTS)),
  ignore: z.optional(z.array(column)),
  use: z.optional(z.array(column)),
  weight: z.optional(column),
  test: z.optional(sourceSchema),
  tagging: z.optional(taggingSchema),
  folds: z.optional(path),
})

const studySchema = z.strictObject({
  version: z._default(z.literal([1, STUDY_VERSION]), STUDY_VERSION),
  name: z.optional(text),
  question: z.optional(z.string()),
  /** The versions that it was made with: Kindred's, and each plugin's and its hash by its id. */
  madeWith: z.optional(
    z.strictObject({
      kindred: z.string(),
      plugins: z.record(z.string(), z.string()),
      hashes: z.optional(z.record(z.string(), z.string())),
    }),
  ),
  datasets: z.array(datasetSchema).check(z.minLength(1), z.maxLength(MOST_DATASETS)),
  learners: listOf(learnerSchema),
  split: z.optional(splitSchema),
  tagging: z.optional(taggingSchema),
  variations: z.optional(variationsSchema),
  comparisons: z.optional(comparisonsSchema),
})

export type StudyFile = z.infer<typeof studySchema>
export type ComparisonsEntry = z.infer<typeof comparisonsSchema>
export type DatasetEntry = z.infer<typeof datasetSchema>
export type SourceEntry = z.infer<typeof sourceSchema>

/** Reads a study file, and checks all that can be checked without the data. */
export function parseStudyFile(content: string, file: string): StudyFile {
  const given = parseJson(content, file)
  const { version } = Object(given) as { version?: unknown }
  if (typeof version === 'number' && version > STUDY_VERSION) {
    throw new InputError(
      `this study is from a newer Kindred: its version is ${version}, and this one reads ${STUDY_VERSION}. Update Kindred to run it.`,
      { file },
    )
  }
  return checkedBy(studySchema, given, file)
}

/**
 * A study folder of version 1 relied on the defaults of its day. This spells out those that have
 * since changed, so that an exported folder keeps its numbers.
 * A file that someone wrote has no `madeWith` and no numbers to keep, and gets today's defaults for these.
 */
export function fromVersion1(study: StudyFile): StudyFile {
  if (study.version !== 1 || !study.madeWith) return study
  const datasets = study.datasets.map(withEarlierReadings)
  return { ...study, datasets, split: study.split && splitFromVersion1(study.split) }
}

function withEarlierReadings(entry: DatasetEntry): DatasetEntry {
  const asRead = <Entry extends SourceEntry>(source: Entry): Entry => {
    const choices = storedChoices({ format: source.format, ...source.reading })
    return { ...source, reading: { ...source.reading, ...choices, guessing: '0.1' } }
  }
  const others = Object.entries(entry.others ?? {}).map(([name, other]) => [name, asRead(other)])
  return {
    ...asRead(entry),
    ...(entry.test?.reading && { test: asRead(entry.test) }),
    ...(entry.others && { others: Object.fromEntries(others) }),
  }
}

export function splitFromVersion1(plan: SplitPlan): SplitPlan {
  return plan.kind === 'test-file' || plan.kind === 'column' ? plan : { copies: 'apart', ...plan }
}
