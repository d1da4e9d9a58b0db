// The real command, with too little memory and CPU time to get through what it must refuse.
import { readFileSync, symlinkSync, truncateSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { ROOT } from '../../../build/setup.js'
import { LIMITS, stated } from '../../../src/core/limits'
import { kindredCapped } from '../../support/command'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { recipeOf } from '../../support/sheets'
import { isWindows } from '../../support/system'
import { cellXml, workbookOf } from '../../support/workbooks'

const times = (count: number, make) => Array.from({ length: count }, (_, at) => make(at))
const inspect = (name, content, ...more) => ['inspect', scratchFile(name, content), ...more]
const table = (rows: number, classes = 2) =>
  scratchFile(
    'a.csv',
    `form,class\n${times(rows, (at) => `f${at % 7},c${at % classes}\n`).join('')}`,
  )

/** A file of zeros that takes no room on the disk. */
function hollow(name: string, bytes: number, folder?: string) {
  const path = scratchFile(name, '', folder)
  truncateSync(path, bytes)
  return path
}

/** Gzip members that follow each other unpack as one. */
function packed(megabytes: number) {
  return Buffer.concat(Array(megabytes).fill(gzipSync('a,b\n'.repeat(250_000))))
}

function folderOf(count: number, add) {
  const folder = scratchFolder()
  times(count, (at) => add(`${at}.csv`, folder))
  return folder
}

function convert(data: string, ...steps) {
  const recipe = scratchFile('r.json', JSON.stringify(recipeOf(...steps)), dirname(data))
  return ['convert', data, '--recipe', recipe, '--to=tsv', '--out', `${data}.out`]
}

function run(study) {
  const text = JSON.stringify({ datasets: [{ file: table(1000) }], ...study })
  return ['run', scratchFile('s.json', text), '--out', scratchFolder(), '--jobs=1']
}

const evaluate = (file, ...more) => [
  'evaluate',
  '--learner=majority',
  '--train',
  file,
  '--jobs=1',
  ...more,
]
const thousand = times(1000, (at) => at + 1)

test.each([
  ['a large file', 'file', () => ['inspect', hollow('a.csv', 501e6)]],
  [
    'a large folder',
    'file',
    () => ['inspect', folderOf(3, (name, folder) => hollow(name, 2e8, folder))],
  ],
  [
    'a workbook that unpacks to too much',
    'file',
    () => {
      const bytes = Buffer.from(workbookOf(times(4e5, String).join()))
      // In the zip's directory, an entry's unpacked size stands 22 bytes before its name.
      bytes.writeUInt32LE(501e6, bytes.lastIndexOf('xl/worksheets/sheet1.xml') - 22)
      return inspect('a.xlsx', bytes)
    },
  ],
  [
    'many files',
    'files',
    () => {
      const inner = folderOf(400, (name, folder) => scratchFile(name, 'a,b', folder))
      return [
        'inspect',
        folderOf(400, (name, folder) => symlinkSync(inner, join(folder, name), 'junction')),
      ]
    },
  ],
  ['many rows', 'rows', () => inspect('a', 'a\n'.repeat(16e6), '--format=columns')],
  ['many quoted rows', 'rows', () => inspect('a.csv', `"a"\n${'a\n'.repeat(16e6)}`)],
  ['many words', 'rows', () => inspect('a', 'a '.repeat(16e6), '--format=text')],
  ['a wide row', 'columns', () => inspect('a', 'a,'.repeat(2e7), '--format=timbl')],
  ['a wide quoted row', 'columns', () => inspect('a.csv', '"a",'.repeat(30_000))],
  [
    'sparse rows',
    'cells',
    () =>
      inspect(
        'a.arff',
        `${times(10_000, (at) => `@attribute a${at} real\n`).join('')}@data\n${'{}\n'.repeat(30_000)}`,
      ),
  ],
  [
    'a cell in the far corner',
    'workbookCells',
    () => inspect('a.xlsx', workbookOf(`<row r="1048576">${cellXml('XFD1048576', 'a')}</row>`)),
  ],
  [
    'a row beyond the sheet',
    'workbookCells',
    () => inspect('a.xlsx', workbookOf(`<row r="4000000000">${cellXml('A4000000000', 'a')}</row>`)),
  ],
  ['a deep workbook', 'nesting', () => inspect('a.xlsx', workbookOf('<is>'.repeat(3e6)))],
  [
    'a long cell in a workbook',
    'cell',
    () => inspect('a.xlsx', workbookOf(`<row>${cellXml('A1', 'a&amp;'.repeat(5e6))}</row>`)),
  ],
  ['a long word', 'cell', () => inspect('a', 'ŋ'.repeat(1e7), '--format=text')],
  ['a long line', 'line', () => inspect('a.arff', ','.repeat(4e7))],
  ['deep XML', 'nesting', () => inspect('a.flextext', '<morph>'.repeat(3e6))],
  [
    'a deep study',
    'nesting',
    () => ['run', scratchFile('s.json', '['.repeat(2e7)), '--out', scratchFolder()],
  ],
  ['many classes', 'classes', () => evaluate(table(50_001, Infinity), '--folds=2')],
  [
    'a large recipe',
    'recipeFile',
    () => [
      'convert',
      table(2),
      '--recipe',
      hollow('r.json', 49e7),
      '--to=tsv',
      '--out',
      join(scratchFolder(), 'b'),
    ],
  ],
  ['many steps', 'steps', () => convert(table(2), ...Array(1001).fill(['sample']))],
  [
    'wide windows',
    'cells',
    () => {
      const corpus = scratchFile('a.conll', `${'a '.repeat(100)}N\n`.repeat(50_000))
      return convert(corpus, [
        'token-windows',
        { left: 20, right: 20, columns: thousand.slice(0, 100).map(String) },
      ])
    },
  ],
  [
    'a wide join',
    'cells',
    () => {
      const data = table(50_000)
      scratchFile(
        'b.csv',
        `form,${times(5000, (at) => `x${at}`)}\nf1,${times(5000, String)}\n`,
        dirname(data),
      )
      return convert(data, ['join', { sheet: 'b.csv', key: 'form' }])
    },
  ],
  ['a large study', 'studyFile', () => ['run', hollow('s.json', 49e7), '--out', scratchFolder()]],
  [
    'many repeats of many rows',
    'foldRows',
    () => evaluate(table(300_000), '--folds=10', '--repeats=100'),
  ],
  [
    'many sweeps',
    'jobs',
    () =>
      run({
        learners: thousand.map((bins) => ({ id: 'ib1', settings: { bins: bins + 1 } })),
        variations: {
          learningCurve: thousand.map((share) => share / 1000).filter((_, at) => at % 10 === 9),
        },
        datasets: Array(100).fill({ file: table(1000) }),
      }),
  ],
  [
    'grids in many folds',
    'trials',
    () =>
      run({
        learners: ['none', 'info-gain'].map((weighting) => ({
          id: 'ib1',
          settings: { weighting },
          tune: { k: thousand, metric: ['overlap', 'mvdm'] },
        })),
        split: { folds: 10, repeats: 100 },
      }),
  ],
  [
    'a model that unpacks to too much',
    'unpackedModel',
    () => {
      const header = readFileSync(join(ROOT, 'test/fixtures/format-1.kindred-model')).subarray(
        0,
        16,
      )
      const bytes = Buffer.concat([header, packed(3000)])
      bytes.writeUInt32LE(3e9, bytes.length - 4)
      return ['show', scratchFile('m', bytes)]
    },
  ],
])('%s is refused at once', (_, limit, command) => {
  expectRefusal(kindredCapped(command()), limit)
})

/** Only reading on shows how much these hold, so they get the memory for the limit itself. */
test.for([
  [
    'gzipped files that are too large together',
    ':',
    () => folderOf(10, (name, folder) => scratchFile(`${name}.gz`, packed(400), folder)),
  ],
  ['a pipe without an end', 'yes', () => '/dev/stdin'],
])('%s: reading stops at the limit', ([, feed, path], { skip }) => {
  skip(isWindows && feed === 'yes', 'Windows has no /dev/stdin')
  expectRefusal(kindredCapped(['inspect', path()], { megabytes: 1200, seconds: 30, feed }), 'file')
})

function expectRefusal({ status, stderr }, limit: string) {
  expect(stderr).toMatch(/^kindred: .*\n$/)
  expect(stderr).toContain(`more than ${stated(LIMITS[limit])}, which is the most`)
  expect(status).toBe(1)
}

/** A pattern that goes back over such a cell from each of its characters takes minutes in all. */
const longCells = (make) => times(20, (at) => make((sign) => sign.repeat(90_000 + at)))

test.each([
  ['digits', 'a.csv', `form,n\n${longCells((run) => `-${run('1')}x,${run('1')}x\n`).join('')}`],
  [
    'spaces in names',
    'a.csv',
    `${longCells((run) => `"a${run(' ')}b"`)}\n${times(20, String)}\n`,
    '--header',
  ],
  ['spaces in a class', 'a', longCells((run) => `a,b${run(' ')}c.\n`).join(''), '--format=timbl'],
  [
    'spaces and escapes',
    'a.arff',
    `@attribute a string\n@data\nb,{2}\n${longCells((run) => `a${run(' ')}b\nc${run("\\'").slice(-90_000)} % d\n`).join('')}`,
  ],
])('long runs of %s are read in one pass', (_, name, content, ...options) => {
  expect(kindredCapped(inspect(name, content, '--json', ...options))).toEqual({
    status: 0,
    stderr: '',
  })
})

test('long runs of backslashes in C4.5 data are read in one pass', () => {
  const data = scratchFile('a.data', longCells((run) => `${run('\\\\')},x\n`).join(''))
  scratchFile('a.names', 'x, y.\na: discrete 20.\n', dirname(data))
  expect(kindredCapped(['inspect', data, '--json'])).toEqual({ status: 0, stderr: '' })
})
