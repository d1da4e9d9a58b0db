// A real Slurm of one node, on loopback, with all its files in a scratch folder.
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { scratchFolder } from './scratch'

const PATIENCE_MS = 120_000

/** Waits until `look` gives something, and gives that. */
export async function until<Seen>(what: string, look: () => Seen) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(100)) {
    const seen = look()
    if (seen) return seen
  }
  throw new Error(`Waited in vain for ${what}.`)
}

async function freePorts(count: number) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

/** Nothing runs until `start`, and `stop` ends whatever has been started. */
export function oneNodeSlurm(settings: string) {
  const folder = scratchFolder()
  const at = (name: string) => join(folder, name)
  const env = { SLURM_CONF: at('slurm.conf'), PATH: `${process.env.PATH}:/usr/sbin` }
  const options = { env: { ...process.env, ...env }, encoding: 'utf8' } as const
  const daemons: ChildProcess[] = []
  const ask = (command: string, ...args: string[]) => execFileSync(command, args, options).trim()
  /** The array, index and state of each task that has not ended. */
  const queue = () => ask('squeue', '-h', '-r', '-o', '%F %K %T').split('\n').filter(Boolean)
  const idle = () => until('an empty queue', () => queue().length === 0)
  let isUp = false

  function daemon(command: string, ...args: string[]) {
    const log = openSync(at('daemons.log'), 'a')
    daemons.push(spawn(command, args, { ...options, stdio: ['ignore', log, log] }))
  }

  async function start() {
    const [controller, node] = await freePorts(2)
    const { username } = userInfo()
    for (const name of ['state', 'spool']) mkdirSync(at(name))
    writeFileSync(at('munge.key'), randomBytes(128), { mode: 0o600 })
    writeFileSync(
      env.SLURM_CONF,
      `ClusterName=test
      SlurmctldHost=localhost(127.0.0.1)
      SlurmctldPort=${controller}
      SlurmdPort=${node}
      CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
      SlurmUser=${username}
      SlurmdUser=${username}
      AuthInfo=socket=${at('munge')}
      StateSaveLocation=${at('state')}
      SlurmdSpoolDir=${at('spool')}
      SlurmctldPidFile=${at('slurmctld.pid')}
      SlurmdPidFile=${at('slurmd.pid')}
      ProctrackType=proctrack/linuxproc
      TaskPlugin=task/none
      MailProg=/bin/true
      MessageTimeout=60
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      SlurmdParameters=config_overrides
      NodeName=node NodeHostname=localhost NodeAddr=127.0.0.1 CPUs=4 RealMemory=4000
      ${settings}\n`.replace(/^ +/gm, ''),
    )
    const files = ['key', 'pid', 'seed'].map((name) => `--${name}-file=${at(`munge.${name}`)}`)
    try {
      // Without --force it refuses a socket in a folder that is closed to others.
      daemon('munged', '--foreground', '--force', `--socket=${at('munge')}`, ...files)
      await until('munge', () => existsSync(at('munge')))
      daemon('slurmctld', '-D')
      daemon('slurmd', '-D', '-N', 'node')
      const state = () => spawnSync('sinfo', ['-h', '-N', '-o', '%T'], options).stdout
      isUp = await until('the node', () => /^idle$/m.test(state()))
    } catch (cause) {
      throw new Error(readFileSync(at('daemons.log'), 'utf8'), { cause })
    }
  }

  async function cancelAll() {
    ask('scancel', '--quiet', `--user=${userInfo().username}`)
    await idle()
  }

  async function stop() {
    try {
      if (isUp) await cancelAll()
    } finally {
      const running = daemons.filter((one) => one.kill('SIGKILL'))
      await Promise.all(running.map((one) => once(one, 'exit')))
    }
  }

  return { env, ask, queue, idle, start, cancelAll, stop }
}
