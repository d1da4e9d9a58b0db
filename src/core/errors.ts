export interface Place {
  readonly file: string
  readonly line?: number
}

/** A fault in what the user gave. Its message names the place and the cause, and is shown as it is. */
export class InputError extends Error {
  constructor(cause: string, place?: Place) {
    super(place ? located(cause, place) : cause)
  }
}

/** Puts the file and line before a message. */
export function located(message: string, { file, line }: Place): string {
  return line === undefined ? `${file}: ${message}` : `${file}, line ${line}: ${message}`
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
