import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { gzipSync } from 'node:zlib'
import { unzipSync } from 'fflate'
import { download, Unreachable } from './download.js'
import { checksumOf, unsoundIn } from './sources.js'

/** @typedef {import('./sources.js').Source} Source */

/**
 * Fetches each file that the folder's `data` lacks. Only bytes with the listed checksum are kept.
 * @param {Source[]} sources
 * @param {{ folder: string, host: string, onFile?: (file: string) => void }} options
 * @returns {Promise<string[]>} For each file that could not be had, why not.
 */
export async function fetchSources(sources, { folder, host, onFile }) {
  const downloads = join(folder, 'downloads')
  /** @type {Map<string, Promise<Buffer>>} */
  const archives = new Map()

  /** @type {(address: string, member: string) => Promise<Uint8Array[]>} */
  async function candidatesAt(address, member) {
    if (!member) return [await download(address, downloads)]
    const archive = archives.get(address) ?? download(address, downloads)
    archives.set(address, archive)
    return membersOf(await archive, member)
  }

  /** @param {Source} source */
  async function bytesOf(source) {
    const reasons = []
    for (const address of addressesOf(source, host)) {
      try {
        const candidates = await candidatesAt(address, source.member)
        const bytes = candidates.find((one) => checksumOf(one) === source.sha256)
        if (bytes) return { bytes }
        reasons.push(`${address}: the checksum is not the listed one`)
      } catch (error) {
        if (error instanceof Unreachable || !(error instanceof Error)) throw error
        reasons.push(`${address}: ${error.message}`)
      }
    }
    return { reasons }
  }

  const failures = []
  for (const source of unsoundIn(sources, join(folder, 'data'))) {
    onFile?.(source.file)
    const { bytes, reasons = [] } = await bytesOf(source)
    if (bytes) keep(bytes, join(folder, 'data', source.file), downloads)
    else failures.push([source.file, ...reasons].join('\n  '))
  }
  return failures
}

/**
 * Where to look for a source, in order.
 * @param {Source} source
 * @param {string} host
 */
export function addressesOf({ repository, revisions, path }, host) {
  return [...revisions, 'HEAD'].map((revision) =>
    path
      ? `${host}/${repository}/raw/${revision}/${path}`
      : `${host}/${repository}/archive/${revision}.zip`,
  )
}

/**
 * Each file of a zip that has the name, and then all of those joined in the order of their names.
 * @param {Uint8Array} zip
 * @param {string} member
 */
function membersOf(zip, member) {
  /** @param {string} name */
  const fits = (name) =>
    name.length === member.length && [...member].every((one, at) => one === '?' || one === name[at])
  const found = unzipSync(zip, { filter: ({ name }) => fits(posix.basename(name)) })
  const files = Object.keys(found)
    .sort()
    .map((name) => found[name])
  if (files.length === 0) throw new Error(`the archive has no ${member}`)
  return [...files, Buffer.concat(files)]
}

/**
 * A file gets its name only once it is whole.
 * @param {Uint8Array} bytes
 * @param {string} path
 * @param {string} downloads
 */
function keep(bytes, path, downloads) {
  const whole = join(downloads, 'whole')
  writeFileSync(whole, path.endsWith('.gz') ? gzipSync(bytes) : bytes)
  mkdirSync(dirname(path), { recursive: true })
  renameSync(whole, path)
}
