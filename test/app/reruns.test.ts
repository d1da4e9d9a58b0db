// What the app says of a study, and what it exports, holds when the study is run elsewhere.
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { call, openProject } from '../support/app-calls'
import { finding, importFile, rowsOf, sees, tickLearners } from '../support/app-steps'
import { kindred } from '../support/command'
import { fixture } from '../support/fixtures'
import { scratchFile, scratchFolder } from '../support/scratch'
import { clauses, twoCountries } from '../support/studies'

async function exported(app: App, what: string) {
  const file = join(scratchFolder(), 'numbers.csv')
  await app.pick(file)
  await call(app, 'results.export', { studyId: 1, what })
  return rowsOf(file)
}

async function methodsOn({ page }: App) {
  const methods = page.getByRole('region', { name: 'Methods' })
  await methods.getByText('Accuracy is pooled').waitFor()
  return methods.innerText()
}

test('the form, the results and the list all give the share that whole groups held out', async () => {
  const app = await launch()
  await importFile(app, scratchFile('clauses.csv', twoCountries()), 'form')
  await tickLearners(app, 'IGTREE')
  await app.click('Other ways…')
  await app.field('A share of the rows').check()
  await app.field('Keep together').selectOption('country')
  await sees(app, 'It tests 44% of the rows (22 of 50, where 20% was asked for).')
  await app.click('Run study')
  expect(await methodsOn(app)).toContain('a held-out 44% of the items')
  await sees(app, 'predicting “form” · 44% held out, grouped by “country”')
  await sees(app, 'Held out: 44% of the rows')
  await app.click('Studies')
  await sees(app, 'Finished · clauses.csv · 44% held out')
})

test('the chosen test and comparisons give the same p-values by the command, on a cluster and reopened', async () => {
  const app = await launch()
  await importFile(app, scratchFile('clauses.csv', clauses(90)), 'form', ['part', 'speaker'])
  await tickLearners(app, 'Majority baseline', 'IB1', 'IGTREE')
  await app.field('Folds').fill('3')
  await app.field('Repeats').fill('2')
  await app.click('Run study')
  await methodsOn(app)
  const usual = await exported(app, 'comparisons')
  await app.page.getByText('Learners are compared with the corrected resampled t-test').click()
  await app.field('Test').selectOption('The corrected repeated k-fold test')
  await app.field('Compare').selectOption('Each learner with IB1')
  await sees(app, 'Each other learner was compared with IB1 by the corrected repeated k-fold test')
  const [chosen, methods] = [await exported(app, 'comparisons'), await methodsOn(app)]
  expect([usual.length, chosen.length]).toEqual([3, 2])
  expect(chosen.some(({ p }) => usual.every((pair) => pair.p !== p))).toBe(true)

  const place = scratchFolder()
  const folder = join(place, 'Study 1')
  await app.click('Studies')
  await app.click('Export')
  await app.pick(place)
  await app.click('Export the study folder…')
  await sees(app, `Saved the study in ${folder}`)
  expect(kindred(['run', folder]).status).toBe(0)
  expect(rowsOf(join(folder, 'results', 'comparisons.csv'))).toEqual(chosen)

  const cluster = join(place, 'Study 1 2')
  await app.pick(place)
  await call(app, 'studies.exportForCluster', { studyId: 1 })
  const env = { HOME: scratchFolder(), USERPROFILE: scratchFolder() }
  spawnSync(process.execPath, ['kindred/kindred.cjs', 'run', '.'], { cwd: cluster, env })
  expect(rowsOf(join(cluster, 'results', 'comparisons.csv'))).toEqual(chosen)

  await app.menu('File', 'Close Project')
  await app.pick(join(folder, 'study.json'))
  await app.menu('File', 'Open a Study File…')
  await app.click('Run study')
  expect(await methodsOn(app)).toBe(methods)
  expect(await exported(app, 'comparisons')).toEqual(chosen)
})

// Its data has copies and a column of numbers, whose defaults have both changed since.
test('the results folder of an earlier release is imported, and resumed to its own numbers', async () => {
  const folder = scratchFolder()
  cpSync(fixture(1, 'results'), folder, { recursive: true })
  const results = join(folder, 'results')
  const scores = (rows) =>
    rows.filter(({ fold }) => fold !== 'all').map(({ correct, total }) => `${correct}/${total}`)
  const written = () => scores(rowsOf(join(results, 'folds.csv')))
  const then = written()
  for (const name of readdirSync(join(results, 'jobs')).slice(5))
    rmSync(join(results, 'jobs', name))

  const app = await launch()
  const project = gunzipSync(readFileSync(join(folder, 'project.kindred.gz')))
  await openProject(app, scratchFile('old.kindred', project))
  await app.click('Studies')
  await app.page
    .getByRole('listitem', { name: 'Vowels' })
    .getByRole('button', { name: 'Vowels' })
    .click()
  await app.click('Run on a cluster')
  await app.pick(folder)
  await app.click('Import the results…')
  await sees(app, 'This study is unfinished, with 5 of 8 jobs done.')
  await app.click('Resume')
  await finding(app)
  await expect.poll(async () => scores(await exported(app, 'scores')), PATIENCE).toEqual(then)

  rmSync(join(results, 'folds.csv'))
  expect(kindred(['run', folder]).status).toBe(0)
  expect(written()).toEqual(then)
})
