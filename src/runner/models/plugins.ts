import { InputError } from '../../core/errors'
import type { ModelFacts } from '../../core/models/model'
import type { Registry } from '../registry'

/**
 * Refuses a model that the installed plugins may misread. A later version with the same first
 * number promises to read it, and gets a note.
 */
export function checkPlugins({ learners }: Registry, facts: ModelFacts, file: string): string[] {
  const notes = facts.plugins.flatMap(({ id, version }) => {
    const installed = learners.find(({ plugin }) => plugin.id === id)?.plugin.version
    if (installed === version) return []
    const made = `model was made with the plugin ${id} ${version}`
    if (installed === undefined) {
      throw new InputError(`this ${made}, which is not installed. Install it first.`, { file })
    }
    if (continues(installed, version)) return `This ${made}, and is used with ${installed}.`
    throw new InputError(
      `this ${made}, but ${installed} is installed. Install that version, or train it again.`,
      { file },
    )
  })
  const [{ id }] = facts.plugins
  if (learners.some(({ manifest, plugin }) => manifest.id === facts.learner && plugin.id === id))
    return notes
  throw new InputError(`the plugin ${id} no longer has the learner "${facts.learner}".`, { file })
}

/** As in semantic versioning, where the versions below 1 promise nothing. */
function continues(later: string, earlier: string): boolean {
  const [major, own] = [earlier, later].map((version) => version.split('.')[0])
  return major === own && major !== '0' && later.localeCompare(earlier, 'en', { numeric: true }) > 0
}
