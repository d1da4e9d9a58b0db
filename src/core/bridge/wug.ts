import type { Report } from '../exports/report'
import type { WugDesign } from '../wug/responses'
import type { FileToRead } from './data'
import type { LearnerChoice } from './studies'

export interface WugOverview {
  readonly id: number
  readonly name: string
}

export interface WugTestRequest {
  readonly datasetId: number
  /** People's responses. */
  readonly file: FileToRead
  readonly design: WugDesign
  readonly learners: readonly Pick<LearnerChoice, 'id' | 'settings'>[]
  readonly seed: number
}

export interface WugApi {
  /** Whether the dataset's classes turn back into words, so that people may have written words. */
  spellsWords(input: { datasetId: number }): boolean
  /** Gives the test's id, or nothing if it was cancelled. */
  run(request: WugTestRequest): number | undefined
  report(input: { wugId: number }): Report
  delete(input: { wugId: number }): void
}
