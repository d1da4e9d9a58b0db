// What `kindred run` writes.
import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, messageOf } from '../core/errors'
import { foldsCsv, longPredictionsTsv } from '../core/studies/long-tables'
import type { StudyOutcome } from '../core/studies/outcome'
import { writeFile } from '../runner/files'
import { checkNotAnInput } from './outputs'

/** A file too large to hold at once comes in pieces. */
type Content = string | Uint8Array | Generator<string>

const FILES: Readonly<Record<string, (outcome: StudyOutcome) => Content | Promise<Content>>> = {
  'folds.csv': foldsCsv,
  'predictions.tsv': longPredictionsTsv,
}

/** Finds out before the jobs run whether their results can be kept. */
export function prepareResultsFolder(folder: string, inputs: readonly string[]): void {
  for (const name of Object.keys(FILES)) checkNotAnInput(join(folder, name), ...inputs)
  try {
    mkdirSync(folder, { recursive: true })
  } catch (error) {
    throw new InputError(`this folder cannot be made: ${messageOf(error)}.`, { file: folder })
  }
}

export async function writeResults(folder: string, outcome: StudyOutcome): Promise<void> {
  for (const [name, contentOf] of Object.entries(FILES)) {
    const file = join(folder, name)
    const content = await contentOf(outcome)
    const isWhole = typeof content === 'string' || content instanceof Uint8Array
    writeFile(file, isWhole ? content : '')
    if (!isWhole) for (const piece of content) appendFileSync(file, piece)
  }
}
