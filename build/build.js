// Builds into out/: node build/build.js [plugins] [cli] [app] [manual]. By default it builds all.
import { chmodSync, copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fillCodeCache } from './code-cache.js'
import { noteLibraries, writeNotices } from './notices.js'
import { COMMAND, ensureDependencies, ROOT, sourceDigest, STAMP } from './setup.js'

ensureDependencies()
const { bundleForNode } = await import('./bundle-for-node.js')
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
    // What installed plugins run in. Each is one file, since a sandbox may read no other.
    const options = { outDir: 'out/confinement', emptyOutDir: false, minify: true }
    await bundleForNode({ relay: 'src/runner/plugins/confinement/relay.ts' }, options)
    await bundleForNode({ sandbox: 'src/runner/plugins/confinement/sandbox/main.ts' }, options)
  },

  async cli() {
    const input = {
      kindred: 'src/cli/start.ts',
      worker: 'src/cli/worker.ts',
      helper: 'src/cli/helper.ts',
      'after-signal': 'src/cli/after-signal.ts',
      'warm-up': 'src/cli/warm-up.ts',
    }
    await bundleForNode(input, { outDir: 'out/cli', minify: true, isLazy: true })
    chmodSync(COMMAND, 0o755)
    const resvg = join(ROOT, 'node_modules', '@resvg', 'resvg-wasm', 'index_bg.wasm')
    copyFileSync(resvg, join(ROOT, 'out', 'cli', 'resvg.wasm'))
  },

  async app() {
    const electronVite = await import('electron-vite')
    await electronVite.build({ root: ROOT, logLevel: 'warn', plugins: [noteLibraries] })
    copyFileSync(join(ROOT, 'build', 'desktop', 'icon-256.png'), join(ROOT, 'out', 'icon.png'))
  },

  async manual() {
    const { buildManual } = await import('./manual/pages.js')
    await buildManual()
  },
}

const digest = sourceDigest()
rmSync(STAMP, { force: true })
const asked = process.argv.slice(2)
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]()
if (existsSync(COMMAND) && existsSync(join(ROOT, 'out', 'plugins'))) fillCodeCache()
if (asked.length === 0) {
  writeNotices()
  writeFileSync(STAMP, digest)
}
