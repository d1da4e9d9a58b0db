import { createRequire } from 'node:module'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { kernels } from './build/kernels.js'
import { codeDigest } from './build/setup.js'

export default defineConfig({
  main: {
    plugins: [kernels],
    define: { SOURCE_DIGEST: JSON.stringify(codeDigest()) },
    // fflate's module build declares `require`, which clashes with electron-vite's own shim.
    resolve: { alias: { fflate: createRequire(import.meta.url).resolve('fflate') } },
    build: {
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          'pool-process': 'src/main/workbench/pool-process.ts',
          'store-process': 'src/main/store/process.ts',
        },
        // Chunks stay beside the entries, so that paths from `import.meta` hold in all of them.
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  // A sandboxed preload script cannot be a module.
  preload: {
    build: { rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } } },
  },
  // The window reads no file, but shares modules with the readers.
  renderer: { plugins: [vue(), kernels], build: { minify: true, chunkSizeWarningLimit: 2000 } },
})
