import type { DatasetOverview } from './data'
import type { ModelOverview } from './models'
import type { StudyOverview } from './studies'
import type { TextOverview } from './texts'
import type { WugOverview } from './wug'

export interface ProjectContents {
  readonly datasets: readonly DatasetOverview[]
  readonly studies: readonly StudyOverview[]
  readonly models: readonly ModelOverview[]
  readonly texts: readonly TextOverview[]
  readonly wugTests: readonly WugOverview[]
  /** The name of what `undoDelete` would bring back. */
  readonly lastDeleted?: string
  /** If that is a dataset: what has become of all that depends on it, in sentences. */
  readonly consequences?: string
}

export interface ProjectName {
  readonly name: string
  readonly file: string
}

export type ProjectOverview = ProjectName & ProjectContents

export interface ExampleCard {
  readonly id: string
  readonly title: string
  readonly question: string
}

/** What the first screen offers. */
export interface Welcome {
  readonly examples: readonly ExampleCard[]
  readonly recent: readonly ProjectName[]
}

export interface ProjectApi {
  welcome(): Welcome
  create(): void
  open(): void
  /** Only a file on the recent list is opened. */
  openRecent(input: { file: string }): void
  openExample(input: { id: string }): void
  showInFolder(): void
  /** A page of docs/, without its extension. By default it is the front page. */
  showManual(input: { page?: string }): void
  undoDelete(): void
}
