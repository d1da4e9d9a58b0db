import { build } from 'vite'
import { noteLibraries } from './notices.js'
import { ROOT } from './setup.js'

const ENTRIES = {
  relay: 'src/runner/confinement/relay.ts',
  sandbox: 'src/runner/confinement/sandbox/main.ts',
}

/** Builds what installed plugins run in. Each is one file, since a sandbox may read no other. */
export async function bundleConfinement() {
  for (const [name, input] of Object.entries(ENTRIES)) {
    await build({
      configFile: false,
      root: ROOT,
      logLevel: 'warn',
      plugins: [noteLibraries],
      ssr: { noExternal: true },
      build: {
        ssr: true,
        outDir: 'out/confinement',
        emptyOutDir: false,
        target: 'node20',
        rolldownOptions: {
          input,
          output: { format: 'cjs', strict: true, entryFileNames: `${name}.cjs` },
        },
      },
    })
  }
}
