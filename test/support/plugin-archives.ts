// A small plugin that passes the conformance kit, and the forms in which it may arrive.
import { gzipSync } from 'node:zlib'
import { zipSync, type Zippable } from 'fflate'
import { Header } from 'tar'
import { CONTRACT_VERSION } from '../../src/sdk'
import { scratchFile, scratchFolder } from './scratch'

type Files = Record<string, string | Uint8Array>

export const LOOKUP = {
  id: 'lookup',
  name: 'Lookup',
  kind: 'classifier',
  summary: 'The commonest class beside one feature’s value.',
  sizeUnit: 'values',
  capabilities: { numericFeatures: false, missingValues: false, instanceWeights: false },
  settings: {
    position: {
      type: 'integer',
      label: 'Position',
      help: 'The feature to look up.',
      default: 1,
      min: 1,
      tune: [1, 2],
    },
  },
}

/** `mark` shows in its model's details and views, and so tells which code has run. */
export function lookupSource(mark = 'first') {
  return `
    const countsOf = (model, items, row) => model.counts[items.features[model.feature].codes[row]] ?? model.all
    const table = (title, counts) => [
      { kind: 'table', title, columns: ['Count'], rows: counts.map((count) => [count]) },
    ]
    exports.learners = { lookup: {
      train({ rows, features, classes }, { position }) {
        const feature = Math.min(position, features.length) - 1
        const zeros = () => classes.values.map(() => 0)
        const model = { feature, all: zeros(), counts: {} }
        for (let row = 0; row < rows; row++) {
          model.all[classes.codes[row]]++
          ;(model.counts[features[feature].codes[row]] ??= zeros())[classes.codes[row]]++
        }
        return model
      },
      predict: (model, items) => Array.from({ length: items.rows }, (_, row) => {
        const counts = countsOf(model, items, row)
        const total = counts.reduce((sum, count) => sum + count)
        return {
          label: counts.indexOf(Math.max(...counts)),
          distribution: counts.map((count, code) => [code, count / total]),
        }
      }),
      summarise: (model) => ({ size: Object.keys(model.counts).length, details: { mark: '${mark}' } }),
      views: (model) => table('All classes, ${mark}', model.all),
      explain: (model, items, context, row) => table('Beside this value, ${mark}', countsOf(model, items, row)),
    } }`
}

export function lookupFiles(overrides = {}, source = lookupSource()): Files {
  const manifest = {
    id: 'tables',
    name: 'Lookup tables',
    version: '1.0.0',
    contract: CONTRACT_VERSION,
    authors: ['The Kindred project'],
    licence: 'MIT',
    citation: 'Nothing to cite.',
    learners: [LOOKUP],
    ...overrides,
  }
  return { 'plugin.json': JSON.stringify(manifest, null, 2), 'plugin.cjs': source }
}

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [folder + name, content]),
  )
}

export function folderOf(files: Files, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) scratchFile(name, content, folder)
  return folder
}

export function zipOf(files: Files, links: Record<string, string> = {}) {
  const entries: Zippable = {}
  for (const [name, content] of Object.entries(files)) entries[name] = Buffer.from(content)
  for (const [name, target] of Object.entries(links))
    entries[name] = [Buffer.from(target), { os: 3, attrs: 0o120777 << 16 }]
  return scratchFile('plugin.zip', zipSync(entries, { level: 1 }))
}

export function tarballOf(files: Files, links: Record<string, string> = {}, type = 'SymbolicLink') {
  const entry = (fields: object, body = Buffer.alloc(0)) => {
    const header = new Header({ mode: 0o644, size: body.length, ...fields })
    header.encode()
    return [header.block, body, Buffer.alloc(-body.length & 511)]
  }
  const blocks = [
    ...Object.entries(files).flatMap(([path, content]) =>
      entry({ path, type: 'File' }, Buffer.from(content)),
    ),
    ...Object.entries(links).flatMap(([path, linkpath]) => entry({ path, type, linkpath })),
  ]
  return scratchFile(
    'plugin.tgz',
    gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 1 }),
  )
}
