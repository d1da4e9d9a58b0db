// The shapes that several messages share.
import * as z from 'zod'
import { FORMAT_IDS } from '../core/formats/reading'
import { LARGEST_SEED } from '../core/random'

const MOST_ROWS_IN_A_PAGE = 500

export const nothing = z.undefined()
export const id = z.int().positive()
export const paging = {
  start: z.int().nonnegative(),
  count: z.int().positive().max(MOST_ROWS_IN_A_PAGE),
}

export const reading = z
  .strictObject({
    format: z.enum(FORMAT_IDS),
    encoding: z.string(),
    header: z.boolean(),
    delimiter: z.string().length(1),
    sheet: z.string(),
    trailingWeight: z.boolean(),
  })
  .partial()

export const roles = z.strictObject({
  class: z.string(),
  ignored: z.array(z.string()),
  weight: z.string().optional(),
})

const seed = z.int().min(0).max(LARGEST_SEED)
const groupBy = z.string().optional()

export const splitPlan = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('folds'), seed, groupBy, folds: z.int() }),
  z.strictObject({ kind: z.literal('leave-one-out'), seed, groupBy }),
  z.strictObject({ kind: z.literal('test-file'), seed }),
])

export const learnerChoices = z
  .array(
    z.strictObject({ id: z.string(), settings: z.record(z.string(), z.unknown()).default({}) }),
  )
  .min(1)
