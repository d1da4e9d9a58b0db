// The command under "ulimit -v", as on a cluster.
import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { COMMAND } from '../../../build/setup.js'
import { kindred } from '../../support/command'
import { learnerWith } from '../../support/misbehaviour'
import { homeWithPlugin } from '../../support/plugins'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { isLinux } from '../../support/system'

const rows = Array.from(
  { length: 60 },
  (_, row) => `a${row % 7},b${row % 11},${'PQ'[(row % 7) & 1]}\n`,
)
const table = scratchFile('table.csv', `first,second,kind\n${rows.join('')}`)
const corpus = scratchFile('corpus.conll', 'the D\ndog N\nbarks V\n\na D\ncat N\n\n'.repeat(5))

/** @param more What the shell adds to the arguments. */
function limited(args: string[], { more = '', KINDRED_HOME = scratchFolder() } = {}) {
  const script = `ulimit -v 4000000 && exec "$@" ${more}`
  const { status, stdout, stderr } = spawnSync(
    'bash',
    ['-c', script, 'bash', process.execPath, COMMAND, ...args],
    { encoding: 'utf8', env: { ...process.env, NODE_OPTIONS: '', KINDRED_HOME } },
  )
  return { status, stdout, stderr }
}

function expectAsUsual(args: string[], status = 0) {
  const result = limited(args)
  expect(result).toEqual(kindred(args))
  expect(result.status).toBe(status)
}

describe.runIf(isLinux)('with 4 GB of addresses', () => {
  test.each(['logistic', 'ib1'])(
    '%s gives the same folds, however many cores it is told of',
    (id) => {
      expectAsUsual(['evaluate', '--learner', id, '--train', table, '--folds=12', '--jobs=6'])
    },
  )

  test('maxent tags as usual', () => {
    expectAsUsual(['evaluate', '--learner=maxent', '--train', corpus, '--test', corpus])
  })

  test('a folder of many files is read, each by a kernel of its own', () => {
    const folder = scratchFolder()
    for (const [at, row] of rows.entries())
      writeFileSync(join(folder, `${at}.csv`), `first,second,kind\n${row}${row}`)
    expectAsUsual(['inspect', folder, '--json'])
  })

  test('a failure keeps its message and its status', () => {
    expectAsUsual(['inspect', join(scratchFolder(), 'absent.csv')], 1)
  })

  test('a file that the shell hands over open is read', () => {
    const { stdout } = limited(['inspect', '--json'], { more: `<(cat '${table}')` })
    expect(JSON.parse(stdout).rows).toBe(rows.length)
  })

  test('an installed plugin has WebAssembly, and nothing more than usual', () => {
    const train = `train() {
      console.log(new WebAssembly.Memory({ initial: 2 }).buffer.byteLength, typeof gc)
      return {}
    }`
    const KINDRED_HOME = homeWithPlugin('theirs', learnerWith(train))
    const args = ['evaluate', '--learner=theirs', '--train', table, '--test', table]
    const { status, stderr } = limited(args, { KINDRED_HOME })
    expect([status, stderr]).toEqual([0, '131072 undefined\n'])
  })
})
