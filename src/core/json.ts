// Reads JSON files, with messages that say where one is wrong.
import english from 'zod/v4/locales/en.js'
import type * as z from 'zod/mini'
import { InputError, messageOf } from './errors'
import { checkNesting } from './limits'

export function parseJson(content: string, file: string): unknown {
  checkNesting(content, { file })
  try {
    return JSON.parse(content)
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error))?.[1]
    const line = position && content.slice(0, Number(position)).split('\n').length
    throw new InputError(`this is not JSON: ${messageOf(error).replace(/\s+/g, ' ')}`, {
      file,
      line: line || undefined,
    })
  }
}

export function checkedBy<Value>(
  schema: z.ZodMiniType<Value>,
  given: unknown,
  file: string,
): Value {
  const parsed = schema.safeParse(given, { error: english().localeError })
  if (parsed.success) return parsed.data
  const [{ path: steps, message }] = parsed.error.issues
  const place = steps.map((step) =>
    typeof step === 'number' ? ` ${step + 1}` : `, "${String(step)}"`,
  )
  const where = place.length > 0 ? `at ${place.join('').slice(2)}: ` : ''
  throw new InputError(`${where}${message.replace('Invalid input: ', '')}.`, { file })
}
