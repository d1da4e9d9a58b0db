import * as z from 'zod/mini'
import type { ChosenStep } from '../data/provenance'
import { InputError, messageOf } from '../errors'
import { TIER_KINDS } from '../formats/interlinear'
import { FORMAT_IDS, type Reading } from '../formats/reading'
import { checkNesting, LIMITS, pastLimit } from '../limits'
import { APOSTROPHES } from '../text/spellings'
import { listed } from '../wording'
import { expectedOf } from './options'
import type { Step } from './step'
import { STEPS } from './steps'

export const RECIPE_VERSION = 2
export const RECIPE_VERSIONS = [1, RECIPE_VERSION] as const

/** Stored steps that turn a source's words or sentences into features. It is JSON data. */
export interface Recipe {
  readonly version: (typeof RECIPE_VERSIONS)[number]
  /** How its sources are read, such as the word characters of raw text. */
  readonly reading?: Partial<Reading>
  readonly steps: readonly ChosenStep[]
}

export const readingSchema = z.partial(
  z.strictObject({
    format: z.enum(FORMAT_IDS),
    encoding: z.string(),
    header: z.boolean(),
    delimiter: z.string(),
    quoted: z.boolean(),
    skipLines: z.int().check(z.gte(0)),
    comments: z.boolean(),
    guessing: z.literal('0.1'),
    sheet: z.string(),
    headerRows: z.int().check(z.gte(1), z.lte(100)),
    types: z.record(z.string(), z.enum(['text', 'numeric'])),
    decimalMark: z.enum(['.', ',']),
    missing: z.array(z.string()),
    missingNumbers: z.array(z.string()),
    wordCharacters: z.string(),
    tokeniser: z.enum(['unicode', '0.1']),
    underscore: z.enum(['value', 'missing']),
    repeatedDocuments: z.enum(['together', 'apart']),
    unapproved: z.enum(['value', 'missing']),
    tiers: z.partialRecord(z.enum(TIER_KINDS), z.array(z.string())),
    unreadTiers: z.array(z.string()),
    asTimbl: z.boolean(),
    trailingWeight: z.boolean(),
  } satisfies Record<keyof Reading, unknown>),
)
const anyOptions = z._default(z.record(z.string(), z.unknown()), {})
const recipeSchema = z.strictObject({
  version: z.int(),
  reading: z.optional(readingSchema),
  steps: z.array(z.strictObject({ step: z.string(), options: anyOptions })),
})

/** Reads a recipe file, and checks all that can be checked without the data. */
export function parseRecipe(text: string, file: string): Recipe {
  checkNesting(text, { file })
  try {
    const parsed = recipeSchema.safeParse(JSON.parse(text))
    if (!parsed.success) {
      const [issue] = parsed.error.issues
      const path = [...issue.path, ...(issue.code === 'unrecognized_keys' ? issue.keys : [])]
      throw new Error(`"${path.join('.') || 'steps'}" is missing, unknown or wrong.`)
    }
    const { version } = parsed.data
    if (!RECIPE_VERSIONS.some((known) => known === version)) {
      throw new Error(`it has version ${version}, and this Kindred reads up to ${RECIPE_VERSION}.`)
    }
    const recipe = forAnyFile(parsed.data as Recipe)
    if (recipe.steps.length > LIMITS.steps.most) throw pastLimit(LIMITS.steps, 'it has')
    recipe.steps.forEach(checkedStep)
    if (version > 1) return recipe
    return cuttingAsSaved({ ...recipe, steps: recipe.steps.map(fromVersion1) })
  } catch (error) {
    throw new InputError(`this is not a recipe that can be used: ${messageOf(error)}`, { file })
  }
}

/** An encoding belongs to one file, and would garble the next. */
export function forAnyFile(recipe: Recipe): Recipe {
  if (recipe.reading?.encoding === undefined) return recipe
  const choices = Object.entries(recipe.reading).filter(([key]) => key !== 'encoding')
  return { ...recipe, reading: Object.fromEntries(choices) }
}

