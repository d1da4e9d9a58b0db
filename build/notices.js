// The licences of the libraries, fonts and example data that a build holds.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { manifestOf, termsOf, termsOfExamples } from './licences/terms.js'
import { ROOT } from './setup.js'

const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/
/** A comment by which a module credits code from elsewhere, and which a minifier would drop. */
const LEGAL_COMMENT = /^\/\*[*!\s]*@license(?:(?!\*\/)[^])*Copyright[^]*?\*\//gm
const RULE = `\n\n${'='.repeat(80)}\n\n`
const PREFACE = `Kindred holds code and fonts from the npm packages below. A package may have its own
dependencies built into it, so those are listed too. The compiled packages @rolldown/binding-*
are part of rolldown. Electron comes with its own notices.`
const ABOUT_EXAMPLES = `Kindred's MIT licence does not cover the data of its examples. Each has the terms below.`

/** @type {Set<string>} */
const bundled = new Set()
/** @type {Set<string>} */
const comments = new Set()

/**
 * Notes each package from which a bundle takes a module or an asset.
 * @type {import('vite').Plugin}
 */
export const noteLibraries = {
  name: 'note-libraries',
  generateBundle(_options, bundle) {
    const files = Object.values(bundle).flatMap((output) =>
      output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
    )
    for (const file of files) {
      const folder = PACKAGE_FOLDER.exec(file.replace('\0', ''))?.[0]
      if (!folder) continue
      // Rolldown, without Vite, has no environment.
      bundled.add(resolve(this.environment?.config.root ?? ROOT, folder))
      const code = existsSync(file) ? readFileSync(file, 'utf8') : ''
      for (const [comment] of code.matchAll(LEGAL_COMMENT)) comments.add(comment)
    }
  },
}

/** Writes out/NOTICES.txt. Packages with the same terms share one copy of them. */
export function writeNotices() {
  const folders = new Set([...bundled, ...dependenciesOf(ROOT)])
  for (const folder of folders) dependenciesOf(folder).forEach((other) => folders.add(other))

  /** @type {Map<string, string[]>} */
  const namesByTerms = new Map()
  for (const folder of [...folders].sort()) {
    const { name, version } = manifestOf(folder)
    const terms = termsOf(folder)
    namesByTerms.set(terms, [...(namesByTerms.get(terms) ?? []), `${name} ${version}`])
  }
  const sections = [...namesByTerms].map(([terms, names]) => `${names.join('\n')}\n\n${terms}`)
  const parts = [PREFACE, ...sections, ...[...comments].sort(), exampleNotices()]
  writeFileSync(join(ROOT, 'out', 'NOTICES.txt'), `${parts.join(RULE)}\n`)
}

export function exampleNotices() {
  return [ABOUT_EXAMPLES, ...termsOfExamples()].join(RULE)
}

/** @param {string} folder */
function dependenciesOf(folder) {
  const { paths } = createRequire(join(folder, 'package.json')).resolve
  // A name such as "events" would be taken for Node's own module.
  const searched = paths('a-package') ?? []
  return Object.keys(manifestOf(folder).dependencies ?? {})
    .filter((name) => !name.startsWith('@types/'))
    .flatMap((name) => searched.map((parent) => join(parent, name)).find(existsSync) ?? [])
}
