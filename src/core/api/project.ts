import * as z from 'zod'
import type { StudyOverview } from '../studies/results'
import { call } from './call'
import type { DatasetOverview } from './data'
import type { ModelOverview } from './models'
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
  /** If `lastDeleted` is a dataset or a text: what has become of all that depends on it, in sentences. */
  readonly consequences?: string
  /** Whether the disk is full, or nearly so while something waits to be erased. */
  readonly isDiskFull?: boolean
}

export interface ProjectName {
  readonly name: string
  readonly file: string
}

export type ProjectOverview = ProjectName &
  ProjectContents & {
    /** The file that the open project was saved in until another program changed that. */
    readonly movedFrom?: string
  }

export interface ExampleCard {
  readonly id: string
  /** The field of those whom it is for. */
  readonly audience: string
  readonly title: string
  readonly question: string
}

/** What an example ends with. */
export interface ToTry {
  readonly exampleId: string
  readonly questions: readonly string[]
  /** The id of the example plugin that one of the questions needs. */
  readonly plugin?: string
}

/** What the first screen offers. */
export interface Welcome {
  readonly examples: readonly ExampleCard[]
  readonly recent: readonly ProjectName[]
}

export interface BackedUpProject extends ProjectName {
  /** The backups, the latest first. A time is in milliseconds since 1970. */
  readonly backups: readonly {
    readonly id: string
    readonly time: number
    readonly bytes: number
  }[]
}

/** A project that cannot be opened, but may be recovered if it `isDamaged`, or restored. */
export interface Refusal {
  readonly message: string
  readonly isDamaged: boolean
  readonly project: BackedUpProject
}

export interface Recovered {
  /** The new project, with all that was sound. */
  readonly file: string
  /** What could not be recovered, each as a sentence without its full stop. */
  readonly losses: readonly string[]
  /** What else the user should know. */
  readonly notes: readonly string[]
}

const MANUAL_PAGE = /^((learners|guides)\/)?[a-z0-9-]+(#[a-z0-9-]+)?$/

export const project = {
  welcome: call().gives<Welcome>(),
  create: call(),
  open: call(),
  /** Only a file on the recent list is opened. */
  openRecent: call(z.object({ file: z.string() })),
  openExample: call(z.object({ id: z.string() })),
  /** For a dataset that came from an example, which its credit tells. */
  toTry: call(z.object({ credit: z.string() })).gives<ToTry | undefined>(),
  /** Answers with a `plugin-offer` event for the plugin of that example. */
  offerExamplePlugin: call(z.object({ id: z.string() })),
  showInFolder: call(),
  /** Shows a page of docs/, such as `app` or `app#drafts`. By default it is the front page. */
  showManual: call(z.object({ page: z.string().regex(MANUAL_PAGE).optional() })),
  undoDelete: call(),
  /** Frees the room of all that has been deleted, without waiting for the project to be closed. */
  eraseDeleted: call(),
  /** Opens a copy of a backup as a new project. */
  restore: call(z.object({ id: z.string() })),
  /** Opens what is sound of the project in the last `Refusal` as a new project. */
  recover: call().gives<Recovered>(),
}
