import * as z from 'zod'
import type { OutcomeKind, SettingValue } from '../../sdk'
import type { FeatureOutline } from '../../sdk/formula/propose'
import { TREATMENTS, type ChosenRoles, type Roles, type Row } from '../data/sheet'
import type { FirstRows, SentencePage, SheetSummary, SourcePreview } from '../formats/read/preview'
import { FORMAT_IDS } from '../formats/reading'
import type { NumberSummary } from '../profile/numbers'
import type { DatasetProfile, FormSummary } from '../profile/profile'
import type { NearDuplicates } from '../recipes/merging'
import type { Pipeline } from '../recipes/pipeline'
import { readingSchema, type Recipe } from '../recipes/recipe'
import type { Alignment } from '../text/alignment'
import type { ChosenFile } from './bridge'
import { call, id, name, paging, type Infer, type Shape } from './call'

export interface TestFileOverview {
  readonly id: number
  readonly name: string
  readonly rows: number
}

export interface DatasetOverview extends SheetSummary {
  readonly id: number
  readonly name: string
  /** Whose data it is, and under what licence. */
  readonly credit?: string
  readonly roles: Roles
  /** The ignored columns that would have been features, if they did not leak or mislead. */
  readonly leftOut: readonly string[]
  /** The class, or the column that a recipe made it from. */
  readonly predicts: string
  /** The dataset's recipe, with every option that was guessed filled in. */
  readonly recipe?: Recipe
  readonly testFiles: readonly TestFileOverview[]
  readonly isCorpus: boolean
  /** How many documents the rows come from, where the source tells them apart. */
  readonly documents: number
  /** What rows must share to stay in one fold by default: a word, lemma, sentence or document. */
  readonly together: readonly string[]
  /** Whether the recipe has steps that each job must fit anew. */
  readonly learnsSteps: boolean
  /** The outcomes that it can be learned as, its own first. */
  readonly outcomes: readonly OutcomeKind[]
  /** Whether each class is a whole form, with no features made for a classifier. */
  readonly hasWholeForms: boolean
}

export interface DatasetDetails {
  /** The classes, the commonest first. */
  readonly classes: readonly { readonly name: string; readonly count: number }[]
  /** In place of classes, where a number is predicted. */
  readonly numbers?: NumberSummary
  /** Where forms are predicted. `classes` then has only the commonest changes, if any. */
  readonly forms?: FormSummary
  readonly nearDuplicates: readonly NearDuplicates[]
  readonly warnings: readonly string[]
}

export const fileToRead = z.object({
  ticket: z.string(),
  /** What the user has chosen of how the file is read. The rest is guessed. */
  reading: readingSchema,
})
export type FileToRead = Infer<typeof fileToRead>
export type NamedFile = FileToRead & ChosenFile

export const typedOrFile = z.union([z.string(), fileToRead])

export const pipeline = z.object({
  file: fileToRead,
  others: z.record(z.string(), fileToRead),
  // Each step checks its own options.
  steps: z.array(
    z.strictObject({ step: z.string(), options: z.record(z.string(), z.custom<SettingValue>()) }),
  ),
  roles: z.strictObject({
    class: z.string().optional(),
    ignored: z.array(z.string()).optional(),
    weight: z.string().optional(),
    used: z.array(z.string()).optional(),
    treat: z.enum(TREATMENTS).optional(),
  } satisfies Shape<Omit<ChosenRoles, 'copies' | 'preferred'>>),
} satisfies Shape<Pipeline<FileToRead>>)

export const exportChoice = z.object({
  format: z.enum(FORMAT_IDS),
  /** The losses that the user has been shown. If the file would lose more, nothing is saved. */
  seen: z.array(z.string()),
})
export type ExportChoice = Infer<typeof exportChoice>

const importFrom = z.enum(['files', 'folder', 'clipboard'])
export type ImportFrom = Infer<typeof importFrom>

export const dataset = z.object({ datasetId: id })

export const data = {
  /** Asks the user for files or a folder, or takes the clipboard's text. */
  choose: call(z.object({ from: importFrom })).gives<ChosenFile | undefined>(),
  /** The sources of the project's datasets. */
  imported: call().gives<readonly NamedFile[]>(),
  /** With `datasetId`, the file is read as a test file for that dataset. */
  preview: call(fileToRead.extend({ datasetId: id.optional() })).gives<SourcePreview>(),
  /** To show until `preview` has answered. Nothing for a small file, or one that cannot be read in part. */
  firstRows: call(fileToRead).gives<FirstRows | undefined>(),
  /**
   * Gives the dataset's id. If no project is open, one is made in the default folder. With
   * `copyOf`, it takes over that dataset's test files and credit.
   */
  importDataset: call(pipeline.extend({ copyOf: id.optional() })).gives<number>(),
  importTestFile: call(fileToRead.extend(dataset.shape)).gives<number>(),
  /** How the dataset was made, from the sources that the project holds. */
  pipeline: call(dataset).gives<Pipeline<NamedFile>>(),
  /** Makes the dataset and its test files afresh. Studies keep their own rows and roles. */
  revise: call(dataset.extend({ pipeline })),
  rename: call(dataset.extend({ name })),
  /** Of a corpus. The paging counts sentences. */
  sentences: call(dataset.extend(paging)).gives<SentencePage>(),
  details: call(dataset).gives<DatasetDetails>(),
  /** The columns as a formula takes them. */
  outlines: call(dataset).gives<readonly FeatureOutline[]>(),
  /** A column's commonest values, to pick one from. */
  values: call(dataset.extend({ column: z.string() })).gives<readonly string[]>(),
  rows: call(dataset.extend(paging)).gives<readonly Row[]>(),
  /** Of the same rows, in a lexicon that jobs align. Null for a word that cannot be aligned. */
  alignments: call(dataset.extend(paging)).gives<readonly (Alignment | null)[]>(),
  /** Gives what the file would lose, if that stops the export, and otherwise an empty list. */
  export: call(dataset.extend(exportChoice.shape)).gives<readonly string[]>(),
  delete: call(dataset),
  /** The studies that were tested on the file keep their own rows. */
  deleteTestFile: call(z.object({ testFileId: id })),
}

export const profile = {
  /** With `testFileId`, the profile says what that file shares with the dataset. */
  ofDataset: call(dataset.extend({ testFileId: id.optional() })).gives<DatasetProfile>(),
}
