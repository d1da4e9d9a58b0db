import { homedir } from 'node:os'
import { join } from 'node:path'
import { InputError } from '../../core/errors'
import { nearestAmong } from '../../core/models/nearest'
import type { PluginVersion } from '../../core/plugin-versions'
import type { LearnerManifest } from '../../sdk'
import { checkIds } from './content'
import { pluginIn, surveyPlugins, type FoundPlugin, type Survey } from './survey'

export interface RegisteredLearner {
  readonly manifest: LearnerManifest
  readonly plugin: Required<PluginVersion>
  /** The plugin's name. */
  readonly family: string
  /** The path of the plugin's bundled module. */
  readonly module: string
  /** It came with Kindred. Any other learner's code is confined. */
  readonly isBuiltIn: boolean
}

/** The learners that can be used. It is plain data, made without running any plugin code. */
export interface Registry {
  readonly learners: readonly RegisteredLearner[]
  /** Why each plugin that was left out was left out. */
  readonly problems: readonly string[]
}

/** The folder for preferences and installed plugins, which the app and the command line share. */
export function kindredHome(): string {
  return process.env.KINDRED_HOME || join(homedir(), '.kindred')
}

export function pluginsFolder(): string {
  return join(kindredHome(), 'plugins')
}

/** Finds the built-in plugins and then the user's. Each is a folder with a manifest and a module. */
export function loadRegistry(builtIn: string, installed = pluginsFolder()): Registry {
  return registryOf(surveyPlugins(builtIn, installed))
}

export function registryOf({ plugins, broken }: Survey): Registry {
  return {
    learners: plugins.filter(({ state }) => !state.isDisabled).flatMap(learnersOf),
    problems: broken.map(({ problem }) => problem),
  }
}

/** The registry as it would be with a built plugin installed, in place of any of the same id. */
export function withPlugin(
  installed: Registry,
  folder: string,
): { registry: Registry; added: RegisteredLearner[] } {
  const found = pluginIn(folder, false)
  const others = installed.learners.filter(({ plugin }) => plugin.id !== found.manifest.id)
  checkIds(
    found.manifest,
    others.map(({ plugin, manifest }) => ({ id: plugin.id, learners: [manifest] })),
  )
  const added = learnersOf(found)
  return { registry: { ...installed, learners: [...others, ...added] }, added }
}

export function findLearner({ learners }: Registry, id: string): RegisteredLearner {
  const learner = learners.find(({ manifest }) => manifest.id === id)
  if (learner) return learner
  const nearest = nearestAmong(learners.map(({ manifest }) => manifest.id))(id)
  const guess = nearest === undefined ? '' : ` Did you mean "${nearest}"?`
  throw new InputError(
    `There is no learner "${id}".${guess} If it comes from a plugin, install or enable that. The Plugins screen and \`kindred learners\` list those that there are.`,
  )
}

function learnersOf(found: FoundPlugin): RegisteredLearner[] {
  const { manifest, module, isBuiltIn } = found
  const { id, name, version, citation, learners } = manifest
  return learners.map((learner) => ({
    manifest: { citation, ...learner },
    plugin: {
      id,
      version,
      get hash() {
        return found.hash
      },
    },
    family: name,
    module,
    isBuiltIn,
  }))
}
