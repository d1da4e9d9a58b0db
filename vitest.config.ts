import { defineConfig } from 'vitest/config'
import { kernels } from './build/kernels.js'

/** A project for each folder of tests. `build/test.js` sets up what each needs. */
function project(name: string, timeout: number, fileParallelism = true) {
  const include = [`test/${name}/**/*.test.ts`]
  const globalSetup = 'test/support/global-setup.ts'
  return {
    plugins: [kernels],
    test: {
      name,
      include,
      globalSetup,
      testTimeout: timeout,
      hookTimeout: timeout,
      fileParallelism,
      // By default one core is left idle, which on a machine of two doubles the time.
      ...(fileParallelism && { maxWorkers: '100%' }),
    },
  }
}

export default defineConfig({
  test: {
    projects: [
      project('unit', 60_000),
      project('store', 60_000),
      // A real display has one focus and one clipboard.
      project('app', 240_000, 'KINDRED_VIRTUAL_DISPLAY' in process.env),
      project('installed', 1_800_000),
      project('reference', 300_000),
    ],
  },
})
