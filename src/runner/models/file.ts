// A model file: a signature, the format's number, and then gzipped CBOR. Gzip's checksum shows damage.
import { gunzipSync, gzipSync } from 'node:zlib'
import { decode, encode } from 'cborg/extended'
import * as z from 'zod/mini'
import { InputError, messageOf } from '../../core/errors'
import { storedChoices, type SourceFile } from '../../core/formats/reading'
import { LIMITS, pastLimit, stated } from '../../core/limits'
import type { SavedModel } from '../../core/models/model'
import {
  checkedStep,
  cuttingAsSaved,
  readingSchema,
  RECIPE_VERSIONS,
} from '../../core/recipes/recipe'

export const MODEL_FORMAT = 2
const SIGNATURE = Buffer.from('Kindred model\n')
const HEADER_BYTES = SIGNATURE.length + 2
/** Gzip packs no more bytes than this into one. */
const BEST_PACKING = 1032
/** Higher levels take several times as long for a file that is a little smaller. */
const COMPRESSION = { level: 1 }

export function encodeModel(model: SavedModel): Uint8Array {
  return encodeContent(model)
}

export function decodeModel(file: SourceFile): SavedModel {
  const content = decodeContent(file)
  return formatOf(file) === 1
    ? fromFormat1(checkedModel(renamedFromFormat1(content), file.name))
    : checkedModel(content, file.name)
}

/** Format 1 has other names for two fields. The content may have any shape. */
function renamedFromFormat1(content: unknown): unknown {
  const { preparation, ...model } = Object(content)
  const { origin, ...outline } = Object(preparation?.outline)
  return { ...model, pipeline: { ...preparation, outline: { ...outline, provenance: origin } } }
}

/** Words, and annotation that is a feature or the class, must reach the model as they did in training. */
function fromFormat1(model: SavedModel): SavedModel {
  const { facts } = model
  const { recipe } = model.pipeline
  const pipeline = { ...model.pipeline, ...(recipe && { recipe: cuttingAsSaved(recipe) }) }
  const { underscore, unapproved, tokeniser } = storedChoices({})
  const hasAnnotation = facts.inputs.columns.length > 1
  const reading = {
    ...pipeline.reading,
    underscore,
    tokeniser,
    ...(hasAnnotation && { unapproved }),
  }
  return {
    ...model,
    pipeline: facts.inputs.kind === 'corpus' ? { ...pipeline, reading } : pipeline,
  }
}

export function encodeContent(model: Partial<SavedModel>): Uint8Array {
  const header = Buffer.concat([SIGNATURE], HEADER_BYTES)
  header.writeUInt16BE(MODEL_FORMAT, SIGNATURE.length)
  const content = encode(model)
  const bytes = Buffer.concat([header, gzipSync(content, COMPRESSION)])
  if (content.length > LIMITS.unpackedModel.most || bytes.length > LIMITS.file.most) {
    throw new InputError(
      `This model is too large to save. The most is ${stated(LIMITS.file)}, or ${stated(LIMITS.unpackedModel)} unpacked.`,
    )
  }
  return bytes
}

function formatOf({ name: file, bytes }: SourceFile): number {
  const header = Buffer.concat([bytes], HEADER_BYTES)
  if (!SIGNATURE.equals(header.subarray(0, SIGNATURE.length))) {
    throw new InputError('this is not a Kindred model.', { file })
  }
  return header.readUInt16BE(SIGNATURE.length)
}

export function decodeContent({ name: file, bytes }: SourceFile): unknown {
  const format = formatOf({ name: file, bytes })
  if (format > MODEL_FORMAT) {
    throw new InputError(
      `this model is from a newer Kindred: its format is ${format}, and this one reads up to ${MODEL_FORMAT}. Update Kindred to open it.`,
      { file },
    )
  }
  const packed = bytes.subarray(HEADER_BYTES)
  // Gzip ends in the unpacked size, and unpacking stops there.
  const size = Buffer.concat([bytes.subarray(-4)], 4).readUInt32LE()
  if (size > LIMITS.unpackedModel.most && size <= BEST_PACKING * packed.length) {
    const subject = 'this model is damaged or cut short, or unpacks to'
    throw pastLimit(LIMITS.unpackedModel, subject, { file })
  }
  try {
    const maxOutputLength = Math.min(size, LIMITS.unpackedModel.most)
    return decode(gunzipSync(packed, { maxOutputLength }))
  } catch {
    throw new InputError('this model is damaged or cut short. Export or train it again.', { file })
  }
}

