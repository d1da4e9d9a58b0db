// Node's modules that every command needs. They load more slowly once the compiler's flags are set.
import 'node:child_process'
import 'node:os'
import 'node:worker_threads'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { compileOwn } from '../runner/code-cache'

const MODULE_PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname']

/** From now on the command's own files come from the code cache, where it has them. */
export function loadThroughCache(): void {
  const { extensions } = createRequire(__filename)
  extensions['.cjs'] = (module, file) => {
    if (dirname(file) !== __dirname) return extensions['.js'](module, file)
    const run = compileOwn(file, MODULE_PARAMETERS)
    run.call(module.exports, module.exports, createRequire(file), module, file, __dirname)
  }
}
