import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import { COMMAND } from '../../build/setup.js'
import { kindred } from '../support/command'
import { folderOf, lookupFiles, under } from '../support/plugin-archives'
import { homeWithPlugin } from '../support/plugins'
import { scratchFile, scratchFolder } from '../support/scratch'
import { oneNodeSlurm, until } from '../support/slurm'
import { clauses, latencies, studyFile } from '../support/studies'

const slurm = oneNodeSlurm(`
  MaxArraySize=4
  SchedulerParameters=max_array_tasks=3,batch_sched_delay=0,sched_interval=1
  PartitionName=usual Nodes=node Default=YES
  PartitionName=short Nodes=node MaxTime=90`)
beforeAll(slurm.start)
afterEach(slurm.cancelAll)
afterAll(slurm.stop)

function study(learners: object[], more = {}) {
  const design = { datasets: [{ file: 'clauses.csv' }], learners, split: { folds: 3 }, ...more }
  return studyFile(design, { 'clauses.csv': clauses(90) })
}

function start(file: string, out: string, args: string[] = [], env = {}) {
  const child = spawn(process.execPath, [COMMAND, 'run', file, '--out', out, '--slurm', ...args], {
    env: { ...process.env, KINDRED_HOME: scratchFolder(), ...slurm.env, ...env },
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const said = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => (said[name] += text))
  return {
    child,
    ended: once(child, 'close').then(([status]) => ({ status, ...said })),
    says: (words: RegExp) => until(`${words} on standard error`, () => words.exec(said.stderr)),
  }
}

/** Makes a task stand still once it has kept its first job, for as long as a file is there. */
function holding(task: number) {
  const gate = scratchFile('gate', '')
  const script = scratchFile(
    'hold.cjs',
    `const fs = require('node:fs')
    const { renameSync } = fs
    if (process.env.SLURM_ARRAY_TASK_ID === '${task}') fs.renameSync = (from, to) => {
      renameSync(from, to)
      if (!to.endsWith('.job')) return
      fs.writeFileSync(${JSON.stringify(`${gate}.pid`)}, String(process.pid))
      while (fs.existsSync(${JSON.stringify(gate)}))
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)
    }`,
  )
  const pid = () => existsSync(`${gate}.pid`) && Number(readFileSync(`${gate}.pid`, 'utf8'))
  return {
    env: { NODE_OPTIONS: `--require ${JSON.stringify(script)}` },
    pid: () => until('the task to be held', pid),
    release: () => rmSync(gate),
  }
}

const finishedIn = (out: string) =>
  readdirSync(join(out, 'jobs')).filter((name) => name.endsWith('.job')).length

const logIn = (out: string, task: number) =>
  join(out, 'slurm', readdirSync(join(out, 'slurm'))[0], `task-${task}.log`)

function numbersIn(out: string) {
  return ['predictions.tsv', 'folds.csv', 'comparisons.csv'].map((name) =>
    readFileSync(join(out, name), 'utf8'),
  )
}

function localRun(file: string, env = {}) {
  const out = scratchFolder()
  const { status, stdout } = kindred(['run', file, '--out', out], env)
  expect(status).toBe(0)
  return { stdout, numbers: numbersIn(out) }
}

test('a study of a number gives what a local run gives', async () => {
  const learners = [{ id: 'majority' }, { id: 'ib1', tune: { k: [1, 5] } }]
  const split = { folds: 3, groupBy: 'subject' }
  const design = { datasets: [{ file: 'rt.csv' }], learners, split }
  const file = studyFile(
    { ...design, variations: { permutation: true } },
    { 'rt.csv': latencies(90) },
  )
  const [local, out] = [localRun(file), scratchFolder()]
  expect(local.stdout).toContain('RMSE')
  expect(await start(file, out).ended).toMatchObject({ status: 0, stdout: local.stdout })
  expect(finishedIn(out)).toBe(6)
  expect(numbersIn(out)).toEqual(local.numbers)
})

test('a killed job is reported with its log, and a second call gives what a local run gives', async () => {
  const home = { KINDRED_HOME: folderOf(under('plugins/tables/', lookupFiles())) }
  const file = study([{ id: 'ib1', tune: { k: [1, 3] } }, { id: 'ib3' }, { id: 'lookup' }], {
    variations: { permutation: true },
  })
  const local = localRun(file, home)
  const out = join(scratchFolder(), `it's "50%" of %a, %%j $HOME $(false) \`x\`\n#SBATCH --hold ü`)
  const held = holding(1)

  const first = start(file, out, [], { ...home, ...held.env, SQUEUE_PARTITION: 'short' })
  process.kill(await held.pid(), 'SIGKILL')
  const { status, stderr } = await first.ended
  expect(status).toBe(1)
  const [, array] = /9 jobs as the array (\d+): 3 tasks, with up to 3 jobs each/.exec(stderr)
  const log = logIn(out, 1)
  expect(stderr).toContain(
    `fold 2: Slurm’s task ${array}_1 failed or was killed. The log is ${log}`,
  )
  expect(stderr).toContain(`${log} ends:`)
  expect(stderr).toContain('Starting ib1 on fold 2 of clauses.csv.')
  expect(finishedIn(out)).toBe(7)

  const second = await start(file, out, [], home).ended
  expect(second.stderr).toContain('7 of 9 jobs finished earlier')
  expect(second.stderr).toMatch(/2 jobs as the array \d+: 2 tasks\./)
  expect(second).toMatchObject({ status: 0, stdout: local.stdout })
  expect(numbersIn(out)).toEqual(local.numbers)
  const left = readdirSync(join(out, 'slurm')).flatMap((name) =>
    readdirSync(join(out, 'slurm', name)),
  )
  expect(left.filter((name) => !name.endsWith('.log'))).toEqual([])
})

test('when the login session drops, the next call waits for the same array, also if it is requeued', async () => {
  const home = { KINDRED_HOME: folderOf(under('plugins/tables/', lookupFiles())) }
  const file = study([{ id: 'lookup' }])
  const [local, out, held] = [localRun(file, home), scratchFolder(), holding(0)]
  const first = start(file, out, ['--jobs', '1'], { ...home, ...held.env })
  const [, array] = await first.says(/the array (\d+): 1 task, with up to 3 jobs/)
  await held.pid()
  first.child.kill('SIGHUP')
  await first.ended

  const second = start(file, out, [], home)
  await second.says(new RegExp(`still has the array ${array}\\.`))
  // The nodes need nothing from the user's own folder of plugins.
  rmSync(home.KINDRED_HOME, { recursive: true })
  slurm.ask('scontrol', 'requeue', `${array}_0`)
  await until('the task to wait again', () => slurm.queue().includes(`${array} 0 PENDING`))
  held.release()
  // It would wait two minutes. A node refuses a job in the very second in which it stopped it.
  slurm.ask('scontrol', 'update', `JobId=${array}_0`, 'StartTime=now+2')
  const { status, stdout, stderr } = await second.ended
  expect(stderr).not.toMatch(/jobs? as the array/)
  expect({ status, stdout }, stderr).toEqual({ status: 0, stdout: local.stdout })
  expect(numbersIn(out)).toEqual(local.numbers)
  expect(readFileSync(logIn(out, 0), 'utf8').match(/Task 0 on|fold \d/g)).toEqual([
    ...['Task 0 on', 'fold 1'],
    ...['Task 0 on', 'fold 2', 'fold 3'],
  ])
})

test('Ctrl-C cancels a running array, and keeps what has finished', async () => {
  const [out, held] = [join(scratchFolder(), '%a 100%'), holding(0)]
  const run = start(study([{ id: 'igtree' }]), out, ['--jobs', '1'], held.env)
  const [, array] = await run.says(/the array (\d+)/)
  await held.pid()
  run.child.kill('SIGINT')
  expect(await run.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('Cancelled') })
  await slurm.idle()
  expect(slurm.ask('scontrol', 'show', 'job', array)).toContain('JobState=CANCELLED')
  expect(finishedIn(out)).toBe(1)
  expect(readFileSync(logIn(out, 0), 'utf8')).toMatch(/Starting igtree.*CANCELLED AT/s)
})

