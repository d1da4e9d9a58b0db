import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { list } from 'tar'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { kindred } from '../../support/command'
import { followPage } from '../../support/manual'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { canLink } from '../../support/system'

const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc')
const SUCCESS = { status: 0, stderr: '' }

function node(args: string[], cwd: string) {
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8' })
}

/** A new plugin, with some code put before its learner's. */
function newPlugin(code = '') {
  const folder = join(scratchFolder(), 'My votes')
  expect(kindred(['plugin', 'new', folder])).toMatchObject(SUCCESS)
  scratchFile('index.ts', `${code}\n${readFileSync(join(folder, 'index.ts'))}`, folder)
  return folder
}

function pack(folder: string, name = 'plugin.zip') {
  const out = join(scratchFolder(), name)
  return { out, ...kindred(['plugin', 'pack', folder, '--out', out]) }
}

describe('a new plugin', () => {
  test('has sound types and a test that passes', () => {
    const folder = newPlugin()
    expect(node([TSC], folder)).toMatchObject({ status: 0, stdout: '' })
    expect(node(['--test', '--test-reporter=tap'], folder).stdout).toMatch(/# pass 1\n# fail 0/)
  })

  test('passes the kit as a folder, a zip and an npm tarball', () => {
    const folder = newPlugin()
    const [zip, tarball] = [pack(folder).out, pack(folder, 'plugin.tgz').out]
    for (const path of [folder, zip, tarball]) {
      const checked = kindred(['plugin', 'check', path])
      expect(checked).toMatchObject(SUCCESS)
      expect(checked.stdout).toMatch(/ok +my-votes: cancellation\nIt passes all/)
    }
    const paths = []
    list({ file: tarball, sync: true, onReadEntry: ({ path }) => paths.push(path) })
    expect(paths).toEqual(['package/plugin.json', 'package/plugin.cjs', 'package/package.json'])
  })

  test.each([
    ['3d', /must start with a letter/],
    ['ib1', /already taken/],
    ['full', /already there/],
  ])('is not made in a folder "%s"', (name, reason) => {
    const parent = scratchFolder()
    scratchFile('full/notes.txt', 'Mine', parent)
    expect(kindred(['plugin', 'new', join(parent, name)]).stderr).toMatch(reason)
    expect(existsSync(join(parent, name, 'index.ts'))).toBe(false)
  })
})

describe('plugin check', () => {
  test('passes Analogical Modeling', () => {
    const example = join(ROOT, 'examples', 'plugins', 'analogical-modeling')
    expect(kindred(['plugin', 'check', pack(example).out])).toMatchObject(SUCCESS)
  })

  test('names the checks that fail, and exits with 1', () => {
    const folder = newPlugin()
    const source = readFileSync(join(folder, 'index.ts'), 'utf8')
    scratchFile('index.ts', source.replace('counts !== undefined', 'true'), folder)
    const { status, stdout, stderr } = kindred(['plugin', 'check', folder])
    expect(status).toBe(1)
    // All three show the learner a value that its training lacked.
    expect(stdout.match(/(?<=FAILED +my-votes: )[^:]+/g)).toEqual([
      'one row',
      'unseen values',
      'missing values',
    ])
    expect(stderr).toMatch(/it fails 3 of \d+ checks/)
  })
})

describe('plugin pack', () => {
  test('bundles npm packages and the contract’s constants, and not the kit', () => {
    const folder = newPlugin(`
      import { UNTAGGED } from 'kindred-workbench/sdk'
      import twice from 'twice'
      export const result = twice(UNTAGGED)`)
    scratchFile('node_modules/twice/package.json', '{ "main": "main.js" }', folder)
    scratchFile('node_modules/twice/main.js', 'module.exports = (one) => 2 * one', folder)
    const code = String(Buffer.from(unzipSync(readFileSync(pack(folder).out))['plugin.cjs']))
    const exports = {}
    new Function('exports', code)(exports)
    expect(exports.result).toBe(-2)
    expect(code).not.toContain('repeatable training')
    expect(code).not.toContain('parseFormula')
  })

  test('bundles the contract’s functions that the plugin uses', () => {
    const folder = newPlugin(`
      import { looksMissing, parseFormula, writeFormula } from 'kindred-workbench/sdk'
      export const result = [looksMissing('NA'), writeFormula(parseFormula('y~a+log(b)'))]`)
    const code = String(Buffer.from(unzipSync(readFileSync(pack(folder).out))['plugin.cjs']))
    const exports = {}
    new Function('exports', code)(exports)
    expect(exports.result).toEqual([true, 'y ~ a + log(b)'])
  })

  test.each([
    ["import 'node:fs'", /index\.ts: it imports "node:fs", which is part of Node/],
    ["require('child_process')", /"child_process", which is part of Node/],
    ["import 'absent'", /"absent", which is not there.*npm install/],
    ["import '../private.json'", /outside the plugin's folder/],
    ...(canLink ? [["import './link.json'", /outside the plugin's folder/]] : []),
    ['const = 1', /cannot be built.*index\.ts:1/s],
  ])('refuses %s', (code, reason) => {
    const folder = newPlugin(code)
    const outside = scratchFile('../private.json', '{}', folder)
    if (canLink) symlinkSync(outside, join(folder, 'link.json'))
    const { status, stderr, out } = pack(folder)
    expect(stderr).toMatch(reason)
    expect([status, existsSync(out)]).toEqual([1, false])
  })

  test('refuses an unknown kind of archive', () => {
    expect(pack(newPlugin(), 'plugin.rar').stderr).toMatch(/must end in \.zip/)
  })
})

test.each([
  ['check', [], 'checked'],
  ['pack', ['--out', join(scratchFolder(), 'none.zip')], 'packed'],
])('a refusal by plugin %s says what was asked', (command, options, verb) => {
  const folder = scratchFolder()
  expect(kindred(['plugin', command, folder, ...options]).stderr).toBe(
    `kindred: ${folder}: this plugin cannot be ${verb}: it has no plugin.json.\n`,
  )
})

test('an author’s error is reported with its own file and line', () => {
  const folder = newPlugin()
  const helper =
    'interface Unused {\n  a: 1\n}\nexport function first(rows: string[]): number {\n  return rows[0].length\n}\n'
  scratchFile('first.ts', helper, folder)
  const learner = `import { first } from './first'
export const learners = { 'my-votes': { train: () => first([]), predict: () => [], summarise: () => ({ size: 1 }) } }`
  scratchFile('index.ts', learner, folder)
  expect(kindred(['plugin', 'check', folder]).stdout).toContain(
    "(reading 'length') (first.ts, line 5)",
  )
})

test('the tutorial works as it is written', () => {
  const cwd = scratchFolder()
  const nouns = 'german-plurals'
  cpSync(join(ROOT, 'examples', 'projects', nouns), join(cwd, nouns), { recursive: true })
  const { stdout: printed, stderr } = followPage('docs/writing-a-plugin.md', cwd)
  expect(stderr).toMatch(/^kindred: note: Copies of other rows: 1 row\..*\n$/)
  expect(printed).toContain('follows the longest ending that counts')
  expect(printed).toMatch(/Longest ending +\d+\.\d+%/)
  expect(printed).toContain('endings: Longest ending (classifier)')
  expect(node([TSC], join(cwd, 'endings'))).toMatchObject({ status: 0, stdout: '' })
})
