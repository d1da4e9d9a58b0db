import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { launch, PATIENCE, type App } from '../support/app'
import { heading, importFile, rowsOf, sees, tick, tickLearners } from '../support/app-steps'
import { kindred, kindredJson } from '../support/command'
import { scratchFile, scratchFolder } from '../support/scratch'
import { clauses } from '../support/studies'

function ofStudy({ page }: App, name: string, action: string) {
  return page.getByRole('listitem', { name }).getByRole('button', { name: action }).click()
}

/** Waits until every run of a study has finished, and gives the rows of its exported scores. */
async function finished(app: App, studyId: number) {
  const file = join(scratchFolder(), 'scores.csv')
  await app.page.getByRole('region', { name: 'Methods' }).waitFor()
  await app.page.getByRole('region', { name: 'Progress' }).waitFor({ state: 'hidden' })
  await app.pick(file)
  const request = { studyId, what: 'scores' }
  await app.page.evaluate((input) => window.kindred.call('results', 'export', input), request)
  return rowsOf(file)
}

/** The description of each job that the project file holds, in the order of their runs. */
function storedJobs({ electron, home }: App) {
  const [name] = readdirSync(join(home, 'projects')).filter((one) => one.endsWith('.kindred'))
  return electron.evaluate(
    ({ app }, file) => {
      const require = process.getBuiltinModule('module').createRequire(`${app.getAppPath()}/`)
      const db = new (require('better-sqlite3'))(file, { readonly: true })
      const rows = db.prepare('SELECT description FROM results ORDER BY run_id, fold').pluck().all()
      db.close()
      return rows
    },
    join(home, 'projects', name),
  )
}

/** Each run's right answers in each fold. */
async function scoresOf(app: App, study: number) {
  return byRunIn((await finished(app, study)).filter(({ fold }) => fold !== 'all'))
}

function scoresIn(folder: string) {
  return byRunIn(rowsOf(join(folder, 'folds.csv')))
}

function byRunIn(rows) {
  const byRun = new Map<string, string[]>()
  for (const { dataset, learner, correct, total } of rows) {
    const key = `${dataset} ${learner}`
    byRun.set(key, [...(byRun.get(key) ?? []), `${correct}/${total}`])
  }
  return [...byRun.values()]
}

test('the preview shows the folds and asks about missing groups, and each split gives what the command gives', async () => {
  const app = await launch()
  const file = scratchFile('clauses.csv', clauses(120, { withoutSpeaker: 6 }))
  await importFile(app, file, 'form', ['part'])
  await tickLearners(app, 'IGTREE')
  await sees(app, 'Each fold tests 12 rows.')
  await sees(app, '1 run × 10 folds = 10 jobs')
  // From the top of the page, since ticking a learner far down the list scrolls it.
  const placeOfRun = () =>
    app.page.getByRole('button', { name: 'Run study' }).evaluate((button) => {
      for (let around = button; around; around = around.parentElement) around.scrollTop = 0
      return button.getBoundingClientRect().toJSON()
    })
  const place = await placeOfRun()

  await app.field('Folds').fill('3')
  await app.field('Repeats').fill('2')
  await app.field('Keep together').selectOption('speaker')
  await sees(app, '6 rows have nothing or “NA” there. What does that mean?')
  await app.field('Leave them out of the study').check()
  await sees(app, '“speaker” gives the groups, so it is not used as a feature.')
  await sees(app, '“s0” has 54 of the 114 rows (47.4%)')
  await sees(app, 'Each fold tests 30 to 54 rows.')
  await sees(app, '1 run × 6 folds = 6 jobs')

  const grouped = ['--group-by', 'speaker', '--missing-group', 'left-out']
  const ways: [string[], () => Promise<unknown>][] = [
    [['--folds', '3', '--repeats', '2', ...grouped], async () => {}],
    [
      ['--hold-out', '25%', ...grouped],
      async () => {
        await app.click('Other ways…')
        await app.field('A share of the rows').check()
        await app.field('Tested (%)').fill('25')
      },
    ],
    [
      ['--disjoint-parts', '4'],
      async () => {
        await app.field('Disjoint parts').check()
        await app.field('Keep together').selectOption('Nothing: each row alone')
        await app.field('Parts').fill('4')
      },
    ],
    [
      ['--folds-from', 'part'],
      async () => {
        await app.field('Folds from a column').check()
        await app.field('Column').selectOption('part')
      },
    ],
  ]
  for (const [at, [args, choose]] of ways.entries()) {
    await app.click('Studies')
    await choose()
    expect(await placeOfRun(), 'no preview may move the button from under a click').toEqual(place)
    await app.click('Run study')
    await heading(app, `Study ${at + 1}`).waitFor()
    const same = ['evaluate', '--learner', 'igtree', '--train', file, '--ignore', 'part', ...args]
    const expected = kindredJson(same).folds.map(({ correct, total }) => `${correct}/${total}`)
    expect(await scoresOf(app, at + 1), args[0]).toEqual([expected])
  }

  // No preview can come between the choice of another column and this click.
  await app.click('Studies')
  await app.field('Column').selectOption('speaker')
  await sees(app, '6 rows have nothing or “NA” there. What does that mean?')
  await app.field('Column').evaluate(async (select: HTMLSelectElement) => {
    select.value = 'part'
    select.dispatchEvent(new Event('change'))
    await new Promise(queueMicrotask)
    const buttons = [...document.querySelectorAll('button')]
    buttons.find(({ innerText }) => innerText === 'Run study').click()
  })
  await heading(app, `Study ${ways.length + 1}`).waitFor()
})

