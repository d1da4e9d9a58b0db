// The kernel that cuts and encodes cells, against splitting strings.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { textColumn } from '../../../src/core/data/column'
import type { Grid } from '../../../src/core/formats/codec'
import { SliceColumns } from '../../../src/core/formats/delimited/slice-columns'
import { parseUnquoted } from '../../../src/core/formats/delimited/unquoted'

const isComment = (content: string) => content.startsWith('<!')

function plainly(text: string, delimiter?: string) {
  const rows = text
    .split(/\r\n?|\n/)
    .map((content, at) => ({ content, bare: content.replace(/^[ \t]+/, ''), line: at + 1 }))
    .filter(({ bare }) => bare !== '' && !isComment(bare))
    .map(({ content, line }) => ({
      line,
      cells: delimiter ? content.split(delimiter) : content.split(/[ \t]+/).filter(Boolean),
    }))
  const stray = rows.find(({ cells }) => cells.length !== rows[0].cells.length)
  const columns = (rows[0]?.cells ?? []).map((_, at) =>
    textColumn(
      '',
      rows.map(({ cells }) => cells[at]),
    ),
  )
  return { stray, grid: { columns, lines: Int32Array.from(rows, ({ line }) => line) } }
}

function flat({ columns, lines }: Grid) {
  return [
    lines.join(),
    ...columns.flatMap(({ codes, values }) => [codes.join(), values.join('\n')]),
  ]
}

function expectAsPlain(text: string, delimiter?: string) {
  const { stray, grid } = plainly(text, delimiter)
  const cut = () => parseUnquoted(text, 'f', delimiter, { marks: '#<', take: isComment })
  if (stray) expect(cut).toThrow(new RegExp(`line ${stray.line}: .* ${stray.cells.length} field`))
  else expect(flat(cut())).toEqual(flat(grid))
}

// The low bytes of the last three are those of a line feed, a space and a comma.
const LETTERS = ['a', 'b', 'aaaaaaa', '\0', '<', '<!', 'é', '😀', '\uffff', 'Ċ', 'Ġ', 'Ĭ']
const stringOf = (parts: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...parts), { maxLength }).map((some) => some.join(''))

test.each([undefined, ',', '\t'])('lines are cut at %j as strings are split', (delimiter) => {
  const line = fc.oneof(
    { weight: 20, arbitrary: fc.array(stringOf(LETTERS, 4), { minLength: 3, maxLength: 3 }) },
    { weight: 3, arbitrary: stringOf([' ', '\t'], 3).map((blanks) => [blanks]) },
    { weight: 1, arbitrary: stringOf([...LETTERS, ' ', '\t', ','], 9).map((any) => [any]) },
  )
  const lines = fc.array(fc.tuple(fc.constantFrom('\n', '\r\n', '\r'), line))
  fc.assert(
    fc.property(lines, (all) => {
      const text = all.map(([ending, cells]) => cells.join(delimiter ?? ' \t') + ending).join('')
      expectAsPlain(text, delimiter)
      expectAsPlain(text.slice(0, -1), delimiter)
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('a CR LF counts once wherever a window ends, and a stray line is found far down', () => {
  for (let shift = 0; shift < 6; shift++)
    expectAsPlain(`${'x'.repeat(shift)},y\r\n${'a,b\r\n'.repeat(14_000)}a,b,c\r\n`, ',')
})

test('many values that differ only at their ends, and very long ones, stay apart', () => {
  const rows = Array.from({ length: 90_000 }, (_, row) => {
    const cell = `${'ə'.repeat(row % 20_000 === 5 ? 70_000 : row % 19)}${(row * row) % 60_013}`
    return `${cell} ${row % 7} ${cell}`
  })
  expectAsPlain(rows.join('\n'))
})

test('rows that are wider than a batch, or all empty, are kept whole', () => {
  const wide = Array.from({ length: 17_000 }, (_, at) => at % 3).join()
  expectAsPlain(`${wide}\n${wide}\n`, ',')
  expectAsPlain(',,,,\n'.repeat(20_000), ',')
})

test('a string and a slice with the same letters are one value', () => {
  const columns = new SliceColumns('ab', 'f')
  const cells = ['b', [0, 1], 'a', [1, 2], '', [2, 2]] as const
  cells.forEach((cell, at) => {
    if (typeof cell === 'string') columns.addText(cell)
    else columns.add(cell[0], cell[1])
    columns.endRow(at + 1, 2)
  })
  expect(columns.finish().columns).toEqual([textColumn('', ['b', 'a', 'a', 'b', '', ''])])
})
