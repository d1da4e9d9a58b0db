import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: {
    build: {
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          'pool-process': 'src/main/pool-process.ts',
          'store-thread': 'src/main/store/thread.ts',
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
  renderer: { plugins: [vue()], build: { minify: true, chunkSizeWarningLimit: 2000 } },
})
