import { statSync } from 'node:fs'
import type { Learner } from '../../sdk'
import { builtFolder } from '../built'
import { compileOwn } from '../code-cache'
import { thisThread } from '../threads/cores'
import { confinedLearner } from './confinement/learner'
import type { Manner } from './confinement/messages'
import { ConfinedPlugin } from './confinement/plugin'
import { exportedLearner, type PluginExports } from './exports'
import { helped } from './helped'
import type { RegisteredLearner } from './registry'

/** Each sandbox is a process. One that is closed starts again when it is next called. */
const MOST_SANDBOXES = 4

/**
 * A process keeps the modules that it has run, so that its later jobs get optimised code. These
 * remember nothing between calls, whereas an installed one is run afresh for each model.
 */
const builtIn = new Map<string, PluginExports>()
/** The one that was loaded last comes last. */
const installed = new Map<string, { readonly stamp: string; readonly plugin: ConfinedPlugin }>()

/**
 * The one place where plugin code starts to run. A module gets `exports`, and no `require`. An
 * installed learner gets copies of its arguments, and is called in the given manner.
 */
export function loadLearner(registered: RegisteredLearner, manner: Manner = {}): Learner {
  const { manifest, module, isBuiltIn } = registered
  const learner = isBuiltIn
    ? exportedLearner(builtInExports(module), manifest.id)
    : confinedLearner(confinedPlugin(module), registered, manner)
  // The conformance kit cuts work into parts by itself.
  if (thisThread.lender.cores < 2 || manner.isExamined) return learner
  return helped(learner, registered, !isBuiltIn && manner.leavesModels === true)
}

function builtInExports(module: string): PluginExports {
  let exports = builtIn.get(module)
  if (!exports) {
    exports = {}
    compileOwn(module, ['exports']).call(undefined, exports)
    builtIn.set(module, exports)
  }
  return exports
}

/** A module that has changed on disk gets a new sandbox. */
function confinedPlugin(module: string): ConfinedPlugin {
  const { ino, size, ctimeMs } = statSync(module)
  const stamp = [ino, size, ctimeMs].join()
  const known = installed.get(module)
  const plugin = known?.plugin ?? new ConfinedPlugin(builtFolder('confinement'))
  if (known?.stamp !== stamp) plugin.close()
  installed.delete(module)
  installed.set(module, { stamp, plugin })
  for (const older of [...installed.values()].slice(0, -MOST_SANDBOXES)) older.plugin.close()
  return plugin
}
