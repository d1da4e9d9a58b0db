import { posix } from 'node:path'

const SOURCES = import.meta.glob<string>(
  ['../../sdk/**/*.ts', '!**/conformance/**', '!**/kernel*'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
)

/** The text of each file that a plugin imports as the contract, by its path from `index.ts`. */
export const CONTRACT_FILES: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(SOURCES).map(([path, text]) => [posix.relative('../../sdk', path), text]),
)
