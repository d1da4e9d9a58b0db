import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { watchMain } from '../../build/driving.js'
import { launch, PATIENCE, type App } from '../support/app'
import { call, chosen, follow, importData, openProject, runStudy } from '../support/app-calls'
import { smallTable } from '../support/app-data'
import { workersOf } from '../support/killing'
import { scratchFile, scratchFolder } from '../support/scratch'
import { clauses } from '../support/studies'

const ROWS = 3000
const PAGE = { start: 0, count: 20 }
const learner = { id: 'igtree', settings: {} }
const SUFFIX = { roles: { class: 'suffix' } }

const studyOf = (datasetId: number) => ({
  name: 'Study',
  datasets: [{ datasetId }],
  split: { kind: 'folds', folds: 2, seed: 1 },
  learners: [learner],
})

async function testSizes(app: App, datasetId: number) {
  return (await call(app, 'studies.preview', studyOf(datasetId))).splits[0].testSizes
}

function storesOf({ electron }: App) {
  return electron.evaluate(({ app }) =>
    app.getAppMetrics().flatMap(({ name, pid }) => (name === 'Kindred store' ? pid : [])),
  )
}

test('main hears no column, prediction, model or source of a dataset that is studied and exported', async () => {
  const app = await launch()
  const [project, heard] = [await follow(app), await watchMain(app.electron)]
  const file = scratchFile('clauses.csv', clauses(ROWS))
  const datasetId = await importData(app, file, { roles: { class: 'form' } })
  await call(app, 'data.importTestFile', { ...(await chosen(app, file)), datasetId })
  await call(app, 'profile.ofDataset', { datasetId })
  await testSizes(app, datasetId)
  const studyId = await call(app, 'studies.create', studyOf(datasetId))
  await runStudy(app, project, studyId)
  await call(app, 'results.dashboard', { studyId })
  await call(app, 'results.explain', { runId: 1, fold: 2, position: 0 })
  const modelId = await call(app, 'models.train', { datasetId, learner, seed: 1 })
  const given = await chosen(app, file)
  await call(app, 'models.apply', { modelId, given, onlyWrong: false, ...PAGE })
  const exported = join(scratchFolder(), 'predictions.tsv')
  await app.pick(exported)
  await call(app, 'models.exportPredictions', { modelId, given, format: 'tsv' })
  expect(readFileSync(exported, 'utf8').trim().split('\n')).toHaveLength(ROWS + 1)
  const { arrays, longest } = await heard()
  expect(arrays).toBe(0)
  expect(longest).toBeLessThan(ROWS / 10)

  // The watch does see an array: a table for Word comes back as bytes.
  await app.pick(join(scratchFolder(), 'text.docx'))
  const block = { kind: 'text', paragraphs: ['Text'] }
  await call(app, 'reports.saveBlock', { block, format: 'docx' })
  expect((await heard()).arrays).toBe(1)
})

test('no worker outlives the project whose data it has had', async () => {
  const app = await launch()
  await importData(app, smallTable(), SUFFIX)
  expect(await testSizes(app, 1)).toEqual([6, 6])
  const earlier = await workersOf(app)
  expect(earlier.length).toBeGreaterThan(0)

  await openProject(app, join(scratchFolder(), 'other.kindred'), 'create')
  await importData(app, scratchFile('few.csv', 'end,suffix\nt,-e\nr,-s\nt,-s\nn,-e\n'), SUFFIX)
  expect(await testSizes(app, 1)).toEqual([2, 2])
  const left = async () => (await workersOf(app)).filter((pid) => earlier.includes(pid))
  await expect.poll(left, PATIENCE).toEqual([])
})

test('if the store’s process is killed, the user is told, and the project opens again whole', async () => {
  const app = await launch()
  const project = await follow(app)
  await importData(app, smallTable(), SUFFIX)
  await expect.poll(project, PATIENCE).toBeDefined()
  const { file } = project()
  for (const pid of await storesOf(app)) process.kill(pid, 'SIGKILL')
  await app.alert('The process that saves this project ended')
  await openProject(app, file)
  expect(await testSizes(app, 1)).toEqual([6, 6])
})

test('if main alone is killed, the store lets go of the project', async () => {
  const app = await launch()
  await importData(app, smallTable(), SUFFIX)
  process.kill(await app.electron.evaluate(() => process.pid), 'SIGKILL')
  const again = await launch()
  await openProject(again, join(app.home, 'projects', 'words.kindred'))
  expect(await testSizes(again, 1)).toEqual([6, 6])
})
