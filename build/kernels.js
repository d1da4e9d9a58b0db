// Compiles kernels: AssemblyScript files, named *.as.ts, that other code imports as WebAssembly.
import { createHash, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { filesAt, ROOT } from './setup.js'
import { run } from './shell.js'

const COMPILER = join(ROOT, 'node_modules', 'assemblyscript')
/** Relaxed SIMD stays off, since its results differ between processors. */
const FLAGS = [
  ...['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='],
  // It warns of vectors that one file passes to another, as if JavaScript were to call it.
  ...['--disableWarning', '112'],
  // Functions keep their names in a profile.
  '--debug',
]

/**
 * Makes the default export of `NAME.as.ts?kernel` its compiled bytes.
 * @type {import('rolldown').Plugin}
 */
export const kernels = {
  name: 'kernels',
  load(id) {
    if (!id.endsWith('.as.ts?kernel')) return null
    const bytes = compiled(id.replace(/\?kernel$/, ''))
    return { code: `export default new Uint8Array([${bytes.join()}])`, moduleType: 'js' }
  },
}

/** @param {string} entry It imports only from its own folder. */
function compiled(entry) {
  const sources = [join(COMPILER, 'package.json'), entry, ...filesAt(dirname(entry))]
  const digest = sources
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
    .update(FLAGS.join())
    .digest('hex')
  const cached = join(ROOT, '.cache', 'kernels', `${digest}.wasm`)
  if (!existsSync(cached)) {
    mkdirSync(dirname(cached), { recursive: true })
    // Tests may compile the same kernel at the same time.
    const partial = `${cached}.${randomUUID()}.wasm`
    const asc = join(COMPILER, 'bin', 'asc.js')
    run(process.execPath, [asc, entry, '--outFile', partial, ...FLAGS], { cwd: ROOT })
    try {
      renameSync(partial, cached)
    } catch (error) {
      // Windows does not replace the file while one of them reads it.
      if (!existsSync(cached)) throw error
    }
  }
  return readFileSync(cached)
}
