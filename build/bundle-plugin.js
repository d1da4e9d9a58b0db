import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runnerImport } from 'vite'
import { kernels } from './kernels.js'
import { noteLibraries } from './notices.js'
import { ROOT } from './setup.js'

const { bundle } = (await runnerImport(join(ROOT, 'src', 'runner', 'installing', 'bundle.ts')))
  .module
const { checkedManifest } = (
  await runnerImport(join(ROOT, 'src', 'runner', 'plugins', 'content.ts'))
).module

/**
 * Builds a built-in plugin with the bundler of `kindred plugin pack`. Unlike a third party's, it
 * may import kernels and the library beside it, and its manifest is a module.
 * @param {string} source
 * @param {string} outDir
 */
export async function bundlePlugin(source, outDir) {
  const { manifest } = (await runnerImport(join(source, 'manifest.ts'))).module
  mkdirSync(outDir, { recursive: true })
  writeFileSync(join(outDir, 'plugin.json'), JSON.stringify(checkedManifest(manifest), null, 2))
  // Every command reads each plugin, and most of @stdlib is comments. NOTICES.txt has its licences.
  const options = { comments: false, plugins: [kernels, noteLibraries] }
  writeFileSync(join(outDir, 'plugin.cjs'), await bundle(join(source, 'index.ts'), ROOT, options))
}
