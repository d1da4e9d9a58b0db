import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readSource } from '../../src/core/formats/read/read-source'
import { createProject } from '../../src/main/store/opening'
import { openStore } from '../../src/main/store/store'
import { oldProject } from '../support/fixtures'
import { scratchFolder } from '../support/scratch'

const ROLES = { class: 'suffix', ignored: [] }
const TRAINING = { kind: 'training' }
const modelOf = (bytes: number, isEdited = false) => ({
  facts: { isEdited },
  bytes: randomBytes(bytes),
})

async function imported(word: string) {
  const source = {
    name: 'words.csv',
    bytes: new TextEncoder().encode(`word,suffix\n${word},e\nAuto,s\n`),
  }
  return { ...(await readSource(source, { header: true })), source }
}

async function withDataset() {
  const file = join(scratchFolder(), 'test.kindred')
  createProject(file)
  const store = openStore(file)
  const datasetId = store.addDataset(await imported('Dachshund'), { name: 'Words', roles: ROLES })
  return {
    file,
    store,
    datasetId,
    trainedOn: { datasetId, sheetId: store.datasetRow(datasetId).sheet_id },
  }
}

test('a model of several chunks outlives its dataset, of whose rows nothing stays', async () => {
  const { file, store, datasetId, trainedOn } = await withDataset()
  const model = modelOf(2_500_000)
  const id = store.addModel('Tree', model, trainedOn)
  store.markDeleted('datasets', datasetId)
  store.close()

  expect(readFileSync(file).includes('Dachshund')).toBe(false)
  const again = openStore(file)
  expect(again.contents().models).toEqual([{ id, name: 'Tree', facts: model.facts }])
  expect(model.bytes.equals(again.loadModel(id).bytes)).toBe(true)
  expect(() => again.rowsForModel(id, TRAINING)).toThrow("does not hold this model's training data")
  again.close()
})

test('a model keeps the rows that it was trained on when its dataset changes', async () => {
  const { store, datasetId, trainedOn } = await withDataset()
  const id = store.addModel('Tree', modelOf(10), trainedOn)
  expect(store.listModels()[0].isRevised).toBeUndefined()
  store.replaceDataset(datasetId, await imported('Katze'), { roles: ROLES }, [])
  expect(store.listModels()[0].isRevised).toBe(true)
  expect(store.rowsForModel(id, TRAINING).sheet.columns[0].values).toEqual(['Dachshund', 'Auto'])
  store.close()
})

test('editing makes one copy, which later edits replace, and leaves the original alone', async () => {
  const { store, datasetId, trainedOn } = await withDataset()
  const [original, first, second] = [modelOf(10), modelOf(20, true), modelOf(30, true)]
  const id = store.addModel('Rules', original, trainedOn)
  const copy = store.saveEdited(id, first)
  expect(store.saveEdited(copy, second)).toBe(copy)
  expect(store.contents().models).toMatchObject([
    { name: 'Rules', originalId: undefined },
    { name: 'Rules, edited', originalId: id, datasetId },
  ])
  expect([id, copy].map((one) => Buffer.from(store.loadModel(one).bytes))).toEqual([
    original.bytes,
    second.bytes,
  ])
  store.close()
})

test('a deleted model can be brought back until the project closes', async () => {
  const { file, store } = await withDataset()
  const model = modelOf(100)
  const id = store.addModel('Tree', model)
  store.markDeleted('models', id)
  expect(store.contents()).toMatchObject({ models: [], lastDeleted: 'Tree' })
  store.undoDelete()
  expect(store.contents().models).toHaveLength(1)
  store.markDeleted('models', id)
  store.close()
  expect(readFileSync(file).includes(model.bytes)).toBe(false)
})

test('a project of format 1 can hold models beside all that it had', () => {
  const store = openStore(oldProject(1))
  const { datasets, studies, models } = store.contents()
  expect([datasets.length > 0, studies.length > 0, models]).toEqual([true, true, []])
  expect(store.loadModel(store.addModel('Tree', modelOf(10))).bytes).toHaveLength(10)
  expect(store.contents()).toMatchObject({ datasets, studies })
  store.close()
})
