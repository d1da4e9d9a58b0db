import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readCandidate } from '../../../src/runner/installing/candidate'
import {
  folderOf,
  lookupFiles,
  lookupSource,
  tarballOf,
  under,
  zipOf,
} from '../../support/plugin-archives'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { canLink } from '../../support/system'

const files = lookupFiles()
const json = files['plugin.json'] as string
const withManifest = (content: string | Uint8Array) => zipOf({ ...files, 'plugin.json': content })
const cutShort = (file: string) => scratchFile('cut', readFileSync(file).subarray(0, 600))
const crowd = Object.fromEntries(Array.from({ length: 1999 }, (_, at) => [`${at}.txt`, '']))
const vast = () => ({ ...files, zeros: Buffer.alloc(50_000_001) })

test.each([
  ['a zip', () => zipOf(files)],
  [
    'a zip from macOS',
    () =>
      zipOf({
        ...under('__MACOSX/', files),
        ...under('My plugin/', files),
        'My plugin/.DS_Store': '',
      }),
  ],
  ['a zip with backslashes', () => zipOf(under('tables\\', files))],
  ['an npm tarball', () => tarballOf(under('package/', { ...files, 'package.json': '{}' }))],
  ['a tarball of a dot', () => tarballOf(under('./', files), { 'docs/code': '../plugin.cjs' })],
  ['a folder around its folder', () => folderOf(under('dist/', files))],
  ['its manifest', () => join(folderOf(files), 'plugin.json')],
  ['a manifest from Notepad', () => withManifest(`\uFEFF${json.replaceAll('\n', '\r\n')}`)],
])('%s gives the same plugin as a plain folder', async (_, make) => {
  const { manifest, hash } = await readCandidate(folderOf(files))
  expect(manifest).toEqual(JSON.parse(json))
  expect(await readCandidate(make())).toMatchObject({ manifest, hash })
})

test('the hash changes with the module and with the manifest', async () => {
  const forms = [files, lookupFiles({}, lookupSource('second')), lookupFiles({ licence: 'GPL' })]
  const read = await Promise.all(forms.map((form) => readCandidate(folderOf(form))))
  expect(new Set(read.map(({ hash }) => hash)).size).toBe(3)
})

function folderWithLink() {
  const folder = folderOf({ 'plugin.json': json })
  symlinkSync(scratchFile('private.txt', 'private'), join(folder, 'plugin.cjs'))
  return folder
}

test.each([
  ['written for contract 2, and this Kindred has 1', () => withManifest('{ "contract": 2 }')],
  ['plugin.json is not valid JSON', () => withManifest(json.slice(0, -1))],
  ['plugin.json is not UTF-8', () => withManifest(Buffer.from(`\uFEFF${json}`, 'utf16le'))],
  ['"licence" is missing or wrong', () => zipOf(lookupFiles({ licence: undefined }))],
  ['"id" is missing or wrong', () => zipOf(lookupFiles({ id: '../up' }))],
  ['"id" is missing or wrong', () => withManifest('null')],
  ['"name" is missing or wrong', () => zipOf(lookupFiles({ name: ' ' }))],
  ['it has no learners', () => zipOf(lookupFiles({ learners: [] }))],
  ['it has no plugin.json', () => folderOf({ 'index.ts': '' })],
  ['it has no plugin.cjs', () => zipOf({ 'plugin.json': json })],
  ['several plugins (a, b)', () => zipOf({ ...under('a/', files), ...under('b/', files) })],
  ['the path "../out" in it leaves', () => zipOf({ ...files, '../out': '' })],
  ['the path "C:\\out" in it leaves', () => zipOf({ ...files, 'C:\\out': '' })],
  [
    'the path "package/../../out" in it leaves',
    () => tarballOf({ ...files, 'package/../../out': '' }),
  ],
  ['the path "/out" in it leaves', () => tarballOf({ ...files, '/out': '' })],
  ['the link "a/b" in it leaves', () => zipOf(files, { 'a/b': '../../out' })],
  ['the link "a/b" in it leaves', () => tarballOf(files, { 'a/b': '/out' })],
  ['the link "a/b" in it leaves', () => tarballOf(files, { 'a/b': '../out' }, 'Link')],
  ...(canLink ? [['the link "plugin.cjs" in it leaves', folderWithLink]] : []),
  ['larger than 20 MB', () => scratchFile('large.zip', Buffer.alloc(20_000_001))],
  ['more than 50 MB unpacked', () => zipOf(vast())],
  ['more than 50 MB unpacked', () => tarballOf(vast())],
  ['more than 2,000 files', () => zipOf({ ...files, ...crowd })],
  ['more than 2,000 files', () => tarballOf({ ...files, ...crowd })],
  ['plugin.json is larger than 1 MB', () => withManifest(json.padEnd(1_000_001))],
  ['damaged or cut short', () => cutShort(zipOf(files))],
  ['damaged or cut short', () => cutShort(tarballOf(files))],
  ['not a zip, a tarball or a folder', () => scratchFile('notes.zip', 'Some notes')],
  ['no such file or folder', () => join(scratchFolder(), 'absent.zip')],
])('a refusal names the file and the cause: %s (%#)', async (cause, make) => {
  const path = make()
  const { message } = await readCandidate(path).catch((error) => error)
  expect(message).toContain(`${path}: this plugin cannot be installed: `)
  expect(message).toContain(cause)
})
