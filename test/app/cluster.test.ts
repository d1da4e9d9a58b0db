import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch } from '../support/app'
import { finding, importFile, sees, shownScores, tickLearners } from '../support/app-steps'
import { folderOf, lookupFiles, under } from '../support/plugin-archives'
import { scratchFile, scratchFolder } from '../support/scratch'
import { clauses } from '../support/studies'

test('a study is exported, run by the command in its folder, and imported in two parts', async () => {
  const app = await launch({ home: folderOf(under('plugins/tables/', lookupFiles())) })
  const importFrom = (folder: string) =>
    app.pick(folder).then(() => app.click('Import the results…'))
  const predictions = async (studyId: number) => {
    const file = join(scratchFolder(), 'predictions.tsv')
    await app.pick(file)
    const request = { studyId, what: 'long table' }
    await app.page.evaluate((input) => window.kindred.call('results', 'export', input), request)
    return readFileSync(file, 'utf8')
  }
  await importFile(app, scratchFile('clauses.csv', clauses(90)), 'form', ['part', 'speaker'])
  await tickLearners(app, 'IB1', 'Lookup')
  await app.field('Folds').fill('3')
  await sees(app, '2 runs × 3 folds = 6 jobs')
  await app.click('Set it up for a cluster instead')
  await sees(app, 'This study is ready to run. It has 6 jobs.')
  const place = scratchFolder()
  const folder = join(place, 'Study 1')
  await app.pick(place)
  await app.click('Export for the cluster…')
  await sees(app, `Saved the study in ${folder}`)
  expect(readFileSync(join(folder, 'README.txt'), 'utf8')).toContain('tables 1.0.0')
  expect(readFileSync(join(folder, 'kindred', 'LICENSE'), 'utf8')).toContain('MIT')
  expect(readFileSync(join(folder, 'kindred', 'out', 'NOTICES.txt'), 'utf8')).toContain('commander')

  const steps = app.page.getByRole('list', { name: 'Running on a cluster' })
  const [, ...args] = (await steps.locator('code').innerText()).replace(' --slurm', '').split(' ')
  const env = { HOME: scratchFolder(), USERPROFILE: scratchFolder() }
  const ran = spawnSync(process.execPath, args, { cwd: folder, env, encoding: 'utf8' })
  expect(ran).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*seems to name speakers.*\n$/),
  })

  const part = scratchFolder()
  cpSync(join(folder, 'results', 'jobs'), part, { recursive: true })
  for (const name of readdirSync(part).slice(4)) rmSync(join(part, name))
  await importFrom(part)
  await sees(app, 'This study is unfinished, with 4 of 6 jobs done.')
  await importFrom(folder)
  await sees(app, 'Imported 2 jobs. The study had 4 jobs already.')
  await app.page.getByRole('region', { name: 'Progress' }).waitFor({ state: 'hidden' })
  const found = await finding(app)
  const scores = await shownScores(app)
  await app.click('Browse the items')
  await app.page
    .getByRole('button', { name: /^Why\? Line/ })
    .first()
    .click()
  await sees(app, 'Beside this value, first')
  await app.page.getByRole('dialog').getByRole('button', { name: 'Close', exact: true }).click()

  await app.click('Studies')
  await app.click('Run study')
  await app.page.getByRole('heading', { name: 'Study 2' }).waitFor()
  await app.page.getByRole('region', { name: 'Progress' }).waitFor({ state: 'hidden' })
  expect(await finding(app)).toBe(found)
  expect(await shownScores(app)).toEqual(scores)
  expect(await predictions(1)).toBe(await predictions(2))

  await app.click('Studies')
  await app.field('Folds').fill('2')
  await sees(app, '2 runs × 2 folds = 4 jobs')
  await app.click('Set it up for a cluster instead')
  await importFrom(join(folder, 'results'))
  await app.alert('None of these results can go into this study. They were made on other folds')
  await sees(app, 'This study is ready to run. It has 4 jobs.')
})
