// What a model remembers of its training data, so that new data is read and prepared as that was.
import type { Column } from '../../sdk'
import { NO_NUMBERS } from '../data/column'
import { classesOf, featuresOf, type Dataset } from '../data/dataset'
import type { Origins } from '../data/origins'
import { isComputedFrom } from '../data/provenance'
import type { Sheet } from '../data/sheet'
import type { Reading } from '../formats/reading'
import { inputColumns } from '../recipes/input-columns'
import type { ReadPipeline } from '../recipes/pipeline'
import { checkedStep, sheetsNeeded, type Recipe } from '../recipes/recipe'

/** What new data must have. */
export interface Inputs {
  readonly kind: 'table' | 'corpus'
  readonly columns: readonly string[]
}

/** A pipeline as a model keeps it: with the columns of its sources, and without their rows. */
export interface SavedPipeline {
  readonly reading: Reading
  /** The training source's columns, without rows or values. */
  readonly source: Sheet
  /** With every guess filled in. */
  readonly recipe?: Recipe
  /** The sheets that the recipe joins to new data, by reference. */
  readonly others: Readonly<Record<string, Sheet>>
  /** The dataset without its rows. Only its features and its class keep their values. */
  readonly outline: Dataset
}

const NO_ROWS = new Int32Array(0)

/** A model is passed around, so this holds no folder's name and nothing of an ignored column. */
export function savedPipelineOf(
  dataset: Dataset,
  { read, recipe, others = {} }: ReadPipeline,
): SavedPipeline {
  const steps = recipe?.steps.filter((step) => !checkedStep(step).trainingOnly) ?? []
  const joined = recipe ? sheetsNeeded({ ...recipe, steps }) : []
  const { roles, provenance } = dataset
  return {
    reading: read.reading,
    source: outlineOf(read.sheet, []),
    recipe,
    others: Object.fromEntries(
      joined.map((reference) => {
        const { file, rows, columns, lines } = others[reference]
        return [reference, { file: withoutFolder(file), rows, columns, lines }]
      }),
    ),
    outline: {
      ...outlineOf(dataset, [...featuresOf(dataset), classesOf(dataset)]),
      roles,
      provenance,
    },
  }
}

export function savedOrigins({ file, documents = [], ...origins }: Origins): Origins {
  const files = documents.flatMap(({ start, file: own }) =>
    own === undefined ? [] : [{ name: '', start, file: withoutFolder(own) }],
  )
  return { ...origins, file: withoutFolder(file), documents: files }
}

export function inputsOf({ source, recipe, outline }: SavedPipeline): Inputs {
  const word = outline.provenance?.spelling?.column ?? []
  const features = featuresOf(outline)
    .map(({ name }) => name)
    .concat(word)
  const { provenance, roles } = outline
  const went = (name: string, into: string): boolean =>
    provenance !== undefined && isComputedFrom(provenance, into, name)
  const isOnlyInClass = (name: string): boolean =>
    went(name, roles.class) && !features.some((feature) => went(name, feature))
  const sources = source.columns.map(({ name }) => name).filter(isOnlyInClass)
  const answers = [roles.class, ...(provenance?.answers ?? []), ...sources]
  return {
    kind: source.sentenceStarts ? 'corpus' : 'table',
    columns: inputColumns(source, recipe?.steps ?? [], { features, answers }),
  }
}

function outlineOf(sheet: Sheet, valued: readonly Column[]): Sheet {
  return {
    file: withoutFolder(sheet.file),
    rows: 0,
    lines: NO_ROWS,
    columns: sheet.columns.map((column) =>
      valued.includes(column)
        ? { ...column, codes: NO_ROWS }
        : { name: column.name, type: column.type, codes: NO_ROWS, values: [], numbers: NO_NUMBERS },
    ),
    ...(sheet.sentenceStarts && { sentenceStarts: Int32Array.of(0) }),
  }
}

function withoutFolder(path: string): string {
  return path.split(/[\\/]/).findLast((part) => part !== '') ?? path
}