test('a study with everything in it is added to, exported, rerun by the command and opened again', async () => {
  const app = await launch()
  await importFile(app, scratchFile('written.csv', clauses(90)), 'form', ['part', 'speaker'])
  await importFile(app, scratchFile('spoken.csv', clauses(60)), 'form', ['part', 'speaker'])
  await tickLearners(app, 'IB1')
  await app.field('Folds').fill('3')
  await app.page.getByText('Settings: the defaults').click()
  await app.page.getByText('Tune or sweep settings').click()
  await app.field('Sweep a setting').selectOption('Nearest distances (k)')
  await app.field('Nearest distances (k): values to try').fill('1,3')
  await tick(app, 'Tune automatically')
  const tuned = app.page.getByRole('group', { name: 'Settings to tune' }).getByRole('checkbox')
  for (const box of (await tuned.all()).slice(2)) if (await box.isChecked()) await box.uncheck()
  await sees(app, 'Settings: tuning weighting, sweeping k')

  await app.page.getByText('Ask more:').click()
  for (const name of [
    'written.csv',
    'Learning curve',
    'Leave out each feature',
    'Shuffle each feature',
  ])
    await tick(app, name)
  await app.field('Percentages of the training part').fill('50')
  await app.click('+ Treat several features as a group too')
  await tick(app, 'verb')
  await tick(app, 'pronoun')
  await app.click('Add this group')
  // On each dataset: itself, k = 3, half the rows, and without each of three features or the group.
  await sees(app, '14 runs × 3 folds = 42 jobs')
  await app.field('Repeats').fill('300')
  await app.alert('This would take 12,600 jobs, and the most at once is 10,000.')
  await app.field('Repeats').fill('1')
  await app.click('Run study')
  await heading(app, 'Study 1').waitFor()
  const before = await finished(app, 1)
  expect(before.map(({ learner, dataset }) => `${learner} on ${dataset}`)).toContain(
    'IB1 (tuning weighting) with verb + pronoun shuffled on written.csv',
  )

  const first = await storedJobs(app)
  await app.click('Studies')
  await ofStudy(app, 'Study 1', 'Add learners')
  await tick(app, 'IGTREE')
  await sees(app, '12 runs × 3 folds = 36 jobs')
  await app.click('Add and run')
  await heading(app, 'Study 1').waitFor()
  const scores = await scoresOf(app, 1)
  expect(scores).toHaveLength(2 * (11 + 10))
  // The stored results hold their times, which a second run would have changed.
  expect(first[0]).toContain('"seconds"')
  expect((await storedJobs(app)).slice(0, first.length)).toEqual(first)

  // The dataset changes, and the study's folder still has it as it was.
  await app.page.evaluate(async () => {
    const { value: pipeline } = await window.kindred.call('data', 'pipeline', { datasetId: 1 })
    const roles = { class: 'pronoun' }
    await window.kindred.call('data', 'revise', { datasetId: 1, pipeline: { ...pipeline, roles } })
  })
  const place = scratchFolder()
  const studyFile = join(place, 'Study 1', 'study.json')
  await app.click('Studies')
  await ofStudy(app, 'Study 1', 'Add learners')
  await tick(app, 'IGTREE')
  await sees(app, 'The study has these runs already.')
  await ofStudy(app, 'Study 1', 'Export')
  await app.pick(place)
  await app.click('Export the study folder…')
  await sees(app, `Saved the study in ${join(place, 'Study 1')}`)
  const out = scratchFolder()
  expect(kindred(['run', studyFile, '--out', out])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*seems to name speakers.*\n$/),
  })
  expect(scoresIn(out)).toEqual(scores)

  await ofStudy(app, 'Study 1', 'Export')
  await app.page.getByLabel('Include the data files').uncheck()
  await app.click('Export the study folder…')
  await expect.poll(() => existsSync(join(place, 'Study 1 2')), PATIENCE).toBe(true)
  expect(existsSync(join(place, 'Study 1 2', 'data'))).toBe(false)

  const saved = JSON.parse(readFileSync(studyFile, 'utf8'))
  writeFileSync(
    studyFile,
    JSON.stringify({ ...saved, madeWith: { kindred: '0.0.1', plugins: {} } }),
  )
  await app.menu('File', 'Close Project')
  await app.pick(studyFile)
  await app.menu('File', 'Open a Study File…')
  await sees(app, 'The study was saved with Kindred 0.0.1')
  await app.click('Run study')
  expect(await scoresOf(app, 1)).toEqual(scores)
})
