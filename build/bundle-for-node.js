import { build } from 'vite'
import { kernels } from './kernels.js'
import { noteLibraries } from './notices.js'
import { ROOT } from './setup.js'

/**
 * Bundles entry points with their libraries. They are CommonJS, because Node starts that sooner
 * than a module, and start-up counts in a short run.
 * @param {Record<string, string>} input
 * @param {import('vite').BuildEnvironmentOptions} options
 */
export function bundleForNode(input, options) {
  return build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [noteLibraries, kernels],
    ssr: { noExternal: true, external: ['rolldown'] },
    build: {
      ...options,
      ssr: true,
      target: 'node20',
      rolldownOptions: {
        input,
        output: {
          format: 'cjs',
          strict: true,
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          banner: ({ name }) => (name === 'kindred' ? '#!/usr/bin/env node' : ''),
        },
      },
    },
  })
}
