import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { makeTasks, sharedPath, sharedText } from '../../build/shared-data.js'
import { kindred, kindredJson } from '../support/command'
import { scratchFile, scratchFolder } from '../support/scratch'

interface Task {
  train: string
  test: string
}

const tasks = makeTasks(scratchFolder())
const pos = {
  train: readFileSync(join(tasks, 'pos.train'), 'utf8'),
  test: readFileSync(join(tasks, 'pos.test'), 'utf8'),
}
const opening = (text: string, sentences: number) =>
  `${text.split('\n\n').slice(0, sentences).join('\n\n')}\n\n`
const small = { train: opening(pos.train, 600), test: opening(pos.test, 200) }

/** Runs the real `mbtg` and `mbt`. With `-E` they read further features between word and tag. */
function theirs({ train, test }: Task, options: string[] = [], input = '-T') {
  const cwd = scratchFolder()
  scratchFile('train', train, cwd)
  scratchFile('test', test, cwd)
  const run = (program: string, args: string[]) =>
    execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 })
  run('mbtg', [input, 'train', '-e', 'EL', ...options])
  return run('mbt', ['-s', 'train.settings', input, 'test'])
    .split('\n')
    .filter((line) => line.includes('\t'))
    .map((line) => line.trim().split(/\s+/).at(-1))
}

function ours({ train, test }: Task, settings: string[] = [], options: string[] = []) {
  const output = join(scratchFolder(), 'predictions.tsv')
  const score = kindredJson([
    ...['evaluate', '--learner', 'mbt', '--format', 'conll', '--predictions', output],
    ...['--train', scratchFile('train', train), '--test', scratchFile('test', test)],
    ...settings.flatMap((setting) => ['--set', setting]),
    ...options,
  ])
  const lines = readFileSync(output, 'utf8').trimEnd().split('\n').slice(1)
  return { ...score, tags: lines.map((line) => line.split('\t')[1]) }
}

const written = (known: string, unknown: string) => [
  'patterns=notation',
  `knownPattern=${known}`,
  `unknownPattern=${unknown}`,
]

test("the defaults give mbt's tag for every token", () => {
  const { tags, correct, total } = ours(pos)
  expect(tags).toEqual(theirs(pos))
  expect([correct, total]).toEqual([45_800, 47_377])
})

test("the defaults give mbt's tags on Brown, with its 472 tags", () => {
  const out = join(scratchFolder(), 'brown.conll')
  const brown = sharedPath('data', 'brown', 'brown.txt.gz')
  kindred(['convert', brown, '--format=slash', '--to=conll', '--out', out])
  const sentences = readFileSync(out, 'utf8').trim().split('\n\n')
  const part = (isTest: boolean) =>
    `${sentences.filter((_, at) => (at % 10 === 9) === isTest).join('\n\n')}\n\n`
  const task = { train: part(false), test: part(true) }
  const expected = theirs(task)
  const { tags } = ours(task)
  expect(tags.length).toBe(expected.length)
  expect(tags.filter((tag, at) => tag !== expected[at]).length).toBe(0)
})

test.each([
  ['df', 'dF'],
  ['dddfaa', 'ddFaappsssschn'],
  ['wdafWwa', 'wadFWwcs'],
  ['dfasc', 'dfaps'],
])("the patterns %s and %s give mbt's tags", (known, unknown) => {
  expect(ours(small, written(known, unknown)).tags).toEqual(
    theirs(small, ['-p', known, '-P', unknown]),
  )
})

test("other limits and classifiers give mbt's tags", () => {
  const { tags } = ours(small, [
    ...written('ddwfWaw', 'chnppdwFawsss'),
    ...['frequentWords=200', 'rareWords=10', 'ambitagThreshold=10'],
    ...['metric=mvdm', 'k=5', 'vote=inverse-distance'].map((one) => `unknownLearner.${one}`),
  ])
  const options = '-p ddwfWaw -P chnppdwFawsss -M 200 -n 10 -% 10'.split(' ')
  expect(tags).toEqual(theirs(small, [...options, '-OK: -a1 U: -a0 -mM -k5 -dID']))
})

test("further features give mbt's chunks", () => {
  const read = (name: string) => sharedText('conll2000', `${name}.txt.gz`)
  const task = { train: opening(read('train'), 600), test: opening(read('test'), 200) }
  expect(ours(task, [], ['--class', '3', '--use', '2']).tags).toEqual(theirs(task, [], '-E'))
})

test.each([
  ['Cyrillic', 0x410, 0x430],
  ['Deseret', 0x10400, 0x10428],
])('English in %s letters gets the tags that mbt gives it in ASCII', (_, upper, lower) => {
  const respell = (letter: string) =>
    String.fromCodePoint(letter.charCodeAt(0) + (letter < 'a' ? upper - 65 : lower - 97))
  const respelled = (text: string) =>
    text.replace(/^[^\t\n]+/gm, (word) => word.replace(/[a-z]/gi, respell))
  const task = { train: respelled(small.train), test: respelled(small.test) }
  const options = ['-p', 'ddfa', '-P', 'dFapsssc']
  const { tags } = ours(task, written('ddfa', 'dFapsssc'))
  expect(tags).toEqual(theirs(small, options))
  // mbt itself reads bytes, so the script changes its answers.
  expect(tags).not.toEqual(theirs(task, options))
})

test('the tuned preset reaches 97.2%', () => {
  expect(ours(pos, [], ['--preset', 'tuned']).accuracy).toBeGreaterThanOrEqual(0.972)
})

test("the bigram preset is mbt's df and dF", () => {
  expect(ours(small, [], ['--preset', 'bigram']).tags).toEqual(
    theirs(small, ['-p', 'df', '-P', 'dF']),
  )
})
