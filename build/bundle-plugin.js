import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, runnerImport } from 'vite'

/**
 * Turns a plugin's source folder, with `manifest.ts` and `index.ts`, into the folder that Kindred
 * loads, with `plugin.json` and `plugin.cjs`.
 * @param {string} source
 * @param {string} outDir
 */
export async function bundlePlugin(source, outDir) {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      lib: { entry: join(source, 'index.ts'), formats: ['cjs'], fileName: () => 'plugin.cjs' },
      rolldownOptions: { output: { strict: true } },
      outDir,
      emptyOutDir: true,
      target: 'node20',
      minify: false,
    },
  })
  const { module } = await runnerImport(join(source, 'manifest.ts'))
  writeFileSync(join(outDir, 'plugin.json'), JSON.stringify(module.manifest, null, 2))
}
