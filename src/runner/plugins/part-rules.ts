// What holds within `context.inParts`, so that a result cannot depend on how the work was cut.
import type { Context } from '../../sdk'
import { inOnePart, type InParts } from '../parts'

/** Different ones, in one job. */
const MOST_NOTES = 200
const MOST_PIECES = 2 ** 31 - 1

export function addNote(notes: Set<string>, message: string): void {
  if (notes.add(message).size > MOST_NOTES)
    throw new Error(`it gave more than ${MOST_NOTES} notes.`)
}

export function refusedInPart(service: keyof Context): Error {
  return new Error(`it used context.${service}() within context.inParts().`)
}

/** The context with an `inParts` that keeps the rules, and leaves the cutting to `cut`. */
export function withParts<Given extends Omit<Context, 'inParts'>>(
  context: Given,
  cut: InParts = inOnePart,
): Given & Context {
  /** Those of the part that is under way, if one is. */
  let notes: Set<string> | undefined
  const inParts: InParts = (count, work) => {
    if (!Number.isInteger(count) || count < 0 || count > MOST_PIECES)
      throw new Error(`it gave ${count} as the count of context.inParts().`)
    if (notes) return inOnePart(count, work)
    const parts = cut(count, (start, end) => {
      try {
        notes = new Set()
        return { output: work(start, end), notes: [...notes] }
      } finally {
        notes = undefined
      }
    })
    for (const note of parts.flatMap((part) => part.notes).sort()) context.note(note)
    return parts.map(({ output }) => output)
  }
  return {
    ...context,
    inParts,
    note: (message: string) => (notes ? addNote(notes, message) : context.note(message)),
    random() {
      if (notes) throw refusedInPart('random')
      return context.random()
    },
    learner(id, settings) {
      if (notes) throw refusedInPart('learner')
      return context.learner(id, settings)
    },
  } as Given & Context
}
