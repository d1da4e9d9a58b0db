import * as z from 'zod'
import type { View } from '../../sdk'
import type { FormatId } from '../formats/formats'
import type { TextPage } from '../tagging/texts'
import { call, id, paging, position, type Infer } from './call'
import { exportChoice, typedOrFile } from './data'

/** A text that the user tags with a model's help. */
export interface TextOverview {
  readonly id: number
  readonly name: string
  readonly format: FormatId
  /** The column that takes the text's tags. */
  readonly column: string
  readonly tokens: number
  /** How many tags the user has set or confirmed. */
  readonly corrections: number
}

const tag = z
  .string()
  .trim()
  .normalize()
  .min(1)
  .regex(/^\P{Cc}*$/u, 'a tag cannot hold a tab or line break')
const correction = z.object({ row: position, tag: tag.optional() })
/** The tag that the user gives a token. Without a tag, the token's correction is taken back. */
export type Correction = Infer<typeof correction>

const text = z.object({ textId: id })
const withModel = text.extend({ modelId: id })

export const texts = {
  /** Takes typed sentences, a file or, without either, the model's corpus. Gives the text's id. */
  add: call(z.object({ modelId: id, given: typedOrFile.optional() })).gives<number>(),
  page: call(withModel.extend(paging)).gives<TextPage>(),
  /** The position of the first sentence after this one that has a word without a settled tag. */
  nextUnsettled: call(text.extend({ after: z.int().min(-1) })).gives<number | undefined>(),
  correct: call(text.extend({ corrections: z.array(correction) })),
  explain: call(withModel.extend({ row: position })).gives<readonly View[]>(),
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