test('the options reach Slurm, tasks that cannot start are named, and SIGTERM cancels them', async () => {
  const options = ['--partition', 'short', '--account', 'a b;c', '--time', '2h', '--memory', '1.5G']
  const run = start(study([{ id: 'igtree' }]), scratchFolder(), options)
  await run.says(/holds tasks back \(PartitionTimeLimit\)/)
  expect(slurm.ask('squeue', '-h', '-r', '-o', '%P|%a|%l|%m').split('\n')).toEqual(
    Array(3).fill('short|a b;c|2:00:00|1.50G'),
  )
  run.child.kill('SIGTERM')
  expect((await run.ended).status).toBe(1)
  expect(slurm.queue()).toEqual([])
})

test('a task that Slurm holds after requeuing it is named', async () => {
  const held = holding(0)
  const run = start(study([{ id: 'majority' }]), scratchFolder(), ['--jobs', '1'], held.env)
  const [, array] = await run.says(/the array (\d+)/)
  await held.pid()
  slurm.ask('scontrol', 'requeuehold', 'State=SpecialExit', `${array}_0`)
  held.release()
  await run.says(/holds tasks back \(SPECIAL_EXIT\)/)
  run.child.kill('SIGINT')
  expect((await run.ended).status).toBe(1)
})

test('a learner that fails stops no other job of its task', async () => {
  const home = homeWithPlugin('broken', `{ train() { throw new Error('no luck.') } }`)
  const file = study([{ id: 'broken' }, { id: 'igtree' }], { split: { folds: 2 } })
  const out = join(scratchFolder(), 'back\\slash %a')
  const { status, stderr } = await start(file, out, ['--jobs', '1'], { KINDRED_HOME: home }).ended
  expect(status).toBe(1)
  const [, log] = /fold 1: The broken learner stopped: no luck\. The log is (.*)/.exec(stderr)
  expect(readFileSync(log, 'utf8')).toContain('Failed: The broken learner stopped: no luck.')
  expect(finishedIn(out)).toBe(2)
})

test('a submission that Slurm refuses is reported in its words, and leaves nothing', async () => {
  const out = scratchFolder()
  const ended = await start(study([{ id: 'igtree' }]), out, ['--partition', 'none']).ended
  expect(ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/invalid partition/i) })
  expect(readdirSync(join(out, 'slurm'))).toEqual([])
})