// A vocabulary may have a million values, which one loop checks sooner than a schema for each.
const strings = z.custom<string[]>(
  (list) => Array.isArray(list) && list.every((entry) => typeof entry === 'string'),
)
const integers = z.instanceof(Int32Array)
const settings = z.record(z.string(), z.unknown())
const step = { step: z.string(), options: settings }

const values = z.object({
  name: z.string(),
  type: z.enum(['text', 'numeric']),
  values: strings,
  numbers: z.instanceof(Float64Array),
  declared: z.optional(strings),
})
const sheet = z.object({
  file: z.string(),
  rows: z.int(),
  lines: integers,
  columns: z.array(z.extend(values, { codes: integers })).check(z.minLength(1)),
  sentenceStarts: z.optional(integers),
})
const provenance = z.object({
  answers: strings,
  together: strings,
  learned: z.array(z.object(step)),
  featureTable: z.optional(z.object({ features: strings, segments: strings, values: strings })),
})

const schema = z.object({
  facts: z.object({
    learner: z.string(),
    label: z.string(),
    kind: z.enum(['classifier', 'tagger']),
    plugins: z
      .array(z.object({ id: z.string(), version: z.string(), hash: z.optional(z.string()) }))
      .check(z.minLength(1)),
    settings,
    seed: z.int(),
    trainedOn: z.string(),
    rows: z.int(),
    class: z.string(),
    inputs: z.object({ kind: z.enum(['table', 'corpus']), columns: strings }),
    size: z.number(),
    sizeUnit: z.string(),
    notes: strings,
    fills: z.optional(strings),
    isEdited: z.boolean(),
  }),
  pipeline: z.object({
    reading: readingSchema,
    source: sheet,
    recipe: z.optional(
      z.object({ version: z.literal(RECIPE_VERSIONS), steps: z.array(z.object(step)) }),
    ),
    others: z.record(z.string(), sheet),
    outline: z.extend(sheet, {
      roles: z.object({ class: z.string(), ignored: strings, weight: z.optional(z.string()) }),
      provenance: z.optional(provenance),
    }),
  }),
  steps: z.array(z.object(step)),
  vocabulary: z.array(values),
  classes: values,
  tagging: z.optional(
    z.object({
      dictionary: z.optional(
        z.object({
          name: z.string(),
          entries: z.array(z.tuple([z.string(), strings])),
          morphs: z.optional(
            z.array(
              z.object({ morph: z.string(), shapes: strings, gloss: z.string(), tag: z.string() }),
            ),
          ),
        }),
      ),
      start: z.optional(z.object({ name: z.string(), base64: z.string() })),
    }),
  ),
  learnedAs: z.optional(z.enum(['class', 'number', 'form'])),
  changes: z.optional(strings),
  paradigms: z.optional(
    z.object({
      lemma: z.string(),
      features: strings,
      partsOfSpeech: z
        .array(z.object({ name: z.string(), cells: z.array(strings), lemmas: strings }))
        .check(z.minLength(1)),
    }),
  ),
  fingerprint: z.optional(z.string()),
  origins: z.optional(
    z.object({
      file: z.string(),
      lines: integers,
      documents: z.array(z.object({ start: z.int(), file: z.string() })),
      rows: z.optional(integers),
      text: z.optional(
        z.object({
          values: strings,
          codes: integers,
          unit: z.enum(['letter', 'token', 'word']),
          starts: z.optional(z.instanceof(Uint8Array)),
        }),
      ),
    }),
  ),
  places: z.optional(
    z.object({
      before: strings,
      focus: z.optional(z.string()),
      after: strings,
      padding: z.optional(z.string()),
      bySyllable: z.optional(z.boolean()),
    }),
  ),
  familiarity: z.optional(z.instanceof(Uint8Array)),
})

/** Checks all but what the learner and the steps have learned, whose shape is their own affair. */
function checkedModel(content: unknown, file: string): SavedModel {
  const { error } = schema.safeParse(content)
  if (error) {
    const part = error.issues[0].path.join('.') || 'facts'
    throw new InputError(`this model is damaged: "${part}" is missing or wrong.`, { file })
  }
  const model = content as SavedModel
  try {
    for (const chosen of [...(model.pipeline.recipe?.steps ?? []), ...model.steps])
      checkedStep(chosen)
  } catch (cause) {
    throw new InputError(`this model's recipe cannot be used. ${messageOf(cause)}`, { file })
  }
  return model
}
