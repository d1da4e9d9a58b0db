import { dirname } from 'node:path'
import { compileOwn } from '../runner/code-cache'

const MODULE_PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname']

/** From now on the command's own files come from the code cache, where it has them. */
export function loadThroughCache(): void {
  const { extensions } = require
  extensions['.cjs'] = (module, file) => {
    if (dirname(file) !== __dirname) return extensions['.js'](module, file)
    const run = compileOwn(file, MODULE_PARAMETERS)
    run.call(module.exports, module.exports, module.require.bind(module), module, file, __dirname)
  }
}
