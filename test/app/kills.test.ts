// KINDRED_KILLS sets how many kills must land inside an operation. The default is one of each kind.
import { createHash } from 'node:crypto'
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { seededRandom } from '../../src/core/random'
import { backupsIn, folderFor } from '../../src/main/store/backups/folders'
import { launch, PATIENCE } from '../support/app'
import {
  call,
  chosen,
  follow,
  importData,
  openProject,
  runsOf,
  runStudy,
} from '../support/app-calls'
import { sees } from '../support/app-steps'
import { oldProject } from '../support/fixtures'
import { examine, killApp, killWorker, partWay, timed, workersOf } from '../support/killing'
import { scratchFile, scratchFolder } from '../support/scratch'
import { clauses } from '../support/studies'

const KINDS = [
  ['app', 'import', ['.kindred-journal', 'whole']],
  ['app', 'run', ['.kindred-journal', 'whole']],
  ['app', 'export', ['.partial', 'whole']],
  ['app', 'migration', ['.kindred-journal', '.partial', 'whole']],
  ['app', 'draft', ['.kindred-journal', 'whole']],
  ['app', 'backup', ['.partial-journal', '.partial']],
  ['app', 'erasure', ['.kindred-journal', 'whole']],
  ['app', 'restore', ['.partial', 'whole']],
  ['worker', 'import', ['whole']],
  ['worker', 'run', ['whole']],
  ['worker', 'export', ['.partial', 'whole']],
] as const
const KILLS = Number(process.env.KINDRED_KILLS ?? KINDS.length)
const [PROJECT, BACKUP, TARGET] = ['p.kindred', 'p (format 1 backup).kindred', 'out.tsv']
const [FINISHED, READY] = [1, 2]
const ROLES = { roles: { class: 'form' } }
const FOLDS = 5

const home = scratchFolder()
const table = scratchFile('more.csv', clauses(60_000))
let app, project

async function start() {
  app = await launch({ home })
  project = await follow(app)
}

async function open(folder: string) {
  await openProject(app, join(folder, PROJECT))
  await expect.poll(() => project()?.file, PATIENCE).toBe(join(folder, PROJECT))
}

async function close() {
  await app.menu('File', 'Close Project')
  await expect.poll(project, PATIENCE).toBeUndefined()
}

const statesOf = (studyId: number) => runsOf(project(), studyId).map(({ state }) => state)

const OPERATIONS = {
  import: () => importData(app, table, ROLES),
  async run() {
    const [own, earlier] = [app, project()]
    await call(app, 'studies.run', { studyId: READY })
    const hasEnded = () =>
      project() !== earlier && statesOf(READY).every((state) => /finished|failed/.test(state))
    await expect.poll(() => own !== app || hasEnded(), PATIENCE).toBe(true)
    if (statesOf(READY).includes('failed')) throw new Error('A job ended unexpectedly.')
  },
  async export(folder: string) {
    await app.pick(join(folder, TARGET))
    await call(app, 'results.export', { studyId: FINISHED, what: 'long table' })
  },
  async draft(folder: string) {
    const { ticket } = await chosen(app, table)
    const form = { kind: 'import', file: { ticket, name: 'more.csv' } }
    await call(app, 'drafts.keep', { project: join(folder, PROJECT), form, fields: ROLES })
  },
  migration: (folder: string) => openProject(app, join(folder, PROJECT)),
}

/** The bytes of a project with a dataset, a finished study, one that is ready to run, and a draft. */
async function makeProject() {
  const file = join(scratchFolder(), PROJECT)
  await openProject(app, file, 'create')
  const datasetId = await importData(app, scratchFile('clauses.csv', clauses(10_000)), ROLES)
  const learners = ['majority', 'igtree', 'naive-bayes'].map((id) => ({ id }))
  for (const seed of [FINISHED, READY]) {
    const split = { kind: 'folds', folds: FOLDS, seed }
    await call(app, 'studies.create', { name: 'Study', datasets: [{ datasetId }], split, learners })
  }
  await runStudy(app, project, FINISHED)
  await call(app, 'results.dashboard', { studyId: READY })
  const draft = { form: { kind: 'training', id: datasetId }, fields: { name: 'Begun' } }
  await call(app, 'drafts.keep', { project: file, ...draft })
  await close()
  return readFileSync(file)
}

