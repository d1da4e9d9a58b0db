import { join } from 'node:path'
import { CONTRACT_VERSION } from '../../src/sdk'
import { scratchFile, scratchFolder } from './scratch'

/** Installs a one-learner plugin as a third party's, and returns the `KINDRED_HOME` that has it. */
export function homeWithPlugin(
  id: string,
  learnerSource: string,
  overrides = {},
  home = scratchFolder(),
) {
  const learner = {
    id,
    name: `The ${id} learner`,
    kind: 'classifier',
    summary: 'For a test.',
    sizeUnit: 'items',
    capabilities: { numericFeatures: false, missingValues: false, instanceWeights: false },
    settings: {},
  }
  const manifest = {
    id,
    name: id,
    version: '1.0.0',
    contract: CONTRACT_VERSION,
    authors: [],
    licence: 'MIT',
    citation: '',
    learners: [learner],
    ...overrides,
  }
  const folder = join(home, 'plugins', id)
  scratchFile('plugin.json', JSON.stringify(manifest), folder)
  scratchFile('plugin.cjs', `exports.learners = { '${id}': ${learnerSource} }`, folder)
  return home
}
