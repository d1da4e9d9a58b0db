import type { LearnerManifest } from '../../sdk'

export interface PluginOverview {
  readonly id: string
  readonly name: string
  readonly version: string
  readonly builtIn: boolean
  readonly learners: readonly LearnerManifest[]
}

export interface RegistryOverview {
  readonly plugins: readonly PluginOverview[]
  readonly problems: readonly string[]
  /** Where the user's own plugins go. */
  readonly folder: string
}

export interface PluginsApi {
  list(): RegistryOverview
}