async function setOut(name: string, bytes: Buffer) {
  const folder = scratchFolder()
  scratchFile(PROJECT, bytes, folder)
  scratchFile(TARGET, 'An earlier export', folder)
  if (name !== 'migration') await open(folder)
  return folder
}

async function stateOf(folder: string) {
  const { tables } = await examine(app, join(folder, PROJECT))
  return {
    tables,
    target: createHash('sha1')
      .update(readFileSync(join(folder, TARGET)))
      .digest('hex'),
  }
}

async function undisturbed(name: string, bytes: Buffer) {
  const folder = await setOut(name, bytes)
  const before = await stateOf(folder)
  const lengthOf = await timed(folder, () => OPERATIONS[name](folder))
  const after = await stateOf(folder)
  expect(after).not.toEqual(before)
  await open(folder)
  await close()
  return { bytes, before, after, lengthOf }
}

async function checkRun(folder: string, victim: string, seen, { before }) {
  const { tables, jobs } = await examine(app, join(folder, PROJECT))
  const { runs, results, prediction_chunks, failures } = before.tables
  expect({ ...tables, runs, results, prediction_chunks, failures }).toEqual(before.tables)
  expect(statesOf(FINISHED)).toEqual(['finished', 'finished', 'finished'])
  runsOf(project(), READY).forEach(({ state, finishedFolds }, at) => {
    expect(finishedFolds).toEqual(expect.arrayContaining(seen[at].finishedFolds))
    const stopped = victim === 'app' ? 'interrupted' : 'failed'
    const mayBeReady = seen[at].state === 'ready' && finishedFolds.length === 0
    const allowed = finishedFolds.length === FOLDS ? ['finished'] : [stopped, mayBeReady && 'ready']
    expect(allowed).toContain(state)
  })
  if (statesOf(READY).includes('interrupted')) await sees(app, 'This study was interrupted')
  return jobs
}

/** Kills, checks what is left, does the operation again, and says what the kill had hit. */
async function round(victim: string, name: string, stretch, share: number, reference) {
  const { bytes, before, after, lengthOf } = reference
  const folder = await setOut(name, bytes)
  const work = () => OPERATIONS[name](folder)
  await workersOf(app)
  const { problem } = await partWay(folder, work, stretch, share * lengthOf(stretch))
  const seen = runsOf(project(), READY)
  await (victim === 'app' ? killApp(app) : killWorker(app))
  if (victim === 'worker')
    expect((await problem) ?? 'ended unexpectedly').toContain('ended unexpectedly')
  const left = readdirSync(folder)
  const isOld = readFileSync(join(folder, PROJECT)).readInt32BE(60) === 1
  const hasJournal = victim === 'app' && left.includes(`${PROJECT}-journal`)
  await (victim === 'app' ? start() : close())
  await open(folder)

  const state = await stateOf(folder)
  const isDone = isDeepStrictEqual(state, after)
  if (name === 'run') {
    const kept = await checkRun(folder, victim, seen, reference)
    if (!isDone) await runStudy(app, project, READY)
    // A job that ran again would have other times.
    expect((await examine(app, join(folder, PROJECT))).jobs).toEqual(expect.arrayContaining(kept))
  } else if (name === 'migration') {
    expect((await examine(app, join(folder, BACKUP))).tables).toEqual(before.tables)
  } else if (!isDone) {
    expect(state).toEqual(before)
    await work()
  }
  expect(await stateOf(folder)).toEqual(after)
  await close()
  const files = name === 'migration' ? [TARGET, BACKUP, PROJECT] : [TARGET, PROJECT]
  expect(readdirSync(folder).sort()).toEqual(files)
  rmSync(folder, { recursive: true })

  if (name === 'migration' ? !isOld && !hasJournal : isDone) return undefined
  if (hasJournal) return 'in a transaction'
  return left.some((one) => one.endsWith('.partial')) ? 'in a partial file' : 'outside a write'
}

const backupsOf = (folder: string) => folderFor(join(home, 'backups'), join(folder, PROJECT))
const hasBackup = (folder: string) => backupsIn(backupsOf(folder)).length > 0

function restore(folder: string, { path } = backupsIn(backupsOf(folder))[0]) {
  return call(app, 'project.restore', { id: join(basename(backupsOf(folder)), basename(path)) })
}

/** Each of these ends early, and without an answer, if the app is killed. */
const WITH_BACKUPS = {
  async backup(folder: string) {
    const own = app
    await openProject(app, join(folder, PROJECT))
    await expect.poll(() => own !== app || hasBackup(folder), PATIENCE).toBe(true)
  },
  erasure: () => call(app, 'project.eraseDeleted'),
  restore: (folder: string) => restore(folder),
}

