import { EventEmitter } from 'node:events'
import Database from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { Messenger } from '../../src/main/store/ports'
import { BUSY_TABLES } from '../../src/main/store/session'
import { LASTING, openStore } from '../../src/main/store/store'
import { from, keptTask, task } from '../../src/main/workbench/deferred'
import { localWorker } from '../support/resolving'
import { imported, resultFor, ROLES, withStudy, WORDS } from '../support/store'

const OTHER = WORDS.replace('Hund', 'Berg')
const PLAN = { kind: 'folds', folds: 2, seed: 1 }
const MODEL = { facts: { isEdited: true }, bytes: Uint8Array.of(1) }

const firstWord = (worker, store, id = 1) =>
  worker
    .get(from(store).loadDataset(id))
    .then(({ columns: [{ values, codes }] }) => values[codes[0]])

test('a worker fetches a dataset and splits it once, while drafts and results are saved', async () => {
  const [{ store, split }, worker] = [await withStudy(), localWorker()]
  const tried = (plan) =>
    worker.get(keptTask('trySplit', { plan, dataset: from(store).loadDataset(1), tagging: {} }))
  const first = await tried(PLAN)
  store.saveDraft({ kind: 'revision', id: 1 }, '{}', {})
  store.saveResult(1, 1, resultFor(split.folds[0].test))
  expect(await tried({ ...PLAN })).toBe(first)
  expect((await tried({ ...PLAN, folds: 4 })).preview.testSizes).toEqual([1, 1, 1, 1])
  expect(worker.fetched).toEqual(['loadDataset'])

  store.replaceDataset(1, await imported(`${WORDS}Ort,3,-e\nOma,3,-s\n`), { roles: ROLES }, [])
  expect((await tried(PLAN)).preview.testSizes).toEqual([3, 3])
})

test('an id never gives what it stood for in another project, or before an erasure or an edit', async () => {
  const [one, other, worker] = [await withStudy(), await withStudy(OTHER), localWorker()]
  expect(await firstWord(worker, one.store)).toBe('Hund')
  expect(await firstWord(worker, other.store)).toBe('Berg')
  expect(await firstWord(worker, one.store)).toBe('Hund')

  one.store.markDeleted('datasets', 1)
  one.store.close()
  await expect(firstWord(worker, one.store)).rejects.toThrow()
  const again = openStore(one.file)
  await expect(firstWord(worker, again)).rejects.toThrow('no longer in the project')

  const id = again.addModel('Rules', MODEL)
  const bytes = () => worker.get(from(again).loadModel(id).get('bytes'))
  expect([...(await bytes())]).toEqual([1])
  expect(again.saveEdited(id, { ...MODEL, bytes: Uint8Array.of(2) })).toBe(id)
  expect([...(await bytes())]).toEqual([2])
})

test('predictions are fetched afresh each time', async () => {
  const [{ store, split }, worker] = [await withStudy(), localWorker()]
  const folds = async () =>
    (await worker.get(from(store).studyResults(1))).datasets[0].runs[0].folds
  expect(await folds()).toHaveLength(0)
  store.saveResult(1, 1, resultFor(split.folds[0].test))
  expect(await folds()).toHaveLength(1)
})

test('no read that is kept looks at a table that changes within a revision', async () => {
  const { store, words } = await withStudy()
  store.addTestFile(words, 1)
  store.addModel('Rules', MODEL)
  store.addText({ ...words, column: 'suffix' })
  const inputs = {
    loadTestFile: [1, 1],
    splitOutline: [1, 0],
    loadFold: [1, 0, 1],
    rowsForModel: [1, { kind: 'dataset', datasetId: 1, testFileId: 1 }],
    textsOfCorpus: [1, 1],
  }
  const prepare = vi.spyOn(Database.prototype, 'prepare')
  const busyTablesOf = (name: string) => {
    prepare.mockClear()
    store[name](...(inputs[name] ?? [1]))
    // Every transaction compares the checksums.
    const sql = prepare.mock.calls.join()
    return BUSY_TABLES.filter(
      (table) => table !== 'checksums' && new RegExp(`\\b${table}\\b`).test(sql),
    )
  }
  expect(busyTablesOf('studyResults')).toContain('results')
  expect(LASTING.flatMap(busyTablesOf)).toEqual([])
  prepare.mockRestore()
})

test.for([
  { mostBytes: 1e6, fetches: 2 },
  { mostBytes: 100, fetches: 3 },
])('with room for $mostBytes bytes, a worker fetches $fetches times', async (one) => {
  const [{ store }, worker] = [await withStudy(), localWorker(one.mostBytes)]
  store.addDataset(await imported(OTHER), { name: 'Other', roles: ROLES })
  const words = []
  for (const id of [1, 1, 2, 2, 1]) words.push(await firstWord(worker, store, id))
  expect(words).toEqual(['Hund', 'Hund', 'Berg', 'Berg', 'Hund'])
  expect(worker.fetched).toHaveLength(one.fetches)
})

test('data that looks like a step is not carried out', async () => {
  const { store } = await withStudy()
  const forged = structuredClone(task('collectSource', ['secret.txt']))
  const name = from(store).datasetRow(1).get('name')
  expect(await localWorker().get({ forged, name })).toEqual({ forged, name: 'Words' })
})

/** Sends a message over a pair of ports, and counts the frames that had any bytes of arrays. */
async function carried(message: unknown, sender = new Messenger(), receiver = new Messenger()) {
  const ends = [new EventEmitter(), new EventEmitter()]
  let slices = 0
  const [near, far] = ends.map((end, at) => ({
    on: end.on.bind(end),
    postMessage(frame) {
      if (frame.pieces?.length > 0) slices++
      const data = structuredClone(frame)
      setImmediate(() => ends[1 - at].emit('message', { data }))
    },
  }))
  const arrived = receiver.receive(far)
  sender.send(near, message)
  return { message: await arrived, slices }
}

test('a message arrives whole through slices, and what it shares stays shared', async () => {
  const codes = Int32Array.from({ length: 9e6 }, (_, at) => at)
  const parts = [new Float64Array([NaN, -0]), new Uint8Array(), codes.subarray(5, 8)]
  const widths = [255, 256, 65_535, 65_536, -1].map((most) => Int32Array.of(0, most, 1))
  const tags = new Map([[1, 'ʃ']])
  const { message, slices } = await carried({ codes, again: codes, parts, widths, tags })
  expect(slices).toBe(3)
  expect(message.again === message.codes).toBe(true)
  expect(Buffer.from(message.codes.buffer).equals(Buffer.from(codes.buffer))).toBe(true)
  expect([message.parts, message.widths, message.tags]).toEqual([parts, widths, tags])
})

test('a long array is not sent to a process that has it, whichever way it first went', async () => {
  const [worker, store] = [new Messenger(), new Messenger()]
  const [codes, others] = [7, 9].map((code) => new Int32Array(50_000).fill(code))
  const stored = await carried(codes, worker, store)
  expect(stored.slices).toBe(1)
  const back = await carried(stored.message, store, worker)
  expect([back.message === codes, back.slices]).toEqual([true, 0])

  const { message: mixed } = await carried([others, codes], worker, store)
  expect([mixed[0].every((code) => code === 9), mixed[1] === stored.message]).toEqual([true, true])
  const elsewhere = await carried(stored.message, store)
  expect([elsewhere.message.every((code) => code === 7), elsewhere.slices]).toEqual([true, 1])
})
