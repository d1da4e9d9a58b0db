// A plugin that the user has chosen, read into memory so that what is shown is what is installed.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { basename, dirname, join, posix, resolve, sep } from 'node:path'
import { InputError, messageOf } from '../../core/errors'
import { LIMITS } from '../../core/limits'
import { listed } from '../../core/wording'
import {
  contentOf,
  entryOf,
  MANIFEST_FILE,
  MODULE_FILE,
  type PluginContent,
  type PluginFiles,
} from '../plugins/content'
import {
  listArchive,
  MOST_ARCHIVE_BYTES,
  MOST_UNPACKED_BYTES,
  tooLarge,
  type Listing,
} from './archive'

export interface Candidate extends PluginContent {
  /** As the user named it. */
  readonly path: string
  readonly files: PluginFiles
  /** The whole path, if it is a folder. */
  readonly source?: string
}

const MOST_MANIFEST_BYTES = LIMITS.manifest.most
const NOT_THE_PLUGIN = /(^|\/)(__MACOSX|node_modules|\.[^/]+)\//

type Purpose = 'installed' | 'checked' | 'packed'

export async function readCandidate(
  given: string,
  toBe: Purpose = 'installed',
): Promise<Candidate> {
  const path = [MANIFEST_FILE, MODULE_FILE].includes(basename(given)) ? dirname(given) : given
  try {
    if (!existsSync(path)) throw new InputError('there is no such file or folder.')
    const isFolder = statSync(path).isDirectory()
    const files = await filesIn(isFolder ? listFolder(path) : await listFile(path))
    const content = contentOf(files)
    if (content.manifest.learners.length === 0) throw new InputError('it has no learners.')
    return { ...content, path, files, ...(isFolder && { source: resolve(path) }) }
  } catch (error) {
    throw refusal(path, error, toBe)
  }
}

export function refusal(path: string, error: unknown, toBe: Purpose = 'installed'): InputError {
  return new InputError(`this plugin cannot be ${toBe}: ${messageOf(error)}`, { file: path })
}

async function listFile(file: string): Promise<Listing> {
  const stats = statSync(file)
  if (!stats.isFile()) throw new InputError('it is not a zip, a tarball or a folder.')
  if (stats.size <= MOST_ARCHIVE_BYTES) return listArchive(await readFile(file))
  throw new InputError(
    `it is larger than ${MOST_ARCHIVE_BYTES / 1e6} MB, which is the most for a plugin's archive.`,
  )
}

/** The plugin's files in a folder or directly below it. A source folder's module is built. */
function listFolder(folder: string): Listing {
  const root = realpathSync(folder)
  const read = async (path: string): Promise<Uint8Array> => {
    const file = realpathSync(join(root, path))
    if (!file.startsWith(join(root, sep)))
      throw new InputError(`the link "${path}" in it leaves its folder.`)
    const stats = statSync(file)
    if (!stats.isFile()) throw new InputError(`its ${path} is not a file.`)
    if (stats.size > MOST_UNPACKED_BYTES) throw tooLarge()
    return readFile(file)
  }
  const paths = ['.', ...readdirSync(root)]
    .flatMap((place) => [posix.join(place, MANIFEST_FILE), posix.join(place, MODULE_FILE)])
    .filter((path) => existsSync(join(root, path)))
  const listing: Listing = new Map(paths.map((path) => [path, () => read(path)]))
  const entry = entryOf(root)
  if (entry && !listing.has(MODULE_FILE))
    listing.set(MODULE_FILE, async () =>
      Buffer.from(await (await import('./bundle')).bundle(entry, root, { isMapped: true })),
    )
  return listing
}

/** Takes the topmost manifest, since archives often wrap their files in a folder. */
async function filesIn(listing: Listing): Promise<PluginFiles> {
  const depthOf = (path: string): number => path.split('/').length
  const all = [...listing].filter(
    ([path]) => posix.basename(path) === MANIFEST_FILE && !NOT_THE_PLUGIN.test(path),
  )
  const top = Math.min(...all.map(([path]) => depthOf(path)))
  const found = all.filter(([path]) => depthOf(path) === top)
  if (found.length === 0) {
    throw new InputError(`it has no ${MANIFEST_FILE}.`)
  }
  if (found.length > 1) {
    const folders = listed(
      found.map(([path]) => posix.dirname(path)),
      5,
    )
    throw new InputError(`it holds several plugins (${folders}). Choose one folder at a time.`)
  }

  const [[path, readManifest]] = found
  const readModule = listing.get(posix.join(posix.dirname(path), MODULE_FILE))
  if (!readModule)
    throw new InputError(
      `it has no ${MODULE_FILE} beside its ${MANIFEST_FILE}. If it is a plugin's source, unpack it and choose the folder.`,
    )
  const manifest = await readManifest()
  if (manifest.length > MOST_MANIFEST_BYTES)
    throw new InputError(`its ${MANIFEST_FILE} is larger than ${MOST_MANIFEST_BYTES / 1e6} MB.`)
  return { manifest, module: await readModule() }
}
