import { build } from 'vite'
import { kernels } from './kernels.js'
import { lazyRequires, SELDOM_USED } from './lazy-requires.js'
import { noteLibraries } from './notices.js'
import { ROOT } from './setup.js'

/**
 * Bundles entry points with their libraries. They are CommonJS, because Node starts that sooner
 * than a module, and start-up counts in a short run.
 * @param {Record<string, string>} input
 * @param {import('vite').BuildEnvironmentOptions & { isLazy?: boolean }} options
 */
export function bundleForNode(input, { isLazy, ...options }) {
  return build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [noteLibraries, kernels, isLazy && lazyRequires],
    ssr: { noExternal: true, external: ['rolldown'] },
    build: {
      ...options,
      ssr: true,
      target: 'node20',
      rolldownOptions: {
        input,
        ...(isLazy && {
          preserveEntrySignatures: 'allow-extension',
          treeshake: { moduleSideEffects: [{ test: /src.sdk..*\.ts$/, sideEffects: false }] },
        }),
        output: {
          format: 'cjs',
          strict: true,
          ...(isLazy && {
            codeSplitting: { groups: SELDOM_USED, includeDependenciesRecursively: false },
          }),
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          banner: ({ name }) => (name === 'kindred' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  })
}
