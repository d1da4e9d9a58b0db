import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ensureElectron } from '../../build/electron.js'
import { ROOT } from '../../build/setup.js'
import { readSource } from '../../src/core/formats/read/read-source'
import { makeSplit } from '../../src/core/splits/split'
import { measureRun } from '../../src/core/statistics/measure-run'
import { sourceAt } from '../../src/runner/files/files'
import { launch, PATIENCE, type App } from '../support/app'
import { call, follow, importData, openProject, runStudy } from '../support/app-calls'
import { smallTable, stallingLearner } from '../support/app-data'
import {
  chooseFile,
  finding,
  heading,
  importFile,
  sees,
  shownScores,
  tickLearners,
} from '../support/app-steps'
import { MANY_CLASSES, naiveBayesOn } from '../support/many-classes'
import { flipBitIn } from '../support/mishaps'
import { scratchFile, scratchFolder } from '../support/scratch'
import { canMoveOpenFile, isLinux } from '../support/system'

const LONG = { timeout: 900_000 }
const SCORES = [['Majority baseline', '66.67%', '8', '4']]

async function open(app: App, file: string) {
  await app.pick(file)
  await app.menu('File', 'Open…')
}

async function close(app: App) {
  await app.menu('File', 'Close Project')
  await sees(app, 'German plurals')
}

/** A closed project with a finished study, and its bytes from before that. */
async function withFinishedStudy() {
  const app = await launch()
  await importFile(app, smallTable(), 'suffix')
  const file = join(app.home, 'projects', 'words.kindred')
  const earlier = readFileSync(file)
  await tickLearners(app, 'Majority baseline')
  await app.field('Folds').fill('4')
  await app.click('Run study')
  await finding(app)
  await close(app)
  return { app, file, earlier }
}

async function expectStudy(app: App, title: string | RegExp) {
  await expect.poll(() => app.page.title(), PATIENCE).toMatch(title)
  await finding(app)
  expect(await shownScores(app)).toEqual(SCORES)
}

