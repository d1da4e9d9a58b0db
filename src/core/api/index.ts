// All that passes between the window and the main process. It is plain data, and holds no path
// that main would open: the window knows a file only by the ticket that main gave it.
import type { RegistryOverview } from '../plugin-versions'
import type { ChosenFile, Screen } from './bridge'
import { data, profile } from './data'
import { drafts } from './drafts'
import { effects } from './effects'
import { models, type ModelProgress, type ModelTask } from './models'
import { plugins, type PluginOffer } from './plugins'
import { project, type BackedUpProject, type ProjectOverview, type Refusal } from './project'
import { recipes } from './recipes'
import { reports } from './reports'
import { items, results } from './results'
import { studies, type StudyProgress } from './studies'
import { texts } from './texts'
import { wug } from './wug'

export type * from './bridge'
export type * from './call'
export type * from './data'
export type * from './drafts'
export type * from './effects'
export type * from './models'
export type * from './plugins'
export type * from './project'
export type * from './recipes'
export type * from './reports'
export type * from './studies'
export type * from './texts'
export type * from './wug'

/** What the window can ask for, by domain. The window imports only its type. */
export const CALLS = {
  ...{ project, data, drafts, profile, recipes, studies, results },
  ...{ reports, models, effects, items, texts, wug, plugins },
}
export type Calls = typeof CALLS

/** What main tells the window unasked. */
export type AppEvent =
  | { readonly kind: 'project'; readonly project?: ProjectOverview }
  | { readonly kind: 'progress'; readonly progress: StudyProgress }
  | { readonly kind: 'model-progress'; readonly task: ModelTask; readonly progress?: ModelProgress }
  /** For the clipboard, by media type. The page writes it, since Electron's versions differ in how main does. */
  | { readonly kind: 'copy'; readonly forms: Record<string, string> }
  | { readonly kind: 'import'; readonly file: ChosenFile }
  | { readonly kind: 'plugins'; readonly overview: RegistryOverview }
  | { readonly kind: 'plugin-offer'; readonly offer: PluginOffer }
  | { readonly kind: 'backups'; readonly projects: readonly BackedUpProject[] }
  | { readonly kind: 'refusal'; readonly refusal: Refusal }
  /** The user wants the manual's page for the screen on show, which only the window knows. */
  | { readonly kind: 'help' }
  | { readonly kind: 'show'; readonly screen: Screen; readonly studyId?: number }
  /** A notice goes away by itself, unless it is lasting. */
  | { readonly kind: 'notice' | 'problem'; readonly message: string; readonly isLasting?: boolean }

/** Electron rewrites the message of an error that crosses processes, so failure is data too. */
export type Reply = { readonly value: unknown } | { readonly problem: string }

/** What the preload script gives the page, as `window.kindred`. */
export interface Bridge {
  call(domain: string, method: string, input: unknown): Promise<Reply>
  /** Opens a dropped project, offers to install a plugin, or starts to import dropped files and folders. */
  drop(files: File[]): Promise<Reply>
  listen(listener: (event: AppEvent) => void): void
}
