// Ends the app, or one of its workers, at a chosen moment, and looks at what is left.
import { once } from 'node:events'
import { watch } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import { PATIENCE, type App } from './app'
import { isWindows } from './system'

/** Playwright starts the app as the leader of a process group or, on Windows, through a shell. */
export async function killApp({ electron }: App) {
  const child = electron.process()
  const ended = once(child, 'exit')
  // Windows has no groups, and its taskkill starts too slowly to hit a chosen moment.
  const pids = isWindows
    ? await electron.evaluate(({ app }) => [
        process.pid,
        ...app.getAppMetrics().map(({ pid }) => pid),
      ])
    : [-child.pid]
  for (const pid of new Set(pids.filter(Boolean))) {
    try {
      process.kill(pid, 'SIGKILL')
    } catch (error) {
      // The others may have ended with the first.
      if (pid === pids[0]) throw error
    }
  }
  await ended
}

/** Each worker's id, the one that has worked most since the last call first. */
export function workersOf({ electron }: App) {
  return electron.evaluate(({ app }) =>
    app
      .getAppMetrics()
      .filter(({ name, pid }) => name === 'Kindred job' && pid > 0)
      .sort((a, b) => b.cpu.percentCPUUsage - a.cpu.percentCPUUsage)
      .map(({ pid }) => pid),
  )
}

export async function killWorker(app: App) {
  const [pid] = await workersOf(app)
  if (pid === undefined) return
  process.kill(pid, 'SIGKILL')
  await expect.poll(() => workersOf(app), PATIENCE).not.toContain(pid)
}

/** The whole of an operation, or the time in which it has a file with this ending. */
export type Stretch = 'whole' | '.partial' | '.partial-journal' | '.kindred-journal'

/** Does the work undisturbed, and gives the length of each stretch in milliseconds. */
export async function timed(folder: string, work: () => Promise<unknown>) {
  const events = []
  const watcher = watch(folder, (_, name) => events.push({ name, at: performance.now() }))
  const start = performance.now()
  await work()
  const whole = performance.now() - start
  await expect.poll(() => events.length, PATIENCE).toBeGreaterThan(0)
  watcher.close()
  return (stretch: Stretch) => {
    if (stretch === 'whole') return whole
    const own = events.filter(({ name }) => name.endsWith(stretch))
    return own.at(-1).at - own[0].at
  }
}

/** Starts the work. Returns at the first sign of the stretch this long into it, or when the work ends. */
export async function partWay(
  folder: string,
  work: () => Promise<unknown>,
  stretch: Stretch,
  ms: number,
) {
  const watcher = watch(folder)
  const sign = () =>
    new Promise<void>((resolve) => {
      if (stretch === 'whole') resolve()
      watcher.on('change', (_, name: string) => name.endsWith(stretch) && resolve())
    })
  const moment = sign()
    .then(() => sleep(ms))
    .then(sign)
  const problem = work().then(
    () => undefined,
    ({ message }) => message,
  )
  await Promise.race([moment, problem])
  watcher.close()
  return { problem }
}

/**
 * SQLite's verdict on a file, a hash of each table, and each finished job. Drawings come and go,
 * and a job's times and a draft's tickets differ each time, so the hashes leave those out.
 */
export async function examine({ electron }: App, file: string) {
  const { verdict, ...content } = await electron.evaluate(({ app }, file) => {
    const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`)
    const db = new (require('better-sqlite3'))(file, { readonly: true, timeout: 60_000 })
    const hashOf = (table) => {
      const hash = require('node:crypto').createHash('sha1')
      const tickets = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g
      const columns = table === 'results' ? 'run_id, fold' : '*'
      const rows = db.prepare(`SELECT ${columns} FROM ${table} ORDER BY 1, 2`).raw()
      for (const row of rows.iterate())
        for (const cell of row)
          hash.update(cell instanceof Uint8Array ? cell : `${cell},`.replace(tickets, ''))
      return hash.digest('hex')
    }
    const names = `SELECT name FROM sqlite_schema
      WHERE type = 'table' AND name NOT IN ('drawings', 'checksums', 'part_checksums')`
    const found = db.transaction(() => ({
      verdict: [db.pragma('integrity_check', { simple: true }), ...db.pragma('foreign_key_check')],
      tables: Object.fromEntries(
        db
          .prepare(names)
          .pluck()
          .all()
          .map((name) => [name, hashOf(name)]),
      ),
      jobs: db.prepare('SELECT * FROM results').all(),
    }))()
    db.close()
    return found
  }, file)
  expect(verdict).toEqual(['ok'])
  return content
}
