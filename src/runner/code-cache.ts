// V8's bytecode for the command and the built-in plugins, which the build leaves in out/code-cache.
// Its folder is named by the Node and the flags that made it, and each file starts with a copy of its
// source. So one that is stale is never used, and the source is then compiled as usual.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { cachedDataVersionTag } from 'node:v8'
import { Script } from 'node:vm'

/** This file is two folders below the root, both as source and built. */
const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..')

/** While the build warms up: each script with its source, by the path of its cache. */
let recorded: Map<string, [Buffer, Script]> | undefined

/** A file of Kindred's own, as the body of a function. It must have no `import()`. */
export function compileOwn(
  file: string,
  parameters: readonly string[],
): (...input: unknown[]) => void {
  const source = readFileSync(file)
  // A cache keeps the name, and may be used in another place than where it was made.
  const filename = file.startsWith(ROOT + sep) ? file.slice(ROOT.length + 1) : file
  const cache = cacheFolder() + sep + filename.replaceAll(sep, '-')
  const kept = existsSync(cache) ? readFileSync(cache) : undefined
  const isFresh = kept?.subarray(0, source.length).equals(source)
  const script = new Script(`(function (${parameters.join(', ')}) {${source}\n})`, {
    filename,
    cachedData: isFresh ? kept?.subarray(source.length) : undefined,
  })
  recorded?.set(cache, [source, script])
  return script.runInThisContext()
}

/** Gives a function that saves all that has been compiled since, with the functions that have run. */
export function recordCode(): () => void {
  const scripts = (recorded = new Map<string, [Buffer, Script]>())
  return () => {
    mkdirSync(cacheFolder(), { recursive: true })
    for (const [cache, [source, script]] of scripts)
      writeFileSync(cache, Buffer.concat([source, script.createCachedData()]))
  }
}

let folder: string | undefined

function cacheFolder(): string {
  return (folder ??= join(
    ROOT,
    'out',
    'code-cache',
    `${process.version}-${cachedDataVersionTag()}`,
  ))
}
