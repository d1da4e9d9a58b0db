import { join } from 'node:path'
import { loadRegistry, type Registry } from '../runner/registry'
import { warn } from './terminal'

// The command is built into out/cli.
export const PACKAGE_ROOT = join(__dirname, '..', '..')
export const WORKER_SCRIPT = join(__dirname, 'worker.cjs')

export function openRegistry(): Registry {
  const registry = loadRegistry(join(PACKAGE_ROOT, 'out', 'plugins'))
  warn(registry.problems)
  return registry
}
