import * as z from 'zod/mini'

export const COPY_NAME = /^copy-[\da-f-]+$/

/** A plugin that was put in its folder by hand has no file with its state. */
export const stateSchema = z.object({
  /** The subfolder whose files are in use. Replacing this one file is what updates a plugin. */
  copy: z.optional(z.string().check(z.regex(COPY_NAME))),
  isDisabled: z.optional(z.boolean()),
  /** The folder that it was installed from, and can be reloaded from. */
  source: z.optional(z.string()),
})
export type PluginState = z.infer<typeof stateSchema>
