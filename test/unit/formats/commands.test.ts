import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { kindred, kindredJson } from '../../support/command'
import { scratchFile, scratchFolder } from '../../support/scratch'

const NOUNS = 'plural;form;dur\nen;kat;1,5\ns;tafel;NA\n'

describe('inspect', () => {
  test('reports the rows, the columns and each guess', () => {
    expect(kindredJson(['inspect', scratchFile('a.csv', NOUNS)])).toMatchObject({
      format: 'csv',
      rows: 2,
      sentences: null,
      class: 'dur',
      columns: [
        { name: 'plural' },
        { name: 'form' },
        { name: 'dur', type: 'numeric', values: 1, missing: 1 },
      ],
      reading: { delimiter: ';', header: true, decimalMark: ',', missingNumbers: ['NA'] },
      preview: [
        ['en', 'kat', '1,5'],
        ['s', 'tafel', null],
      ],
      warnings: [],
    })
  })

  test('takes each choice from its option', () => {
    const path = scratchFile('a.csv', 'x:y\nform:n\n"a:1\n0:2\n')
    const choices = ['--delimiter=:', '--skip-lines=1', '--no-quoted', '--text=n', '--missing=0']
    const { preview, columns } = kindredJson(['inspect', path, ...choices])
    expect(preview).toEqual([
      ['"a', '1'],
      [null, '2'],
    ])
    expect(columns[1]).toMatchObject({ name: 'n', type: 'text' })
  })

  test('reads a folder as one corpus, without its hidden files', () => {
    const folder = scratchFolder()
    scratchFile('one', 'a/X b/Y\n', folder)
    scratchFile('more/two', 'c/X d/Y\ne/X\n', folder)
    scratchFile('.DS_Store', new Uint8Array(9), folder)
    expect(kindredJson(['inspect', folder])).toMatchObject({ rows: 5, sentences: 3, documents: 2 })
  })

  test.each(['--class', '--ignore', '--use', '--numeric'])(
    'refuses an unknown column for %s',
    (option) => {
      const { status, stderr } = kindred(['inspect', scratchFile('a.csv', NOUNS), option, 'stem'])
      expect(status).toBe(1)
      expect(stderr).toMatch(
        /a\.csv: there is no column "stem"\. The columns are: plural, form, dur\.\n$/,
      )
    },
  )

  test('names a file that is not there', () => {
    const { status, stderr } = kindred(['inspect', join(scratchFolder(), 'gone.csv')])
    expect(status).toBe(1)
    expect(stderr).toMatch(/gone\.csv: it cannot be read: no such file/)
  })
})

describe('convert', () => {
  test('writes C4.5 with its .names file, the class last and ignored columns left out', () => {
    const out = join(scratchFolder(), 'b.data')
    kindred([
      'convert',
      scratchFile('a.csv', NOUNS),
      '--class=plural',
      '--ignore=form',
      '--to=c45',
      '--out',
      out,
    ])
    expect(readFileSync(out, 'utf8')).toBe('1.5,en\n?,s\n')
    expect(kindredJson(['inspect', out])).toMatchObject({ format: 'c45', rows: 2 })
  })

  test('writes nothing if a cell does not fit', () => {
    const out = join(scratchFolder(), 'b')
    const { status } = kindred([
      'convert',
      scratchFile('a.csv', NOUNS),
      '--to=columns',
      '--out',
      out,
    ])
    expect([status, existsSync(out)]).toEqual([1, false])
  })

  test('never writes over its input', () => {
    const path = scratchFile('a.csv', NOUNS)
    const { status } = kindred(['convert', path, '--to=tsv', '--out', path])
    expect([status, readFileSync(path, 'utf8')]).toEqual([1, NOUNS])
  })
})

test('converted CSV guards text that a spreadsheet would run, and reads back unchanged', () => {
  const source = scratchFile(
    'suffixes.tsv',
    "form\t=class\nBär\t=en\nAuto\t-s\nha'\t'-a\nTag\t-1\n",
  )
  const out = `${source}.csv`
  kindred(['convert', source, '--header', '--to', 'csv', '--out', out])
  expect(readFileSync(out, 'utf8').trim().split(/\r?\n/)).toEqual([
    "form,'=class",
    "Bär,'=en",
    "Auto,'-s",
    "ha',''-a",
    'Tag,-1',
  ])
  const read = (file: string) => {
    const { columns, preview } = kindredJson(['inspect', file, '--header'])
    return { columns, preview }
  }
  expect(read(out)).toEqual(read(source))
})

test('an apostrophe stays in a CSV file that does not guard its cells', () => {
  const file = scratchFile('forms.csv', "form,suffix\nha,'-a\nAuto,-s\n")
  expect(kindredJson(['inspect', file]).preview.map(([, suffix]) => suffix)).toEqual(["'-a", '-s'])
})
