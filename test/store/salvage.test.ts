import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { seededRandom } from '../../src/core/random'
import { analyse } from '../../src/core/reports/panels/analysis'
import { LOST_SOURCE } from '../../src/main/store/content/sources'
import { salvage } from '../../src/main/store/salvage/salvage'
import { openStore } from '../../src/main/store/store'
import { formatsUpTo, oldProject, PROJECT_FORMAT } from '../support/fixtures'
import { scratchFile } from '../support/scratch'
import { resultFor, withStudy, WORDS } from '../support/store'

const PAGE = 4096
/** KINDRED_FUZZ makes the seeded tests that many times as long. */
const ROUNDS = Number(process.env.KINDRED_FUZZ ?? 1)

interface Thing {
  readonly hash: string
  /** If it is missing, a loss must hold one of these. */
  readonly named: string[]
}

/** All that the store gives of a project, in the smallest things that can be lost. */
function thingsIn(file: string) {
  const store = openStore(file)
  const things = new Map<string, Thing>()
  const add = (key: string, content: unknown, ...named: string[]) =>
    things.set(key, {
      named,
      hash: createHash('sha1').update(JSON.stringify(content)).digest('hex'),
    })
  const nameless = (noun: string) => [
    `${noun}, of which`,
    `${noun.replace(/y$/, 'ie')}s, of`,
    `Any ${noun}`,
  ]
  const as = (noun: string, name: string) => [`${noun} “${name}”`, ...nameless(noun)]
  const addSources = (key: string, load: () => unknown, named: string[]) => {
    try {
      add(`sources of ${key}`, load(), 'The project’s copy of', ...named)
    } catch (error) {
      expect(error.message).toContain(LOST_SOURCE)
    }
  }

  const { datasets, studies, models, texts, wugTests } = store.contents()
  for (const { id, name, recipe, testFiles } of datasets) {
    if (name.startsWith('The data of')) continue
    const named = as('dataset', name)
    add(
      `dataset ${id}`,
      [name, recipe, store.loadDataset(id), store.datasetDetails(id).classes],
      ...named,
    )
    addSources(`dataset ${id}`, () => store.storedPipeline(id), named)
    for (const own of testFiles)
      add(`test file ${own.id}`, store.loadTestFile(id, own.id).sheet, 'test file')
  }
  for (const { id, name, split, question, runs } of studies) {
    const named = as('The study', name).concat(nameless('study'))
    add(
      `study ${id}`,
      [name, split, question, store.loadSplit(id, 0), store.dashboardSpec(id)],
      ...named,
    )
    addSources(`study ${id}`, () => store.savedDataset(id, 0).file, named)
    const [{ runs: scored }] = analyse(store.studyResults(id)).datasets
    for (const { id: runId, state, finishedFolds, ...run } of runs) {
      const ofRun = [`of the study “${name}”`, 'Any learner', ...named]
      add(`run ${runId}`, run, ...ofRun)
      for (const fold of store.testedFolds(runId))
        add(
          `fold ${fold.number} of ${runId}`,
          fold,
          `of ${run.label} in the study “${name}”`,
          ...ofRun,
        )
      expect(state === 'finished').toBe(
        finishedFolds.length === store.loadSplit(id, 0).folds.length,
      )
    }
    for (const run of scored.filter(({ state }) => state === 'finished'))
      expect(run.score().total).toBeGreaterThan(0)
  }
  for (const { id, name, facts } of models)
    add(`model ${id}`, [facts, store.loadModel(id)], ...as('model', name))
  for (const { id, name } of texts) {
    const { corrections, ...text } = store.loadText(id)
    add(`text ${id}`, [name, text], ...as('text', name))
    for (const [token, tag] of corrections.get(text.column) ?? [])
      add(`tag ${token} of ${id}`, tag, 'Any tag', ...as('text', name))
  }
  for (const { id } of wugTests) add(`wug test ${id}`, store.wugReport(id), 'wug test')
  for (const { key, content, sources } of store.listDrafts()) {
    const files = Object.values(sources).map((id) => store.loadSource(id))
    add(`draft ${key}`, [content, files], 'unfinished form')
  }
  store.close()
  return things
}

