import { dirname, sep } from 'node:path'
import { compileOwn } from '../runner/code-cache'

const MODULE_PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname']
const OWN_FILE = /^\.\/[^/]+\.cjs$/

/**
 * From now on the command's own files come from the code cache, where it has them. They all lie in
 * one folder, so they are also spared Node's search for a module.
 */
export function loadThroughCache(): void {
  const { extensions, cache } = require
  const loaded = new Map<string, { exports: unknown }>()
  const run = (module: { exports: unknown }, file: string): void =>
    compileOwn(file, MODULE_PARAMETERS).call(
      module.exports,
      module.exports,
      load,
      module,
      file,
      __dirname,
    )
  function load(name: string): unknown {
    if (!OWN_FILE.test(name)) return module.require(name)
    const file = __dirname + sep + name.slice(2)
    let own = loaded.get(file) ?? cache[file]
    if (!own) {
      loaded.set(file, (own = { exports: {} }))
      run(own, file)
    }
    return own.exports
  }
  extensions['.cjs'] = (module, file) => {
    if (dirname(file) !== __dirname) return extensions['.js'](module, file)
    const known = loaded.get(file)
    if (known) module.exports = known.exports
    else run(module, file)
  }
}
