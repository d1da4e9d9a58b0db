import { InputError } from '../errors'

/** A JavaScript string holds little more than this. */
export const MOST_BYTES = 500_000_000

export function checkSize(bytes: number, file: string): void {
  if (bytes <= MOST_BYTES) return
  const limit = `${MOST_BYTES / 1e6} MB`
  throw new InputError(`it holds more than ${limit}, which is the most that Kindred reads.`, {
    file,
  })
}
