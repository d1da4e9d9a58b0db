import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { COMMAND } from '../../build/setup.js'
import { writeFile, writeFiles } from '../../src/runner/files/files'
import { partialBeside } from '../../src/runner/files/replacing'
import { withPermissions, withRoomFor } from '../support/mishaps'
import { scratchFile, scratchFolder } from '../support/scratch'
import { isLinux, isWindows } from '../support/system'

const text = (file: string) => readFileSync(file, 'utf8')

test('the old file stays until the last piece of the new one is written', () => {
  const file = scratchFile('out.csv', 'old')
  function* pieces() {
    yield 'new, '
    yield `while it held: ${text(file)}`
  }
  writeFile(file, pieces())
  expect(text(file)).toBe('new, while it held: old')
  expect(readdirSync(dirname(file))).toEqual(['out.csv'])
})

test('what an ended process left is cleared away, but not what a live one is writing', () => {
  const folder = scratchFolder()
  const live = basename(partialBeside(join(scratchFolder(), 'any')))
  const ended = live.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['-v']).pid}-`)
  const elsewhere = ended.replace('.kindred-', '.kindred-another')
  for (const name of [live, ended, elsewhere]) writeFileSync(join(folder, name), '')
  writeFile(join(folder, 'out.csv'), 'new')
  expect(readdirSync(folder).sort()).toEqual([live, elsewhere, 'out.csv'].sort())
})

describe('a file that is replaced', () => {
  test.runIf(isLinux)('stays as it was, with its companion, if the disk fills up', async () => {
    const names = scratchFile('set.names', 'old names')
    const data = scratchFile('set.data', 'old data', dirname(names))
    const files = [
      { name: names, bytes: 'new names' },
      { name: data, bytes: 'new data'.repeat(1000) },
    ]
    await withRoomFor(100, () => expect(() => writeFiles(files)).toThrow(`${data}: it cannot be`))
    expect([names, data].map(text)).toEqual(['old names', 'old data'])
    expect(readdirSync(dirname(names))).toHaveLength(2)
  })

  // Windows has neither these permissions nor /dev/stdout.
  test.skipIf(isWindows)('keeps its permissions, and a link to it stays one', () => {
    const file = scratchFile('private.csv', 'old')
    chmodSync(file, 0o660)
    const link = join(scratchFolder(), 'link.csv')
    symlinkSync(file, link)
    writeFile(link, 'new')
    expect([text(file), statSync(file).mode & 0o777]).toEqual(['new', 0o660])
    expect(lstatSync(link).isSymbolicLink()).toBe(true)
  })

  test('must not be read-only', () => {
    withPermissions(scratchFile('kept.csv', 'old'), { file: 0o444, folder: 0o777 }, (file) => {
      expect(() => writeFile(file, 'new')).toThrow('permission denied')
      expect(text(file)).toBe('old')
    })
  })

  test.skipIf(isWindows).for([
    ['| cat > "$3"', ''],
    ['> "$3"', ''],
    ['>> "$3"', 'old\n'],
  ])("is not the command's own output, as in %s", ([sink, kept]) => {
    const table = scratchFile('in.csv', 'word,class\na,b\n')
    const out = scratchFile('out.tsv', 'old\n')
    const { ino } = statSync(out)
    const line = `"$0" "$1" convert "$2" --header --to tsv --out /dev/stdout ${sink}`
    spawnSync('sh', ['-c', line, process.execPath, COMMAND, table, out])
    expect(text(out)).toBe(`${kept}word\tclass\na\tb\nWrote 1 row to /dev/stdout.\n`)
    expect(statSync(out).ino).toBe(ino)
  })
})
