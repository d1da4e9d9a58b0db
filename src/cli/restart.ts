import { spawn } from 'node:child_process'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Runs this very command in a Node with more options, and ends as that one does. */
export function restartWith(options: readonly string[]): void {
  const stdio: ('inherit' | 'ignore' | number)[] = ['inherit', 'inherit', 'inherit']
  // A shell hands over `<(…)` as an open file.
  for (const argument of process.argv) {
    const descriptor = Number(/\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(argument)?.[1])
    if (descriptor > 2) stdio[descriptor] = descriptor
  }
  const args = [...options, ...process.execArgv, ...process.argv.slice(1)]
  const child = spawn(process.execPath, args, {
    stdio: Array.from(stdio, (one) => one ?? 'ignore'),
  })
  const pass = (signal: NodeJS.Signals): void => void child.kill(signal)
  for (const signal of SIGNALS) process.on(signal, pass)
  child.on('exit', (code, signal) => {
    for (const each of SIGNALS) process.off(each, pass)
    process.exitCode = code ?? 1
    if (signal) process.kill(process.pid, signal)
  })
}
