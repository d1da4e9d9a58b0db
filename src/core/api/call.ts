// How a call from the window is declared, and the schemas that every domain uses.
import * as z from 'zod'
import type { Paging } from '../data/sheet'

const MOST_ROWS_IN_A_PAGE = 500

/** What a schema lets through, read-only at every depth. */
export type Infer<Schema> = Frozen<z.output<Schema>>
type Frozen<Value> = Value extends object
  ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
  : Value

/** A schema for each field of a type, so that no optional field is forgotten and silently dropped. */
export type Shape<Type> = { [Key in keyof Type]-?: z.core.$ZodType<Type[Key]> }

export interface Call<Input = unknown, Output = unknown> {
  /** No message reaches the call's handler unless it fits. */
  readonly input: z.ZodType<Input>
  /** States the type of the call's answer. */
  gives<Answer>(): Call<Input, Answer>
  /** Never set: it only carries the type of the answer. */
  readonly output?: Output
}

/** Declares a call, as in `call(z.object({ studyId: id })).gives<Dashboard>()`. */
export function call(): Call<undefined, void>
export function call<Schema extends z.ZodType>(input: Schema): Call<Infer<Schema>, void>
export function call(input: z.ZodType = z.undefined()): Call {
  return { input, gives: () => call(input) as Call<unknown, never> }
}

export const id = z.int().positive()
/** What the user calls a dataset, a study or a model. */
export const name = z.string().trim().min(1)
/** A place in a list, from 0. */
export const position = z.int().nonnegative()
export const paging = {
  start: position,
  count: z.int().positive().max(MOST_ROWS_IN_A_PAGE),
} satisfies Shape<Paging>