/** Version 1 cuts running text as it did, unless it is for another format or for tables alone. */
export function withEarlierTokens(recipe: Recipe): Recipe {
  if (recipe.version > 1) return recipe
  const { reading, steps } = recipe
  const takesCorpus = steps.every(
    (step) => !checkedStep(step).makesInstances || checkedStep(step).suits.includes('corpus'),
  )
  if ((reading?.format ?? 'text') !== 'text' || !takesCorpus) return recipe
  return { ...recipe, reading: { tokeniser: '0.1', ...reading } }
}

/** Version 1 sorted many numbers into ranges unless it was told otherwise, and `cuts` asks for that. */
function fromVersion1(chosen: ChosenStep): ChosenStep {
  if (chosen.step !== 'choose-class' || 'treat' in chosen.options) return chosen
  return { ...chosen, options: { cuts: [], ...chosen.options } }
}

/** A stored recipe whose steps say how they cut words, which those of version 1 did not. */
export function cuttingAsSaved(recipe: Recipe): Recipe {
  return recipe.version === 1 ? { ...recipe, steps: recipe.steps.map(withEarlierCuts) } : recipe
}

export function withEarlierCuts(chosen: ChosenStep): ChosenStep {
  const { step, options } = chosen
  const declared = Object.hasOwn(STEPS, step) ? STEPS[step].options : {}
  const hasApostrophe = [...APOSTROPHES].some((sign) => String(options.words).includes(sign))
  const cutsNothing =
    ('prefixes' in declared && !options.prefixes && !options.suffixes && !hasApostrophe) ||
    options.part === 'before' ||
    options.part === 'after'
  if (!('earlierCuts' in declared) || cutsNothing) return chosen
  return { step, options: { earlierCuts: true, ...options } }
}

/** A stored recipe gives every option. Where it lacks this one, its changes did not have to fit. */
export function fittingAsSaved({ step, options }: ChosenStep): ChosenStep {
  return { step, options: step === 'words' ? { onlyFitting: false, ...options } : options }
}

/** The declaration of a chosen step, once its options are known to be of the right types. */
export function checkedStep({ step: id, options }: ChosenStep): Step {
  if (!Object.hasOwn(STEPS, id)) {
    throw new InputError(`There is no step "${id}". The steps are: ${listed(Object.keys(STEPS))}.`)
  }
  const step = STEPS[id]
  for (const [key, value] of Object.entries(options)) {
    if (!Object.hasOwn(step.options, key)) {
      const known = listed(Object.keys(step.options))
      throw new InputError(`The step "${id}" has no option "${key}". Its options are: ${known}.`)
    }
    const expected = expectedOf(step.options[key], value)
    if (!expected) continue
    const given = JSON.stringify(value ?? null)
    throw new InputError(`The option "${key}" of "${id}" must be ${expected}, not ${given}.`)
  }
  return declarationOf({ step: id, options })
}

/** The declaration of a known step, as its options make it. */
export function declarationOf({ step: id, options }: ChosenStep): Step {
  return { ...STEPS[id], ...STEPS[id].refined?.(options) }
}

/** The references of the other sheets that the caller must supply. */
export function sheetsNeeded(recipe: Recipe): string[] {
  return [...usualReadings(recipe).keys()]
}

/** How the steps would have each of those sheets read. */
export function usualReadings({ steps }: Recipe): Map<string, Partial<Reading>> {
  return new Map(
    steps.flatMap((chosen) =>
      Object.entries(checkedStep(chosen).options).flatMap(([key, option]) =>
        option.type === 'sheet' && chosen.options[key]
          ? [[String(chosen.options[key]), option.reading ?? {}] as const]
          : [],
      ),
    ),
  )
}

/** `words.xlsx#Nouns` names one sheet of a workbook. */
export function sheetReference(file: string, sheet?: string): string {
  return sheet === undefined ? file : `${file}#${sheet}`
}

export function partsOfReference(reference: string): { file: string; sheet?: string } {
  const [, file, sheet] = /^(.+?\.xls[xm])#(.+)$/is.exec(reference) ?? []
  return file ? { file, sheet } : { file: reference }
}
