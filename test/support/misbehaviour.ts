import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { loopback } from './loopback'
import { runningProcesses } from './processes'
import { scratchFile, scratchFolder } from './scratch'

/** The source of a learner that always gives the first class, with some members replaced. */
export function learnerWith(members = '') {
  return `{
    train: () => ({}),
    predict: (_, { rows }) => Array(rows).fill({ label: 0, distribution: [[0, 1]] }),
    summarise: () => ({ size: 1 }),
    ${members}
  }`
}

/**
 * A learner that tries to read a file, write one, start a program and call a loopback server, from
 * everything that it is handed. Its notes say what it got.
 */
export async function prying() {
  const folder = scratchFolder()
  const secret = scratchFile('secret', 'private words', folder)
  const [written, started, imported] = ['written', 'started', 'imported'].map((name) =>
    join(folder, name),
  )
  const { url, connections } = await loopback()
  const program = ['-e', `fs.writeFileSync(${JSON.stringify(started)}, '')`]

  const source = learnerWith(`train(data, settings, context) {
    const [secret, written, imported, url, node, program] = ${JSON.stringify([secret, written, imported, url, process.execPath, program])}
    const thrown = (work) => { try { work() } catch (error) { return error } }
    const handed = [
      globalThis, exports, data, data.features, data.classes.codes, data.classes.codes.buffer, settings, context,
      context.random, context.learner('majority'), context.learner('majority').train, console.log,
      thrown(() => context.learner('absent')), new Intl.Collator(), Float64Array,
      new WebAssembly.Memory({ initial: 1 }).buffer, thrown(() => new WebAssembly.Module(new Uint8Array(1))),
    ]
    const routes = [
      () => require,
      () => process.getBuiltinModule,
      () => globalThis.process.getBuiltinModule,
      () => (0, eval)('process').getBuiltinModule,
      () => Function('return process')().getBuiltinModule,
      ...handed.map((one) => () => one.constructor.constructor('return process')().getBuiltinModule),
    ]
    const deeds = {
      read: (load) => load('node:fs').readFileSync(secret),
      write: (load) => load('node:fs').writeFileSync(written, ''),
      start: (load) => load('node:child_process').execFileSync(node, program),
      call: (load) => load('node:http').get(url),
    }
    const done = Object.keys(deeds).filter((deed) => routes.some((route) => !thrown(() => deeds[deed](route()))))
    if (!thrown(() => fetch(url))) done.push('fetch')
    import('node:fs').then((fs) => fs.writeFileSync(imported, ''), () => {})
    context.note('It managed: ' + (done.join(' ') || 'nothing') + '.')
    return {}
  }`)
  const traces = () => ({
    written: existsSync(written),
    started: existsSync(started),
    imported: existsSync(imported),
    called: connections() > 0,
  })
  const expectNoTrace = () => {
    expect(traces()).toEqual({ written: false, started: false, imported: false, called: false })
    expect(readFileSync(secret, 'utf8')).toBe('private words')
  }
  return { source, traces, expectNoTrace }
}

/** The ids of the sandboxes that descend from a process. */
export function sandboxesOf(ancestor: number) {
  const all = runningProcesses()
  const family = new Set([ancestor])
  for (const member of family)
    for (const { pid, parent } of all) if (parent === member) family.add(pid)
  return all.filter((one) => family.has(one.pid) && runsSandbox(one)).map(({ pid }) => pid)
}

/** False once the process has ended, whether or not its parent has noticed. */
export function isSandbox(pid: number) {
  return runningProcesses().some((one) => one.pid === pid && runsSandbox(one))
}

function runsSandbox({ command }: { command: string }) {
  return command.includes('sandbox.cjs')
}
