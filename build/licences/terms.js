// The terms under which an npm package, or an example's data, may be passed on.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../setup.js'

const LEGAL_FILE = /licen[cs]e|copying|notice/i
const EXAMPLES = join(ROOT, 'examples', 'projects')

/** Packages that name their licence, but are published without its text. That is in this folder. */
const SUPPLIED = [
  { names: /^cborg$/, licence: 'Apache-2.0', file: 'Apache-2.0.txt', heading: 'That licence:' },
  { names: /^saxes$/, licence: 'ISC', file: 'saxes.txt', heading: 'From its repository:' },
  {
    names: /^(css-render|@css-render\/.+|vdirs)$/,
    licence: 'MIT',
    file: 'MIT.txt',
    heading: 'MIT License\n\nCopyright (c) 07akioni',
  },
  {
    names: /^@resvg\/resvg-wasm$/,
    licence: 'MPL-2.0',
    file: 'MPL-2.0.txt',
    heading:
      'Copyright (c) 2021-present, yisibl(一丝)\n\nIt is unchanged. Its source is at https://github.com/yisibl/resvg-js.',
  },
]

/** @param {string} folder */
export function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
}

/**
 * Throws if there is no text, so that no build holds a package without one.
 * @param {string} folder
 */
export function termsOf(folder) {
  const texts = legalFilesIn(folder).map(textOf)
  const { name, license } = manifestOf(folder)
  const supplied = SUPPLIED.find(({ names, licence }) => names.test(name) && licence === license)
  if (supplied) texts.push(supplied.heading, textOf(join(ROOT, 'build', 'licences', supplied.file)))
  if (texts.length === 0)
    throw new Error(`${name} has no licence file. Add its text to build/licences, to ship it.`)
  return texts.join('\n\n')
}

/** For each example, its place, its notice and the texts of its licences. */
export function termsOfExamples() {
  return readdirSync(EXAMPLES, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const notice = join(EXAMPLES, name, 'NOTICE.md')
      const licences = legalFilesIn(join(EXAMPLES, name)).filter((file) => file !== notice)
      return [`examples/projects/${name}`, ...[notice, ...licences].map(textOf)].join('\n\n')
    })
}

/** @param {string} folder */
function legalFilesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => LEGAL_FILE.test(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name)
      return entry.isDirectory() ? readdirSync(path).map((name) => join(path, name)) : [path]
    })
}

/** @param {string} file */
function textOf(file) {
  return readFileSync(file, 'utf8').replaceAll('\r', '').trim()
}
