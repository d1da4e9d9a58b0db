import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../build/setup.js'
import { scratchFile, scratchFolder } from '../support/scratch'

const table = scratchFile('table', 'a x P\nb y Q\na y P\nb x Q\n')
const spy = scratchFile(
  'spy.cjs',
  `const vm = require('node:vm')
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options)
      console.error(JSON.stringify([options.filename, this.cachedDataRejected === false]))
    }
  }`,
)

/** A copy of the built command, in another place than where its cache was made. */
function copy() {
  const out = join(scratchFolder(), 'out')
  for (const part of ['cli', 'plugins', 'code-cache'])
    cpSync(join(ROOT, 'out', part), join(out, part), { recursive: true })
  return out
}

function evaluate(out: string, ...flags: string[]) {
  const command = [join(out, 'cli', 'kindred.cjs'), 'evaluate', '--learner=ib1', '--json']
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [...flags, '-r', spy, ...command, '--train', table, '--test', table],
    { encoding: 'utf8', env: { ...process.env, KINDRED_HOME: scratchFolder() } },
  )
  const scripts = stderr.split('\n').filter((line) => line.startsWith('['))
  const isCached = Object.fromEntries(scripts.map((line) => JSON.parse(line)))
  return { score: JSON.parse(stdout), isCached }
}

const PLUGIN = join('out', 'plugins', 'memory-based', 'plugin.cjs')

test('the command and a built-in plugin come from the cache, and give the same without it', () => {
  const out = copy()
  const { score, isCached } = evaluate(out)
  expect(Object.keys(isCached)).toEqual(
    expect.arrayContaining([PLUGIN, expect.stringMatching(/cli.main/)]),
  )
  expect(Object.values(isCached)).not.toContain(false)
  expect(Object.values(evaluate(out, '--no-sparkplug').isCached)).not.toContain(true)
  rmSync(join(out, 'code-cache'), { recursive: true })
  expect(evaluate(out).score).toEqual(score)
})

test('a file that has changed is compiled afresh, even if its length is the same', () => {
  const out = copy()
  const file = join(out, '..', PLUGIN)
  const [before, after] = ['return { size: exemplars.size }', 'return { size: 77             }']
  writeFileSync(file, readFileSync(file, 'utf8').replace(before, after))
  expect(evaluate(out).score.modelSize).toBe(77)
})

test('a cache that was cut short is passed over', () => {
  const out = copy()
  const folder = join(out, 'code-cache', readdirSync(join(out, 'code-cache'))[0])
  for (const name of readdirSync(folder))
    writeFileSync(join(folder, name), readFileSync(join(folder, name)).subarray(0, 100))
  const { score, isCached } = evaluate(out)
  expect([score.accuracy, isCached[PLUGIN]]).toEqual([1, false])
})

test('whichever file of the command is needed first, it loads', () => {
  const script = `
    const [, folder, ...names] = process.argv
    for (const name of names) {
      for (const file in require.cache) delete require.cache[file]
      require(folder + '/' + name)
    }`
  const folder = join(ROOT, 'out', 'cli')
  const names = readdirSync(folder).filter((name) => /-[\w-]{8}\.cjs$/.test(name))
  const { status, stderr } = spawnSync(process.execPath, ['-e', script, folder, ...names])
  expect(names.length).toBeGreaterThan(20)
  expect([status, String(stderr).slice(-500)]).toEqual([0, ''])
})
