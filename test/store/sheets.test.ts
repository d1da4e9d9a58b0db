import { deepStrictEqual } from 'node:assert'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { makeSplit } from '../../src/core/splits/split'
import { fromStretches, inStretches } from '../../src/main/store/file/integers'
import { openStore } from '../../src/main/store/store'
import { imported, newFile, ROLES, RUN, withStudy, WORDS } from '../support/store'

const TESTED = { kind: 'test-file', seed: 1 }

function valuesIn(file: string, sql: string) {
  const db = new Database(file, { readonly: true })
  const values = db.prepare(sql).pluck().all()
  db.close()
  return values
}

test('codes of any width, lines with gaps and folds are the same once the project is opened again', async () => {
  const rows = Array.from(
    { length: 65_537 },
    (_, at) => `${at % 1000 === 999 ? '\n' : ''}w${at},a${at % 257},b${at % 256},c${at % 3}`,
  )
  const table = await imported(`word,many,few,suffix\n${rows.join('\n')}\n`)
  const file = newFile()
  const store = openStore(file)
  const datasetId = store.addDataset(table, { name: 'Table', roles: ROLES })
  const plan = { kind: 'folds', folds: 10, seed: 1 }
  const split = makeSplit({ ...table.sheet, roles: ROLES }, plan)
  store.addStudy({ name: 'Study', split: plan }, [{ datasetId, split, notes: [] }], [RUN])
  const fresh = store.loadDataset(datasetId)
  store.close()

  expect(valuesIn(file, 'SELECT length(codes) / 65537 FROM sheet_columns')).toEqual([4, 2, 1, 1])
  expect(valuesIn(file, 'SELECT length(lines) / 8 FROM sheets')).toEqual([66])
  const again = openStore(file)
  const { dataset, folds } = again.loadSplit(1, 0)
  deepStrictEqual([dataset.columns, dataset.lines], [table.sheet.columns, table.sheet.lines])
  deepStrictEqual(dataset, fresh)
  deepStrictEqual(folds, split.folds)
  const sizes = again.splitOutline(1, 0).folds.map(({ trainingSize }) => trainingSize)
  expect(sizes).toEqual(split.folds.map(({ train }) => train.length))
  expect(again.studyOverview(1).datasets[0].testedShare).toBeCloseTo(0.1, 12)
})

test.for([[[]], [[4]], [[3, 3, 3]], [[1, 2, 3, 1, 2]], [[5, 6, 7, 8, 2, 3, 4, 9]]])(
  'the rows %j are read back from their stretches',
  ([rows]) => {
    const { blob, count = null } = inStretches(Int32Array.from(rows))
    expect(blob.length).toBeLessThanOrEqual(rows.length)
    expect([...fromStretches(new Uint8Array(blob.buffer), count)]).toEqual(rows)
  },
)

test.for([
  [3, 4],
  [2e9, 2e9],
])('a stretch of %i rows that claims to be %i is refused', ([length, count]) => {
  const blob = new Uint8Array(Int32Array.of(0, length).buffer)
  expect(() => fromStretches(blob, count)).toThrow('is damaged')
})

test('studies with one test file share their rows, until the dataset changes', async () => {
  const { store, file, words } = await withStudy()
  const other = await imported('word,length,suffix\nBerg,4,-e\n', 'test.csv')
  const testFileId = store.addTestFile(other, 1)
  const addStudy = () => {
    const split = makeSplit(store.loadDataset(1), TESTED, other.sheet)
    const datasets = [{ datasetId: 1, testFileId, split, notes: [] }]
    return store.addStudy({ name: 'Tested', split: TESTED }, datasets, [RUN])
  }
  const [first, second] = [addStudy(), addStudy()]
  const changed = { ...words, ...(await imported(WORDS.replace('Tag,3,-e', 'Tag,3,-s'))) }
  store.replaceDataset(1, changed, { roles: ROLES }, [{ ...other, id: testFileId }])
  const third = addStudy()
  store.markDeleted('studies', first)
  const sql = 'SELECT sheet_id FROM study_datasets WHERE test_file_id ORDER BY id'
  const [one, two, three] = valuesIn(file, sql)
  expect([two === one, three === one]).toEqual([true, false])
  store.close()

  const again = openStore(file)
  const classesOf = (id: number) => [...again.splitOutline(id, 0).dataset.columns[2].codes]
  expect([second, third].map(classesOf)).toEqual([
    [0, 1, 0, 1, 0],
    [0, 1, 1, 1, 0],
  ])
})
