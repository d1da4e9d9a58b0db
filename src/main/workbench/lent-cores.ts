// A busy process hears no message, and shares no memory with main. So main tells it how many cores
// it may borrow by the length of a file, which is there only while a long job wishes for some.
import { rmSync, statSync, writeFileSync } from 'node:fs'

/** Without the file a job keeps to its own core, so no failure here is the user's concern. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}

export function writeLent(file: string, helpers: number): void {
  attempt(() => writeFileSync(file, '+'.repeat(helpers)))
}

export function readLent(file: string): number | undefined {
  return attempt(() => statSync(file).size)
}

export function clearLent(file: string): void {
  attempt(() => rmSync(file))
}
