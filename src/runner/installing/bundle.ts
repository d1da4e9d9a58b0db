// Kindred's own build loads this file too, for the built-in plugins.
import { existsSync, realpathSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { isAbsolute, join, posix, relative, sep } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { build, type Plugin } from 'rolldown'
import { InputError, messageOf } from '../../core/errors'
import { SDK_MODULE } from '../plugins/content'
import { CONTRACT_FILES } from './contract'

const IN_CONTRACT = '\0kindred-sdk/'

interface BundleOptions {
  readonly comments?: boolean
  readonly plugins?: Plugin[]
  /** Whether it ends in a source map, by which an error is traced to its author's file and line. */
  readonly isMapped?: boolean
}

/**
 * Joins a module and all that it imports into the text of a `plugin.cjs`, and runs none of it.
 * It takes no file from outside `root`, so a stranger's source cannot import the user's files.
 */
export async function bundle(
  entry: string,
  root: string,
  { comments = true, plugins = [], isMapped = false }: BundleOptions = {},
): Promise<string> {
  const cwd = realpathSync(root)
  const tsconfig = join(cwd, 'tsconfig.json')
  let refusal: InputError | undefined
  const refuse = (cause: string, file: string): never => {
    throw (refusal ??= new InputError(cause, { file }))
  }
  try {
    const { output } = await build({
      input: realpathSync(entry),
      cwd,
      platform: 'browser',
      tsconfig: existsSync(tsconfig) && tsconfig,
      transform: { target: 'node20' },
      plugins: [imports(cwd, refuse), ...plugins],
      logLevel: 'silent',
      write: false,
      output: {
        format: 'cjs',
        exports: 'named',
        strict: true,
        codeSplitting: false,
        topLevelVar: true,
        comments,
        ...(isMapped && { sourcemap: 'inline', sourcemapExcludeSources: true, dir: cwd }),
      },
    })
    return output[0].code
  } catch (error) {
    const reason = stripVTControlCharacters(messageOf(error)).replace(/\n\s+at .*/g, '')
    throw refusal ?? new InputError(`it cannot be built. ${reason.trim()}`, { file: entry })
  }
}

function imports(root: string, refuse: (cause: string, file: string) => never): Plugin {
  return {
    name: 'kindred',
    async resolveId(name, importer, { kind }) {
      if (name === SDK_MODULE) return `${IN_CONTRACT}index.ts`
      if (importer?.startsWith(IN_CONTRACT)) return posix.join(importer, '..', `${name}.ts`)
      const found = await this.resolve(name, importer, { kind })
      const file = importer ?? name
      if (!found || found.external) {
        return refuse(
          isBuiltin(name)
            ? `it imports "${name}", which is part of Node. A plugin only computes: it cannot use Node's modules.`
            : `it imports "${name}", which is not there. If that is an npm package, run "npm install" in the plugin's folder.`,
          file,
        )
      }
      const path = relative(root, found.id)
      if (isAbsolute(found.id) && (path.split(sep)[0] === '..' || isAbsolute(path)))
        refuse(`"${name}" is outside the plugin's folder. Copy it into the folder.`, file)
      return found
    },
    load(id) {
      if (!id.startsWith(IN_CONTRACT)) return null
      const code = CONTRACT_FILES[id.slice(IN_CONTRACT.length)]
      return { code, moduleType: 'ts', moduleSideEffects: false }
    },
  }
}
