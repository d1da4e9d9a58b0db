// npm run docs: writes what the manual takes from the learners' manifests.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureDependencies, ROOT } from '../setup.js'

ensureDependencies()
const { runnerImport } = await import('vite')
const { kernels } = await import('../kernels.js')
const { learnerPages } = (
  await runnerImport(join(ROOT, 'build', 'manual', 'learners.ts'), { plugins: [kernels] })
).module
for (const { file, text } of await learnerPages()) writeFileSync(join(ROOT, file), text)