/** Requires all that is recovered to be right, and all else to be named. Gives what is missing. */
function recover(bytes: Buffer, whole: Map<string, Thing>, where = '') {
  const damaged = scratchFile('damaged.kindred', bytes)
  const file = join(dirname(damaged), 'recovered.kindred')
  const { losses, notes } = salvage(damaged, file)
  expect(readFileSync(damaged).equals(bytes)).toBe(true)
  const found = thingsIn(file)
  const wrong = [...found].filter(([key, { hash }]) => whole.get(key)?.hash !== hash)
  const missing = [...whole.keys()].filter((key) => !found.has(key))
  const unnamed = missing.filter(
    (key) => !whole.get(key).named.some((words) => losses.some((loss) => loss.includes(words))),
  )
  expect({ wrong, unnamed }, `${where}: ${losses}`).toEqual({ wrong: [], unnamed: [] })
  return { file, missing, losses, notes }
}

function flipped(bytes: Buffer, at: number, bit = 0) {
  expect(at).toBeGreaterThanOrEqual(0)
  const harmed = Buffer.from(bytes)
  harmed[at] ^= 1 << bit
  return harmed
}

function fixtureOf(format: number) {
  return { bytes: readFileSync(oldProject(format)), whole: thingsIn(oldProject(format)) }
}

test.for(formatsUpTo(PROJECT_FORMAT))('a sound project of format %i loses nothing', (format) => {
  const { bytes, whole } = fixtureOf(format)
  expect(whole.size).toBeGreaterThan(20)
  expect(recover(bytes, whole)).toMatchObject({ missing: [], losses: [] })
})

test('what remains of a deleted text has no file, and has not lost one', () => {
  const file = oldProject(PROJECT_FORMAT)
  const store = openStore(file)
  store.markDeleted('texts', 1)
  store.close()
  expect(new Database(file).prepare('SELECT deleted FROM texts').pluck().all()).toEqual([0])
  expect(recover(readFileSync(file), thingsIn(file)).losses).toEqual([])
})

describe.for([2, PROJECT_FORMAT])('in format %i, nothing wrong is shown as right', (format) => {
  const options = { timeout: 120_000 * ROUNDS }
  /** Gives the share of things that each harm has cost. */
  function costs(
    harms: (bytes: Buffer, pick: (count: number) => number) => Iterable<[Buffer, string]>,
  ) {
    const [{ bytes, whole }, random] = [fixtureOf(format), seededRandom(format)]
    return Array.from(
      harms(bytes, (count) => Math.floor(random() * count)),
      ([harmed, where]) => {
        const { missing, file } = recover(harmed, whole, where)
        rmSync(dirname(file), { recursive: true })
        return missing.length / whole.size
      },
    ).sort((a, b) => a - b)
  }
  const isNewest = format === PROJECT_FORMAT

  test('whichever bit is flipped', options, () => {
    const lost = costs(function* (bytes, pick) {
      const used = [...bytes.keys()].filter((at) => bytes[at] !== 0)
      for (let round = 0; round < (isNewest ? 60 : 15) * ROUNDS; round++) {
        // Every third is in the header of a page, where one bit can cost most.
        const at = round % 3 ? used[pick(used.length)] : PAGE * pick(bytes.length / PAGE) + pick(16)
        const bit = pick(8)
        yield [flipped(bytes, at, bit), `bit ${bit} of byte ${at}`]
      }
    })
    expect(lost.at(-1)).toBeGreaterThan(0)
    if (isNewest) expect(lost[lost.length >> 1]).toBeLessThan(0.03)
  })

  test('wherever the tail is cut, or a page is wiped', options, () => {
    const lost = costs(function* (bytes, pick) {
      for (let round = 0; round < (isNewest ? 15 : 8) * ROUNDS; round++) {
        const length = round < 3 ? bytes.length - PAGE * (round + 1) : pick(bytes.length)
        yield [bytes.subarray(0, length), `cut at ${length}`]
        const start = PAGE * pick(bytes.length / PAGE)
        yield [Buffer.from(bytes).fill(0, start, start + PAGE), `wiped at ${start}`]
      }
    })
    expect(lost.at(-1)).toBeGreaterThan(0)
    expect(lost[0]).toBeLessThan(0.1)
  })
})

