// The real command with a small heap, which a file of a few megabytes would fill.
import { expect, test } from 'vitest'
import { kindred } from '../../support/command'
import { SHAPES } from '../../support/large-files'
import { scratchFile } from '../../support/scratch'

const inspect = (name: string, count: number) => {
  const [format, make] = SHAPES[name]
  const file = scratchFile(name, make(count))
  return kindred(['inspect', file, '--format', format], { NODE_OPTIONS: '--max-old-space-size=48' })
}

test.each(Object.keys(SHAPES))('%s: too much is refused with advice, and never a crash', (name) => {
  const { status, stderr } = inspect(name, /stray|short sentences.conll/.test(name) ? 3e6 : 6e5)
  // The row that keeps a table from being read in little memory is named.
  const advice = name.startsWith('ragged') ? 'line 2: this row has 2 fields' : 'Use a sample'
  expect(stderr).toMatch(/^kindred: .*\n$/)
  expect(stderr).toContain(advice)
  expect(status).toBe(1)
})

test('a Toolbox lexicon that fits as text, but not as senses, is refused', () => {
  expect(inspect('entries.toolbox', 50_000).stderr).toMatch(/^kindred: .*Use a sample.*\n$/)
})

test.each(['tsv', 'conll'])('a corpus that fits only as columns is not written as %s', (to) => {
  const file = scratchFile('a.conll', 'kat N\nzit V\n\n'.repeat(200_000))
  const { stderr } = kindred(['convert', file, '--to', to, '--out', `${file}.out`], {
    NODE_OPTIONS: '--max-old-space-size=48',
  })
  expect(stderr).toMatch(/^kindred: .* too large for the memory .*\n$/)
})

test.each([
  ['csv', '"a","b"\n', '"kat","N"\n'],
  ['arff', '@attribute a string\n@attribute b {N}\n@data\n', "'kat',N\n"],
  ['conllu', '', '1\ta\ta\tN\t_\t_\t0\t_\t_\t_\n\n'],
  ['flextext', '<words>', '<word><item type="txt">a</item></word>', '</words>', 100_000],
])('%s is read with no string for each cell', (format, head, row, tail = '', rows = 300_000) => {
  const file = scratchFile(`a.${format}`, head + row.repeat(rows) + tail)
  const { stdout } = kindred(['inspect', file, '--json'], {
    NODE_OPTIONS: '--max-old-space-size=48',
  })
  expect(JSON.parse(stdout).rows).toBe(rows)
})
