/** What an `import` of names has become, and the one costly module that commander always asks for. */
const REQUIRE = /^(?:const|let|\tvar(?= childProcess)) ([\w$]+) = (require\("[^"]+"\));$/gm

/** Files that need each other while they load would see names without values. */
const LAZILY = `function __lazily(load) {
  return new Proxy({}, {
    get(_, name) {
      const loaded = load()
      if (name in loaded) return loaded[name]
      throw new Error(String(name) + ' is used before its file has loaded.')
    },
  })
}`

/**
 * Makes each file of the command load another, or one of Node's modules, only when it first uses
 * something from it. A command uses little of what it imports, and loading takes much of a short run.
 * A module that is imported for its effects alone, or as a whole, is still loaded at once.
 * @type {import('rolldown').Plugin}
 */
export const lazyRequires = {
  name: 'lazy-requires',
  renderChunk(code) {
    // The stand-in gives way to the module itself, so later uses cost nothing.
    const lazy = code.replace(REQUIRE, (line, name, call) =>
      code.includes(`\n${name} = `) ? line : `let ${name} = __lazily(() => ${name} = ${call});`,
    )
    return `${lazy}\n${LAZILY}`
  },
}

/** What takes long to load, and is needed by few commands, has a file of its own. */
export const SELDOM_USED = Object.entries({
  zod: /node_modules.zod/,
  'plugin-schemas': /runner.plugins.(manifest|state)-schema/,
  confinement: /runner.plugins.confinement/,
  phonology: /sdk.(phonology|text.(?!glosses|shared-stretch)).*\.ts$/,
  formula: /sdk.formula.*\.ts$/,
  steps: /core.recipes.(steps.|recipe\.ts)/,
  text: /src.core.text./,
}).map(([name, test]) => ({ name, test }))