/** SQLite crashes the Node that the tests run on, so the app's own lends it. */
function journalOfChange({ electron }: App, bytes: Buffer, change: string) {
  const input = [scratchFile('copy.kindred', bytes), change]
  return electron.evaluate(({ app }, [file, change]) => {
    const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`)
    const db = new (require('better-sqlite3'))(file)
    db.exec(`PRAGMA synchronous = OFF; BEGIN; ${change}`)
    const journal = require('node:fs').readFileSync(`${file}-journal`, 'hex')
    db.close()
    return journal
  }, input)
}

test.for(['in place', ...(canMoveOpenFile ? ['by a rename'] : [])])(
  'another copy that is written over a running project %s leaves the user with both',
  async (how) => {
    const learner = stallingLearner()
    const app = await launch({ root: learner.root })
    await importFile(app, smallTable(), 'suffix')
    const file = join(app.home, 'projects', 'words.kindred')
    const theirs = readFileSync(file)
    await tickLearners(app, learner.name)
    await app.field('Folds').fill('4')
    await app.click('Run study')
    await learner.stalled()
    await sees(app, '3 of 4 jobs done')

    if (how === 'in place') writeFileSync(file, theirs)
    else renameSync(scratchFile('incoming', theirs, dirname(file)), file)
    learner.release()
    const own = join(dirname(file), 'words (this computer’s version).kindred')
    expect(await app.alert(`has replaced or changed ${file}`)).toContain(own)
    await finding(app)
    expect(await shownScores(app)).toEqual([[learner.name, '66.67%', '8', '4']])
    expect(learner.jobsStarted()).toBe(4)

    await open(app, file)
    await heading(app, 'words.csv').waitFor()
    await app.menu('File', 'Open Recent', 'words (this computer’s version)')
    await finding(app)
    await app.quit()
    expect(readFileSync(file).equals(theirs)).toBe(true)
    expect(readdirSync(dirname(file))).toHaveLength(2)
  },
)

test('a project opens whole beside a journal that was copied during an earlier save', async () => {
  const { app, file, earlier } = await withFinishedStudy()
  const journal = await journalOfChange(app, earlier, 'UPDATE checksums SET sum = sum + 1')
  writeFileSync(`${file}-journal`, journal, 'hex')
  await open(app, file)
  await expectStudy(app, 'words')
  expect(existsSync(`${file}-journal`)).toBe(false)
})

test('a flipped bit in a source costs that file alone, and a backup has it', async () => {
  const { app, file } = await withFinishedStudy()
  flipBitIn(file, 'word,ending,suffix')
  const damaged = readFileSync(file)
  await open(app, file)
  await app.alert('this project is damaged')
  await app.click('Recover what is sound')
  expect(await app.page.getByRole('list', { name: 'What is lost' }).innerText()).toBe(
    'The project’s copy of “words.csv”. The rows that were read from it are sound.',
  )
  expect(await app.table('Backups')).toHaveLength(1)
  const list = readFileSync(join(dirname(file), 'words (recovered) losses.txt'), 'utf8')
  expect(list).toContain('- The project’s copy of “words.csv”')
  await app.click('Continue')
  await expectStudy(app, 'words (recovered)')
  await app.click('Data')
  await sees(app, 'The project lacks the original of this data')

  await open(app, file)
  await app.click(/^Restore the backup of/)
  await sees(app, 'Restored the backup as')
  await expectStudy(app, /^words \(backup of \d{4}-\d\d-\d\d \d\d\.\d\d\)/)
  expect(await call(app, 'data.pipeline', { datasetId: 1 })).toMatchObject({
    file: { name: 'words.csv' },
  })
  expect(readFileSync(file).equals(damaged)).toBe(true)
})

test('a project without its last 4 kB opens, and names what they held', async () => {
  const { app, file } = await withFinishedStudy()
  await open(app, file)
  await finding(app)
  const rows = Array.from({ length: 3000 }, (_, at) => `w${at % 7},-${at % 2}\n`)
  await importFile(app, scratchFile('later.csv', `word,suffix\n${rows.join('')}`), 'suffix')
  await close(app)
  truncateSync(file, statSync(file).size - 4096)
  await open(app, file)
  await app.click('Recover what is sound')
  expect(await app.page.getByRole('list', { name: 'What is lost' }).innerText()).toContain(
    '“later.csv”',
  )
  expect(await app.table('Backups')).toHaveLength(2)
  await app.click('Continue')
  await expectStudy(app, 'words (recovered)')
})

test('File → Restore lists the backups by date, also of a project that is emptied or gone', async () => {
  const { app, file } = await withFinishedStudy()
  writeFileSync(file, '')
  await open(app, file)
  await app.alert('this is not a Kindred project')
  expect(await app.table('Backups')).toHaveLength(1)
  await app.click('Cancel')

  renameSync(dirname(file), `${dirname(file)} moved`)
  await app.menu('File', 'Restore…')
  const [[date]] = await app.table('Backups')
  expect(date).toMatch(/^\w+day,? \d+ \w+ \d{4} at \d\d:\d\d:\d\d$/)
  await app.click(`Restore the backup of ${date}`)
  await expectStudy(app, 'words (backup of')
  const outside = call(app, 'project.restore', { id: `../projects moved/words.kindred` })
  await expect(outside).rejects.toThrow('That backup is no longer there')
})

async function runNaiveBayes(app: App, project: () => unknown, split: object) {
  const datasetId = await importData(app, MANY_CLASSES, { roles: { class: 'y' } })
  const studyId = await call(app, 'studies.create', {
    ...{ name: 'Many', datasets: [{ datasetId }], learners: [{ id: 'naive-bayes' }] },
    split: { kind: 'folds', seed: 1, ...split },
  })
  await runStudy(app, project, studyId, LONG)
  return studyId
}

test(
  '7 × 10 folds of a thousand classes take a tenth of 444 MB, with the same scores',
  LONG,
  async () => {
    const app = await launch()
    const project = await follow(app)
    const studyId = await runNaiveBayes(app, project, { folds: 10, repeats: 7 })
    expect(statSync(project().file).size).toBeLessThan(44_400_000)

    const dataset = {
      ...(await readSource(sourceAt(MANY_CLASSES), {})).sheet,
      roles: { class: 'y', ignored: [] },
    }
    const split = makeSplit(dataset, { kind: 'folds', seed: 1, folds: 10, repeats: 7 })
    const folds = (await naiveBayesOn(split)).map((result, at) => ({ ...split.folds[at], result }))
    const { accuracy, auc, macroF, kappa } = measureRun(dataset, folds)
    const shown = JSON.stringify(await call(app, 'results.dashboard', { studyId }))
    for (const value of [100 * accuracy.value, auc.value, macroF.value, kappa.value])
      expect(shown).toContain(`"value":${value}`)
  },
)

const OWN_MOUNTS = ['--user', '--map-root-user', '--mount']
const canMount = isLinux && spawnSync('unshare', [...OWN_MOUNTS, 'true']).status === 0

describe.runIf(canMount)('on a disk without one free byte, deleting frees space', () => {
  /** The app alone sees a small disk at this folder. */
  async function launchWithDisk(disk: string, home: string) {
    const inside = `mount -t tmpfs -o size=60m tmpfs "$0" && exec "$@"`
    const start = `unshare ${OWN_MOUNTS.join(' ')} sh -c '${inside}'`
    const program = scratchFile(
      'electron',
      `#!/bin/sh\nexec ${start} '${disk}' '${ensureElectron(ROOT)}' --no-sandbox "$@"\n`,
    )
    chmodSync(program, 0o755)
    return launch({ home, program })
  }

  function fill({ electron }: App, disk: string) {
    return electron.evaluate((_, disk) => {
      const fs = process.getBuiltinModule('node:fs')
      const { bavail, bsize } = fs.statfsSync(disk)
      try {
        for (;;) fs.appendFileSync(`${disk}/filler`, Buffer.alloc(2 ** 20))
      } catch {
        return { freeBefore: bavail * bsize, free: fs.statfsSync(disk).bavail }
      }
    }, disk)
  }

  test.for(['the same', 'another'])('with the backups on %s disk', LONG, async (which) => {
    const disk = scratchFolder()
    const app = await launchWithDisk(disk, scratchFolder())
    if (which === 'the same')
      await app.electron.evaluate((_, home) => void (process.env.KINDRED_HOME = home), disk)
    const [project, file] = [await follow(app), join(disk, 'full.kindred')]
    await openProject(app, file, 'create')
    await runNaiveBayes(app, project, { folds: 10 })
    // What comes after the study must be moved to where that was.
    const rows = Array.from({ length: 150_000 }, (_, at) => `w${at},-${at % 2}\n`)
    const later = scratchFile('later.csv', `word,suffix\n${rows.join('')}`)
    await importData(app, later, { roles: { class: 'suffix', ignored: [] } })
    await close(app)
    expect(await fill(app, disk)).toMatchObject({ free: 0 })

    await open(app, file)
    await app.click('Studies')
    await app.click(/^Delete/)
    await fill(app, disk)
    await app.click('Erase for good, to free space')
    await expect.poll(() => project()?.datasets && !project().lastDeleted, PATIENCE).toBe(true)
    expect(project()).toMatchObject({ studies: [], datasets: [{ rows: 5000 }, { rows: 150_000 }] })
    await close(app)
    expect((await fill(app, disk)).freeBefore).toBeGreaterThan(5_000_000)
  })
})

