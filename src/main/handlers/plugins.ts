import { join } from 'node:path'
import type { PluginOverview, PluginsApi } from '../../core/bridge'
import { kindredHome, type Registry } from '../../runner/registry'
import { BUILT_IN_PLUGINS } from '../locations'
import { nothing } from '../schemas'
import type { Handlers } from './handler'

export const plugins: Handlers<PluginsApi> = {
  list: {
    input: nothing,
    handle: ({ registry }) => ({
      plugins: pluginsOf(registry),
      problems: registry.problems,
      folder: join(kindredHome(), 'plugins'),
    }),
  },
}

function pluginsOf({ learners }: Registry): PluginOverview[] {
  const byModule = new Map(
    learners.map(({ module, plugin, family }) => [module, { ...plugin, name: family }]),
  )
  return [...byModule].map(([module, plugin]) => ({
    ...plugin,
    builtIn: module.startsWith(BUILT_IN_PLUGINS),
    learners: learners.filter((one) => one.module === module).map(({ manifest }) => manifest),
  }))
}
