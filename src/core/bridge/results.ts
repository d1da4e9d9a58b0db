import type { View } from '../../sdk'
import type { RunScore } from '../evaluation/scores'
import type { Paging, Row } from './data'
import type { RunOverview } from './studies'

export interface RunResults extends RunOverview {
  /** Over the finished folds, if there are any. Its `folds` line up with `finishedFolds`. */
  readonly score?: RunScore
  readonly failures: readonly { readonly fold: number; readonly message: string }[]
  readonly notes: readonly string[]
}

export interface StudyResults {
  readonly runs: readonly RunResults[]
  readonly warnings: readonly string[]
}

export interface Confusion {
  readonly gold: string
  readonly predicted: string
  readonly count: number
}

/** An item of a test file that has no class is predicted, but not scored. */
export const OUTCOMES = ['scored', 'correct', 'wrong', 'unscored'] as const
export type Outcome = (typeof OUTCOMES)[number]

/** The items behind a number. */
export interface ItemFilter {
  readonly runId: number
  readonly outcome: Outcome
  readonly fold?: number
  readonly gold?: string
  readonly predicted?: string
}

export interface Item {
  readonly fold: number
  /** Its place among the fold's test rows. */
  readonly position: number
  /** In its file. */
  readonly line: number
  readonly cells: Row
  readonly gold: string | null
  readonly predicted: string
  /** The likeliest class first. */
  readonly distribution: readonly { readonly name: string; readonly probability: number }[]
}

export interface ItemPage {
  /** How many items the filter would give with each outcome. */
  readonly counts: Readonly<Record<Outcome, number>>
  /** The names of the items' cells: every column but the class. */
  readonly columns: readonly string[]
  readonly items: readonly Item[]
}

export const EXPORTS = ['scores', 'predictions'] as const
export type Export = (typeof EXPORTS)[number]

export interface ResultsApi {
  scores(input: { studyId: number }): StudyResults
  confusions(input: { runId: number }): readonly Confusion[]
  items(input: ItemFilter & Paging): ItemPage
  explain(input: { runId: number; fold: number; position: number }): readonly View[]
  viewModel(input: { runId: number; fold: number }): readonly View[]
  /** Asks where to save a CSV file, and writes it. */
  export(input: { studyId: number; what: Export }): void
}
