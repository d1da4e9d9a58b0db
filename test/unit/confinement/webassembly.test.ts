import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { kindred } from '../../support/command'
import { learnerWith } from '../../support/misbehaviour'
import { homeWithPlugin } from '../../support/plugins'
import { scratchFile } from '../../support/scratch'

const table = scratchFile('words.csv', 'word,kind\na,P\nb,Q\na,P\nb,Q\n')

function evaluate(members: string, env = {}, files = ['--train', table, '--test', table]) {
  const KINDRED_HOME = homeWithPlugin('theirs', learnerWith(members))
  return kindred(['evaluate', '--learner', 'theirs', ...files], { KINDRED_HOME, ...env })
}

/** An expression that runs some instructions, which leave a whole number, in a module with a memory. */
function running(...instructions: number[]) {
  const section = (id: number, ...bytes: number[]) => [id, bytes.length, ...bytes]
  const bytes = [
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, 1, 0x60, 0, 1, 0x7f),
    ...section(3, 1, 0),
    ...section(5, 1, 0, 1),
    ...section(7, 1, 1, 'f'.charCodeAt(0), 0, 0),
    ...section(10, 1, instructions.length + 2, 0, ...instructions, 0x0b),
  ]
  return `new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(${bytes}))).exports.f()`
}
const [constant, trap] = [0x41, 0]
const forEver = (...body: number[]) => [0x03, 0x40, ...body, 0x0c, 0, 0x0b, trap]

test('a plugin computes with WebAssembly’s vectors', () => {
  const [splat, multiply, firstLane] = [
    [0xfd, 17],
    [0xfd, 0xb5, 1],
    [0xfd, 27, 0],
  ]
  const product = running(constant, 6, ...splat, constant, 7, ...splat, ...multiply, ...firstLane)
  const { status, stderr } = evaluate(`train() { console.log('It is', ${product}); return {} }`)
  expect([status, stderr]).toEqual([0, 'It is 42\n'])
})

test('a trap fails the job, and the streaming functions, which are Node’s, are absent', () => {
  const { status, stderr } = evaluate(`train() {
    console.log(typeof WebAssembly.compileStreaming, typeof WebAssembly.instantiateStreaming)
    ${running(trap)}
  }`)
  expect(status).toBe(1)
  expect(stderr).toMatch(/^undefined undefined\n.*theirs.*unreachable/)
})

test('WebAssembly that fills its memory is stopped', () => {
  // memory.fill(memory.grow(32) << 16, 1, 32 << 16)
  const inBytes = [constant, 16, 0x74]
  const more = [constant, 32, 0x40, 0, ...inBytes, constant, 1, constant, 32, ...inBytes]
  const { stderr } = evaluate(`train() { ${running(...forEver(...more, 0xfc, 11, 0))} }`, {
    KINDRED_PLUGIN_MEGABYTES: '150',
  })
  expect(stderr).toBe(
    'kindred: The theirs learner stopped: it ran out of memory. A plugin may use 150 MB.\n',
  )
})

test('WebAssembly that loops for ever is stopped', () => {
  const { stderr } = evaluate(`train() { ${running(...forEver())} }`, {
    KINDRED_PLUGIN_SECONDS: '2',
  })
  expect(stderr).toContain('The theirs learner stopped: it made no progress for 2 seconds.')
})

test('a built-in learner with a kernel gives the same answers inside a plugin', () => {
  const files = ['--train', table, '--test', table, '--distributions', '--predictions']
  const [inside, alone] = ['inside.tsv', 'alone.tsv'].map((name) => scratchFile(name, ''))
  const { status } = evaluate(
    `train: (data, _, context) => context.learner('logistic').train(data),
     predict: (model, items, context) => context.learner('logistic').predict(model, items)`,
    {},
    [...files, inside],
  )
  kindred(['evaluate', '--learner', 'logistic', ...files, alone])
  expect(status).toBe(0)
  expect(readFileSync(inside, 'utf8')).toMatch(/0\.\d{3}/)
  expect(readFileSync(inside, 'utf8')).toBe(readFileSync(alone, 'utf8'))
})
