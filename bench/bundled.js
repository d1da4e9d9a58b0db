import { basename, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build } from 'vite'
import { kernels } from '../build/kernels.js'
import { ROOT } from '../build/setup.js'

/**
 * Bundles a TypeScript module and imports it, for timing inside this process.
 * @param {string} entry Its path in the checkout.
 */
export async function bundled(entry) {
  return import(await bundle(entry))
}

/**
 * Bundles a TypeScript module, and gives the URL from which to import it.
 * @param {string} entry
 */
export async function bundle(entry) {
  const name = basename(entry, '.ts')
  const outDir = join(ROOT, '.cache', `bench-${name}`)
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'warn',
    plugins: [kernels],
    build: { ssr: entry, outDir, target: 'node20' },
  })
  return pathToFileURL(join(outDir, `${name}.js`)).href
}
