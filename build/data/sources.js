// The list of the published data sets. docs/contributing/reference-data.md describes its columns.
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'

/**
 * @typedef {object} Source
 * @property {string} file Its path among the reference data. It is kept gzipped if that ends in .gz.
 * @property {string} repository On GitHub, as owner/name.
 * @property {string[]} revisions Commits or tags to try before the repository's latest state.
 * @property {string} path In the repository. If empty, the whole repository is taken as an archive.
 * @property {string} member Its name inside an archive, in any folder, with ? for any character.
 * @property {string} sha256 Of the source's bytes, before any gzip.
 */

/** @returns {Source[]} */
export function readSources() {
  const [, ...lines] = readFileSync(new URL('sources.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n')
  return lines.map((line) => {
    const [file, repository, revisions, path, member, sha256] = line.split('\t')
    return { file, repository, revisions: revisions.match(/\S+/g) ?? [], path, member, sha256 }
  })
}

/** @param {Uint8Array} bytes */
export function checksumOf(bytes) {
  return createHash('sha256').update(bytes).digest('hex')
}

/**
 * A file's bytes as its source has them.
 * @param {string} path
 */
export function unpacked(path) {
  const bytes = readFileSync(path)
  return path.endsWith('.gz') ? gunzipSync(bytes) : bytes
}

/**
 * The sources whose file the folder lacks, or has with other bytes.
 * @param {Source[]} sources
 * @param {string} folder
 */
export function unsoundIn(sources, folder) {
  return sources.filter(({ file, sha256 }) => {
    const path = join(folder, file)
    try {
      return !existsSync(path) || checksumOf(unpacked(path)) !== sha256
    } catch {
      // It is a gzip that was cut short.
      return true
    }
  })
}
