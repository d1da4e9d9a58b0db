// V8's bytecode for the command and the built-in plugins, which the build leaves in out/code-cache.
// Each file is named by the hash of its source, in a folder named by the Node and the flags that
// made it. So one that is stale is never found, and the source is then compiled as usual.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { fileURLToPath } from 'node:url'
import { cachedDataVersionTag } from 'node:v8'
import { Script } from 'node:vm'

/** This file is two folders below the root, both as source and built. */
const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..')

/** While the build warms up: each script, by the name of its cache. */
let recorded: Map<string, Script> | undefined

/** A file of Kindred's own, as the body of a function. It must have no `import()`. */
export function compileOwn(
  file: string,
  parameters: readonly string[],
): (...input: unknown[]) => void {
  const source = `(function (${parameters.join(', ')}) {${readFileSync(file, 'utf8')}\n})`
  const folder = cacheFolder()
  const name = (recorded || existsSync(folder)) && createHash('sha256').update(source).digest('hex')
  const cache = name && join(folder, name)
  const script = new Script(source, {
    // A cache keeps the name, and may be used in another place than where it was made.
    filename: relative(ROOT, file),
    cachedData: cache && existsSync(cache) ? readFileSync(cache) : undefined,
  })
  if (name) recorded?.set(name, script)
  return script.runInThisContext()
}

/** Gives a function that saves all that has been compiled since, with the functions that have run. */
export function recordCode(): () => void {
  const scripts = (recorded = new Map<string, Script>())
  return () => {
    mkdirSync(cacheFolder(), { recursive: true })
    for (const [name, script] of scripts)
      writeFileSync(join(cacheFolder(), name), script.createCachedData())
  }
}

function cacheFolder(): string {
  return join(ROOT, 'out', 'code-cache', `${process.version}-${cachedDataVersionTag()}`)
}