test.for(['is in the way', 'cannot be found'])(
  'a project is started in another folder, which is named, if Documents %s',
  async (how) => {
    const app = await launch()
    const [home, documents] = [scratchFolder(), scratchFile('Documents', 'Not a folder')]
    await app.electron.evaluate(
      ({ app }, [home, documents, how]) => {
        Object.assign(process.env, { HOME: home, USERPROFILE: home, KINDRED_HOME: '' })
        app.getPath = () => {
          if (how === 'cannot be found') throw new Error("Failed to get 'documents' path")
          return documents
        }
      },
      [home, documents, how],
    )
    await app.click(/German plurals/)
    const file = join(home, 'Kindred', 'German plurals.kindred')
    await sees(app, `cannot write to your Documents folder, so your project is saved as ${file}`)
    await app.page.getByRole('button', { name: 'Run study' }).waitFor()
    expect(existsSync(file)).toBe(true)
  },
)

test('a dialog starts in the folder that was last chosen from', async () => {
  const [app, file] = [await launch(), smallTable()]
  await chooseFile(app, file)
  await app.electron.evaluate(({ dialog }) => {
    dialog.showOpenDialog = (_, { defaultPath }) => Promise.reject(new Error(`In ${defaultPath}.`))
  })
  await app.menu('File', 'Open…')
  await app.alert(`In ${dirname(file)}.`)
})