describe('one flipped bit', () => {
  async function finished() {
    const { file, store, split } = await withStudy(WORDS + 'Maus,4,-e\nOma,3,-s\n'.repeat(2000))
    const results = split.folds.map(({ test }) => resultFor(test))
    results[1].predictions.probabilities[7] = 0.123456789
    results.forEach((result, at) => store.saveResult(1, at + 1, result))
    store.close()
    return { file, bytes: readFileSync(file), whole: thingsIn(file), results }
  }

  test('in a prediction costs one fold, which can be run again', async () => {
    const { bytes, whole, results } = await finished()
    const at = bytes.indexOf(Buffer.from(Float64Array.of(0.123456789).buffer))
    const { file, missing, losses } = recover(flipped(bytes, at), whole)
    expect(missing).toEqual(['fold 2 of 1'])
    expect(losses).toEqual([
      'Fold 2 of Some (k=3) in the study “Study”. Resume the study to get that back',
    ])
    const store = openStore(file)
    expect(store.loadRun(1).state).toBe('interrupted')
    store.saveResult(1, 2, results[1])
    store.close()
    expect(thingsIn(file)).toEqual(whole)
  })

  test('in a source costs only that file, and its dataset says so', async () => {
    const { bytes, whole } = await finished()
    const { file, missing, losses } = recover(flipped(bytes, bytes.indexOf('Hund,4')), whole)
    expect(missing).toEqual(['sources of dataset 1', 'sources of study 1'])
    expect(losses).toEqual([expect.stringContaining('The project’s copy of “words.csv”')])
    expect(openStore(file).datasetDetails(1).warnings).toEqual([
      expect.stringContaining(LOST_SOURCE),
    ])
  })

  test('in a dataset’s name leaves its study, with a dataset of the study’s rows', async () => {
    const { bytes, whole } = await finished()
    const { file, missing } = recover(flipped(bytes, bytes.indexOf('Words')), whole)
    expect(missing).toEqual(['dataset 1', 'sources of dataset 1'])
    expect(openStore(file).contents().datasets).toMatchObject([{ rows: 4004 }])
  })

  test('in a dataset’s name leaves its drafts, models and texts with that stand-in', async () => {
    const { file, store, words } = await withStudy()
    store.saveDraft({ kind: 'study', id: 1 }, '{}', {})
    store.addModel(
      'Model',
      { facts: {}, bytes: Buffer.from('rules') },
      { datasetId: 1, sheetId: 1 },
    )
    store.linkText(store.addText({ ...words, column: 'suffix' }), { originalId: 1, correctedId: 1 })
    store.close()
    const bytes = readFileSync(file)
    const recovered = recover(flipped(bytes, bytes.indexOf('Words')), thingsIn(file))
    expect(recovered.missing).toEqual(['dataset 1', 'sources of dataset 1'])
    const again = openStore(recovered.file)
    expect(again.contents().models).toMatchObject([{ datasetId: 1 }])
    expect(again.corporaOf(1)).toEqual({ originalId: 1, correctedId: 1 })
  })

  test('in the rows names the drafts that go with the dataset and its study', async () => {
    const { file, store } = await withStudy()
    for (const kind of ['study', 'addition']) store.saveDraft({ kind, id: 1 }, '{}', {})
    store.close()
    const bytes = readFileSync(file)
    const { losses } = recover(flipped(bytes, bytes.indexOf('"Hund"')), thingsIn(file))
    expect(losses).toContain('2 unfinished forms')
  })

  test('in the rows gives up the file that they were read from', async () => {
    const { bytes, whole } = await finished()
    const { file, losses, notes } = recover(flipped(bytes, bytes.indexOf('"Hund"')), whole)
    expect(losses).toEqual(['The dataset “Words”', 'The study “Study”'])
    const folder = join(dirname(file), 'recovered files')
    expect([notes, readdirSync(folder)]).toEqual([[expect.stringContaining(folder)], ['words.csv']])
    expect(readFileSync(join(folder, 'words.csv'), 'utf8')).toHaveLength(WORDS.length + 38_000)
  })

  test('in the header, the schema or a checksum costs nothing, though the project is refused', async () => {
    const { bytes, whole } = await finished()
    const places = [3, 16, 69, bytes.indexOf('leave_one_out'), bytes.indexOf('results[1,2]') + 12]
    for (const at of places) {
      const harmed = flipped(bytes, at)
      expect(() => openStore(scratchFile('harmed.kindred', harmed))).toThrow('is damaged')
      expect(recover(harmed, whole, `${at}`)).toMatchObject({ missing: [], losses: [] })
    }
  })
})

test('a stranger’s trigger does not reach the recovered project', () => {
  const file = oldProject(PROJECT_FORMAT)
  const whole = thingsIn(file)
  new Database(file)
    .exec('CREATE TRIGGER extra AFTER INSERT ON runs BEGIN DELETE FROM runs; END')
    .close()
  const recovered = recover(readFileSync(file), whole)
  expect([recovered.missing, readFileSync(recovered.file).includes('TRIGGER')]).toEqual([[], false])
})
