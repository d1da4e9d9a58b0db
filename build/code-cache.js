import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from './setup.js'

/** V8 compiles a function when it is first called, so these are the short runs to have ready. */
const EVALUATIONS = [
  ['--timbl=-k3 -mM', '--test=table', '--predictions=out.tsv'],
  ['--timbl=', '--test=table', '--predictions=out.tsv'],
  ['--timbl=-a1', '--test=table', '--json'],
  ['--learner=ib1', '--folds=2', '--jobs=1', '--predictions=out.tsv'],
]

/** Runs the built command on an invented table, and keeps what V8 has compiled in out/code-cache. */
export function fillCodeCache() {
  rmSync(join(ROOT, 'out', 'code-cache'), { recursive: true, force: true })
  const folder = mkdtempSync(join(tmpdir(), 'kindred-build-'))
  try {
    const rows = Array.from({ length: 200 }, (_, row) =>
      [13, 11, 7, 3].map((values) => `v${(row * row + (row >> 2)) % values}`).join(' '),
    )
    writeFileSync(join(folder, 'table'), `${rows.join('\n')}\n`)
    const commands = EVALUATIONS.map((own) => JSON.stringify(['evaluate', '--train=table', ...own]))
    const { status, stderr } = spawnSync(
      process.execPath,
      [join(ROOT, 'out', 'cli', 'warm-up.cjs'), ...commands],
      { cwd: folder, env: { ...process.env, KINDRED_HOME: folder }, encoding: 'utf8' },
    )
    if (status !== 0) throw new Error(`The built command does not run: ${stderr}`)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
