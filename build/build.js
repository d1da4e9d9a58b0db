// Builds into out/: node build/build.js [plugins] [cli] [app] [manual]. By default it builds all.
import { chmodSync, copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { noteLibraries, writeNotices } from './notices.js'
import { COMMAND, ensureDependencies, ROOT, sourceDigest, STAMP } from './setup.js'

ensureDependencies()
const { build } = await import('vite')
const { bundleConfinement } = await import('./bundle-confinement.js')
const { bundlePlugin } = await import('./bundle-plugin.js')

/** @type {Record<string, () => Promise<void>>} */
const parts = {
  async plugins() {
    rmSync(join(ROOT, 'out', 'plugins'), { recursive: true, force: true })
    for (const name of readdirSync(join(ROOT, 'plugins'))) {
      const source = join(ROOT, 'plugins', name)
      if (existsSync(join(source, 'manifest.ts')))
        await bundlePlugin(source, join(ROOT, 'out', 'plugins', name))
    }
    await bundleConfinement()
  },

  // CommonJS, because Node starts it sooner than a module, and start-up counts in a short run.
  async cli() {
    await build({
      configFile: false,
      root: ROOT,
      logLevel: 'warn',
      plugins: [noteLibraries],
      ssr: { noExternal: true, external: ['rolldown'] },
      build: {
        ssr: true,
        outDir: 'out/cli',
        target: 'node20',
        minify: true,
        rolldownOptions: {
          input: { kindred: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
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
    chmodSync(COMMAND, 0o755)
  },

  async app() {
    const electronVite = await import('electron-vite')
    await electronVite.build({ root: ROOT, logLevel: 'warn', plugins: [noteLibraries] })
    copyFileSync(join(ROOT, 'build', 'desktop', 'icon-256.png'), join(ROOT, 'out', 'icon.png'))
  },

  async manual() {
    const { buildManual } = await import('./manual/pages.js')
    buildManual()
  },
}

const digest = sourceDigest()
rmSync(STAMP, { force: true })
const asked = process.argv.slice(2)
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]()
if (asked.length === 0) {
  writeNotices()
  writeFileSync(STAMP, digest)
}
