import * as z from 'zod'
import type { View } from '../../sdk'
import type { FormatId } from '../formats/formats'
import type { SourcePreview } from '../formats/read/preview'
import type { Placed, Slip, TextSurvey } from '../tagging/checking'
import type { TextPage } from '../tagging/page'
import type { Correction } from '../tagging/texts'
import { call, id, paging, position } from './call'
import { exportChoice, fileToRead, typedOrFile } from './data'

/** A text that the user tags with a model's help. */
export interface TextOverview {
  readonly id: number
  readonly name: string
  readonly format: FormatId
  /** The column that takes the text's tags. */
  readonly column: string
  readonly tokens: number
  /** For how many of them the user has set or confirmed something. */
  readonly corrections: number
  /** The further models that fill it in, a column each. */
  readonly otherModels: readonly number[]
}

const tag = z
  .string()
  .trim()
  .normalize()
  .regex(/^\P{Cc}*$/u, 'a tag cannot hold a tab or line break')
const columns = z.array(z.string().min(1))
const corrections = z.array(
  z.object({ row: position, column: z.string().min(1).optional(), tag: tag.optional() }),
)

const text = z.object({ textId: id })
const withModel = text.extend({ modelId: id })

export const texts = {
  /** Takes typed sentences, a file or, without either, the model's corpus. Gives the text's id. */
  add: call(z.object({ modelId: id, given: typedOrFile.optional() })).gives<number>(),
  /** A file as the model would read it. */
  preview: call(z.object({ modelId: id, file: fileToRead })).gives<SourcePreview>(),
  /** With `trial`, as if those corrections were made. */
  page: call(withModel.extend({ ...paging, trial: corrections.optional() })).gives<TextPage>(),
  /** The first word after this row that lacks a settled tag in one of these columns. */
  nextUnsettled: call(text.extend({ after: z.int().min(-1), columns })).gives<Placed | undefined>(),
  /** With `like`, also the like words that agree in those columns. Gives what would undo it. */
  correct: call(text.extend({ corrections, like: columns.optional() })).gives<Correction[]>(),
  /** `model` is a position among the text's models. */
  explain: call(withModel.extend({ row: position, model: position.optional() })).gives<
    readonly View[]
  >(),
  /** What can be typed in each column. */
  completions: call(withModel).gives<Record<string, readonly string[]>>(),
  survey: call(withModel).gives<TextSurvey>(),
  /** Gives nothing if it is cancelled. */
  slips: call(withModel).gives<readonly Slip[] | undefined>(),
  /** Chooses the further models. */
  fillWith: call(withModel.extend({ otherModels: z.array(id) })),
  /** Trains on the model's corpus and the settled tags. Gives the new model's id, unless cancelled. */
  retrain: call(withModel).gives<number | undefined>(),
  /** Gives what the file would lose, if that stops the export, and otherwise an empty list. */
  export: call(withModel.extend(exportChoice.shape)).gives<readonly string[]>(),
  /** Puts a sentence on the clipboard as an interlinear example, and tells the user so. */
  copyExample: call(
    z.object({
      format: z.enum(['word', 'latex']),
      words: z
        .array(
          z.object({
            word: z.string(),
            morphs: z.string().optional(),
            glosses: z.string().optional(),
          }),
        )
        .min(1),
      translation: z.string().optional(),
      source: z.string().optional(),
    }),
  ),
  delete: call(text),
}
