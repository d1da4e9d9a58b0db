// What the one-node Slurm of the reference tests cannot be made to do, or not quickly.
import { chmodSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { hindranceOf, isWaiting, mostTasks, submit } from '../../../src/cli/slurm/client'
import { memorySize, timeLimit } from '../../../src/cli/slurm/options'
import { Outstanding, placesIn } from '../../../src/cli/slurm/outstanding'
import { kindred } from '../../support/command'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { clauses, studyFile } from '../../support/studies'
import { isWindows } from '../../support/system'

const { signal } = new AbortController()
afterEach(() => vi.unstubAllEnvs())

/** Slurm, and the scripts that stand in for its commands, do not run on Windows. */
const withSlurm = test.skipIf(isWindows)

function standIn(command: string, script: string) {
  const folder = scratchFolder()
  chmodSync(scratchFile(command, `#!/bin/sh\n${script}`, folder), 0o755)
  vi.stubEnv('PATH', folder)
  return join(folder, command)
}

test('times and sizes are read as they are meant, or refused', () => {
  expect(['30m', '1.5 h', '2D', '02:30:00', '1-12'].map(timeLimit)).toEqual(
    '30 90 2880 02:30:00 1-12'.split(' '),
  )
  expect(['500M', '8g', '1.5 GB', '2GiB'].map(memorySize)).toEqual(
    '500M 8192M 1536M 2048M'.split(' '),
  )
  for (const text of ['2', '2:00', '0h', 'soon']) expect(() => timeLimit(text)).toThrow('such as')
  for (const text of ['8', '0G', '-1G']) expect(() => memorySize(text)).toThrow('such as')
})

test('the command says when there is no Slurm, and when an option needs it', () => {
  const study = { datasets: [{ file: 'a.csv' }], learners: [{ id: 'majority' }] }
  const run = ['run', studyFile(study, { 'a.csv': clauses(20) }), '--out', scratchFolder()]
  expect(kindred([...run, '--slurm'], { PATH: scratchFolder() }).stderr).toContain(
    'Run this on the cluster’s login node',
  )
  expect(kindred([...run, '--time', '2h']).stderr).toContain('--time is for a cluster')
})

withSlurm('an array keeps within the least of the cluster’s limits', async () => {
  const within = (size: number, parameters: string, all: number) => {
    const lines = `MaxArraySize   = ${size}\nMaxJobCount    = ${all}\nSchedulerParameters = ${parameters}`
    standIn('scontrol', `echo '${lines}'`)
    return mostTasks(signal)
  }
  expect(await within(101, '(null)', 10_000)).toBe(101)
  expect(await within(100_001, 'defer,max_array_tasks=500', 10_000)).toBe(500)
  expect(await within(100_001, 'defer', 3000)).toBe(300)
  await expect(within(0, '(null)', 10_000)).rejects.toThrow('no job arrays')
})

withSlurm('an array past the user’s submit limit is halved until it fits', async () => {
  const sbatch = standIn(
    'sbatch',
    `for tasks; do :; done
    echo $tasks >> "$0.calls"
    if [ $tasks -le 30 ]; then echo '77;east'; exit; fi
    echo 'sbatch: error: QOSMaxSubmitJobPerUserLimit' >&2; exit 1`,
  )
  const submission = { name: 'name', folder: 'folder', script: ['script'], tasks: 101 }
  expect(await submit(submission, signal)).toEqual({ id: '77', tasks: 26 })
  expect(readFileSync(`${sbatch}.calls`, 'utf8')).toBe('101\n51\n26\n')
})

function oneJob() {
  const [folder, job] = [scratchFolder(), `${'0'.repeat(32)}.job`]
  const batch = { name: 'array', folder: join(folder, 'array'), id: '7', tasks: 1, jobs: [job] }
  mkdirSync(batch.folder)
  const jobs = new Outstanding(folder, new Map(placesIn(batch)))
  return {
    isOverAt(seconds: number, state?: string) {
      jobs.seeQueue(new Map(state ? [['7_0', { state, reason: 'None' }]] : []), seconds * 1000)
      jobs.seeFolders()
      return jobs.isOver(seconds * 1000)
    },
    finish: () => scratchFile(job, '', folder),
    log: () => scratchFile('task-0.log', '', batch.folder),
    failures: () => [...jobs.failures().values()],
  }
}

test.each([
  ['TIMEOUT', 'ran out of time. Give a longer --time'],
  ['OUT_OF_MEMORY', 'ran out of memory. Give more --memory'],
])('a task in the state %s is reported, even once Slurm has forgotten it', (state, words) => {
  const job = oneJob()
  const log = job.log()
  expect([job.isOverAt(0, 'RUNNING'), job.isOverAt(1, state)]).toEqual([false, false])
  expect(job.isOverAt(31)).toBe(true)
  expect(job.failures()).toEqual([`Slurm’s task 7_0 ${words}. The log is ${log}`])
})

test('a result that the shared folder shows late is waited for, but not for ever', () => {
  const [late, lost] = [oneJob(), oneJob()]
  for (const job of [late, lost])
    expect([job.isOverAt(0, 'COMPLETED'), job.isOverAt(60)]).toEqual([false, false])
  late.finish()
  expect([late.isOverAt(61), late.failures()]).toEqual([true, []])
  expect(lost.isOverAt(90)).toBe(true)
  expect(lost.failures()[0]).toContain('its node cannot reach the results folder')
})

test('a task that is requeued after its node failed is waited for again', () => {
  const job = oneJob()
  const states = ['NODE_FAIL', 'REQUEUED', 'PENDING', 'RUNNING']
  expect(states.map((state, at) => job.isOverAt(at * 100, state))).not.toContain(true)
})

test.each([
  ['REQUEUE_HOLD', 'job requeued in held state', 'REQUEUE_HOLD', true],
  ['SPECIAL_EXIT', 'None', 'SPECIAL_EXIT', true],
  ['RESV_DEL_HOLD', 'ReservationDeleted', 'RESV_DEL_HOLD', true],
  ['PENDING', 'JobHeldAdmin', 'JobHeldAdmin', true],
  ['PENDING', 'Resources', undefined, true],
  ['RUNNING', 'None', undefined, false],
])('a task that is %s for the reason %s is reported as %s', (state, reason, hindrance, waits) => {
  expect([hindranceOf({ state, reason }), isWaiting({ state, reason })]).toEqual([hindrance, waits])
})
