import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { COMMAND } from '../../../build/setup.js'
import { findLearner, loadRegistry } from '../../../src/runner/plugins/registry'
import { isSandbox, learnerWith, prying, sandboxesOf } from '../../support/misbehaviour'
import { homeWithPlugin } from '../../support/plugins'
import { scratchFile, scratchFolder } from '../../support/scratch'

const table = scratchFile('words.csv', 'word,kind\na,P\nb,Q\na,P\nb,Q\n')
const evaluate = ['evaluate', '--learner', 'theirs', '--train', table]
const oneJob = [...evaluate, '--test', table]
const PATIENCE = { timeout: 30_000 }

/** It does not block, so that the test's server can answer. */
function start(args, KINDRED_HOME, env = {}) {
  return promisify(execFile)(process.execPath, [COMMAND, ...args], {
    env: { ...process.env, KINDRED_HOME, ...env },
  })
}

async function failure(members, env) {
  const home = homeWithPlugin('theirs', learnerWith(members))
  const { code, stderr } = await start(oneJob, home, env).catch((one) => one)
  expect(code).toBe(1)
  return stderr
}

test('the prying learner leaves its traces where nothing confines it', async () => {
  const { source, traces } = await prying()
  const run = `const context = { random() {}, note: console.log, learner(id) { if (id === 'absent') throw new Error(); return { train() {} } } }
    ;(${source}).train({ features: [], classes: { codes: new Int32Array(1) } }, {}, context)`
  const { stdout } = await promisify(execFile)(process.execPath, [scratchFile('free.cjs', run)])
  expect(stdout).toBe('It managed: read write start call fetch.\n')
  expect(traces()).toEqual({ written: true, started: true, imported: true, called: true })
})

test.each([
  ['one job', oneJob],
  ['jobs in threads', [...evaluate, '--folds', '2', '--jobs', '2']],
  [
    'a saved model',
    [
      'train',
      '--learner',
      'theirs',
      '--train',
      table,
      '--out',
      join(scratchFolder(), 'm.kindred-model'),
    ],
  ],
])('a plugin reaches no file, program or server in %s', async (_, args) => {
  const { source, expectNoTrace } = await prying()
  const { stdout, stderr } = await start(args, homeWithPlugin('theirs', source))
  expect(stdout + stderr).toContain('It managed: nothing.')
  expectNoTrace()
})

const corpus = scratchFile('tagged.conll', 'the D\ndog N\nruns V\n\nthe D\nruns N\n\n'.repeat(6))
const steps = [
  { step: 'token-windows', options: {} },
  { step: 'first-stage', options: { learner: 'theirs', folds: 2 } },
]
const recipe = scratchFile('recipe.json', JSON.stringify({ version: 1, steps }))

test.each([
  ['MBT', ['mbt', '--set', 'knownLearner=theirs', '--set', 'unknownLearner=theirs']],
  ['a member of the ensemble', ['tagger-ensemble', '--set', 'members=tnt,their-tagger']],
  [
    'the second stage of the ensemble',
    ['tagger-ensemble', '--set', 'members=tnt,most-frequent-tag', '--set', 'secondStage=theirs'],
  ],
  ["a recipe's first stage", ['ib1', '--recipe', recipe]],
])('a plugin reaches no file, program or server as part of %s', async (_, learner) => {
  const { source, expectNoTrace } = await prying()
  const home = homeWithPlugin('theirs', source)
  const { manifest } = findLearner(loadRegistry(scratchFolder(), join(home, 'plugins')), 'theirs')
  const learners = [{ ...manifest, id: 'their-tagger', kind: 'tagger' }]
  homeWithPlugin('their-tagger', source, { learners }, home)
  const args = ['evaluate', '--train', corpus, '--test', corpus, '--learner', ...learner]
  const { stderr } = await start(args, home)
  expect(stderr.match(/It managed: .*/g)).toEqual(['It managed: nothing.'])
  expectNoTrace()
})

test.each([
  ['objects', 'const all = []; for (;;) all.push({ at: all.length })'],
  ['one array', 'const all = []; for (;;) all.push(0.5)'],
  ['typed arrays', 'const all = []; for (;;) all.push(new Uint8Array(1e7).fill(1))'],
])('a plugin that fills memory with %s is stopped', async (_, body) => {
  expect(await failure(`train() { ${body} }`, { KINDRED_PLUGIN_MEGABYTES: '150' })).toBe(
    'kindred: The theirs learner stopped: it ran out of memory. A plugin may use 150 MB.\n',
  )
})

test.each([
  ['as it loads', 'other: (() => { for (;;); })()'],
  ['with the same progress', 'train(data, settings, context) { for (;;) context.progress(0.5) }'],
])('a plugin that loops for ever %s is stopped', async (_, members) => {
  expect(await failure(members, { KINDRED_PLUGIN_SECONDS: '2' })).toContain(
    'The theirs learner stopped: it made no progress for 2 seconds.',
  )
})

test('training that gets further may take longer than the limit', async () => {
  const slow = learnerWith(`train(data, settings, context) {
    const start = Date.now()
    while (Date.now() < start + 4000) context.progress((Date.now() - start) / 4000)
  }`)
  const { stdout } = await start(oneJob, homeWithPlugin('theirs', slow), {
    KINDRED_PLUGIN_SECONDS: '3',
  })
  expect(stdout).toContain('50.00%')
})

test('a plugin that floods its log is stopped, and its log cannot command the terminal', async () => {
  const stderr = await failure(
    `train() { for (;;) try { console.log('\\x1b[2J'.repeat(99)) } catch {} }`,
  )
  expect(stderr).toMatch(/^\uFFFD\[2J[^]*learner stopped: it wrote more than 100,000 characters/)
  expect(stderr.length).toBeLessThan(101_000)
  expect(stderr).not.toContain('\x1b')
})

test.each(['SIGINT', 'SIGKILL'])(
  'a looping plugin does not outlive a command that gets %s',
  async (signal) => {
    const home = homeWithPlugin(
      'theirs',
      learnerWith(`train() { console.log('looping'); for (;;); }`),
    )
    const running = start(oneJob, home)
    await new Promise((resolve) => running.child.stderr.once('data', resolve))
    const [sandbox] = sandboxesOf(running.child.pid)
    expect(isSandbox(sandbox)).toBe(true)
    running.child.kill(signal)
    await expect(running).rejects.toMatchObject({ signal })
    await expect.poll(() => isSandbox(sandbox), PATIENCE).toBe(false)
  },
)
