import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** This file is two folders below the root, both as source and built into out/cli or out/main. */
export function packageRoot(): string {
  return join(dirname(fileURLToPath(import.meta.url)), '..', '..')
}

export function builtFolder(part: 'cli' | 'confinement'): string {
  return join(packageRoot(), 'out', part)
}
