import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { isLinux, isWindows } from './system'

const POWERSHELL_LISTING =
  "Get-CimInstance Win32_Process | % { '{0} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CommandLine }"

/** Every process. One that has ended has lost its arguments, even if it is still listed. */
export function runningProcesses() {
  return Array.from(listing().matchAll(/^ *(\d+) +(\d+) (.*)/gm), ([, pid, parent, command]) => ({
    pid: Number(pid),
    parent: Number(parent),
    command,
  }))
}

/** A line for each process, with its id, its parent's and its command. */
function listing() {
  // A small Linux has no ps.
  if (isLinux) return readdirSync('/proc').filter(Number).map(lineFromProc).join('\n')
  const [program, ...args] = isWindows
    ? ['powershell', '-NoProfile', '-Command', POWERSHELL_LISTING]
    : ['ps', '-A', '-ww', '-o', 'pid=', '-o', 'ppid=', '-o', 'command=']
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 })
}

function lineFromProc(pid: string) {
  try {
    const read = (name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8')
    return `${pid} ${/^PPid:\s*(\d+)/m.exec(read('status'))[1]} ${read('cmdline').replaceAll('\n', ' ')}`
  } catch {
    return ''
  }
}
