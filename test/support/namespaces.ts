import { spawnSync } from 'node:child_process'
import { scratchFolder } from './scratch'

/** Only Linux has them, and most containers forbid them. */
export const hasNamespaces =
  spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 0

/** Runs a program as a user who is not root and can make no user namespace, as on Ubuntu 24.04. */
export function withoutNamespaces(command: string[], env: Record<string, string | undefined> = {}) {
  // Inside a namespace that maps no user, the kernel allows no further one.
  return spawnSync('unshare', ['--user', ...command], {
    cwd: scratchFolder(),
    encoding: 'utf8',
    env: { ...process.env, KINDRED_HOME: scratchFolder(), ...env },
  })
}