/** Gives the project's folder, and the one in which the operation writes. */
async function setOutForBackups(name: string, bytes: Buffer) {
  rmSync(join(home, 'backups'), { recursive: true })
  const folder = scratchFolder()
  scratchFile(PROJECT, bytes, folder)
  mkdirSync(backupsOf(folder), { recursive: true })
  if (name !== 'backup') await WITH_BACKUPS.backup(folder)
  if (name === 'erasure') await call(app, 'studies.delete', { studyId: FINISHED })
  return [folder, name === 'restore' ? folder : backupsOf(folder)]
}

async function undisturbedWithBackups(name: string, bytes: Buffer) {
  const [folder, watched] = await setOutForBackups(name, bytes)
  const lengthOf = await timed(watched, () => WITH_BACKUPS[name](folder))
  const { tables } = await examine(app, join(folder, PROJECT))
  await close()
  return { bytes, tables, lengthOf }
}

/** After the kill, the project and each backup and restored copy must be whole, and nothing else left. */
async function roundWithBackups(name: string, stretch, share: number, reference) {
  const [folder, watched] = await setOutForBackups(name, reference.bytes)
  await partWay(
    watched,
    () => WITH_BACKUPS[name](folder),
    stretch,
    share * reference.lengthOf(stretch),
  )
  await killApp(app)
  const wasBackedUp = hasBackup(folder)
  const left = [...readdirSync(folder), ...readdirSync(backupsOf(folder))]
  await start()
  const copy = left.find((one) => one.startsWith('p (backup of'))
  if (copy) await openProject(app, join(folder, copy))
  await open(folder)
  const isDone = {
    backup: wasBackedUp,
    erasure: project().lastDeleted === undefined,
    restore: copy !== undefined,
  }[name]
  await close()

  expect(hasBackup(folder)).toBe(true)
  for (const backup of backupsIn(backupsOf(folder))) await restore(folder, backup)
  await close()
  // An erasure takes the drafts out of the backups.
  const lasting = ({ drafts, draft_sources, ...rest }) =>
    name === 'erasure' ? rest : { drafts, draft_sources, ...rest }
  for (const file of readdirSync(folder)) {
    expect(file).toMatch(/^p( \(backup of .*)?\.kindred$/)
    const { tables } = await examine(app, join(folder, file))
    if (file === PROJECT) expect(tables).toEqual(reference.tables)
    else expect(lasting(tables), file).toEqual(lasting(reference.tables))
  }
  expect(readdirSync(backupsOf(folder)).filter((one) => !one.endsWith('.kindred'))).toEqual([
    'project.txt',
  ])
  rmSync(folder, { recursive: true })
  if (isDone) return undefined
  return left.some((one) => one.endsWith('-journal')) ? 'in a transaction' : 'outside one'
}

test(
  'a kill at any moment loses nothing that was saved, and the work resumes to the same numbers',
  { timeout: 120_000 * KILLS },
  async () => {
    await start()
    const bytes = await makeProject()
    const references = {}
    for (const name of Object.keys(OPERATIONS))
      references[name] = await undisturbed(
        name,
        name === 'migration' ? readFileSync(oldProject(1)) : bytes,
      )

    for (const name of Object.keys(WITH_BACKUPS))
      references[name] = await undisturbedWithBackups(name, bytes)

    const tally = {}
    for (let kill = 0; kill < KILLS; kill++) {
      const [victim, name, stretches] = KINDS[kill % KINDS.length]
      const stretch = stretches[Math.floor(kill / KINDS.length) % stretches.length]
      const random = seededRandom(kill)
      // A kill that misses is checked like any other, but another must follow it. Most come too
      // late, but one can also come before any worker has started, so the reach starts over.
      for (let hit, misses = 0; !hit; misses++) {
        const share = 0.7 ** (misses % 5) * random()
        hit = await (name in WITH_BACKUPS
          ? roundWithBackups(name, stretch, share, references[name])
          : round(victim, name, stretch, share, references[name]))
        const label = `${victim}, ${name}: ${hit ?? 'missed'}`
        tally[label] = (tally[label] ?? 0) + 1
      }
    }
    console.table(Object.fromEntries(Object.entries(tally).sort()))
  },
)
