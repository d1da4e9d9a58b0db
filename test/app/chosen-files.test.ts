import { realpathSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { launch } from '../support/app'
import { smallTable } from '../support/app-data'
import { drop, heading, sees } from '../support/app-steps'
import { scratchFile, scratchFolder } from '../support/scratch'
import { canLink } from '../support/system'

test('a study file, folder or recipe leads to no other file unless the user agrees', async () => {
  const app = await launch()
  const call = (...message) => app.page.evaluate((parts) => window.kindred.call(...parts), message)
  const answer = (response: number) =>
    app.electron.evaluate(({ dialog }, response) => {
      globalThis.asked = []
      dialog.showMessageBox = async (_, { detail }) => {
        globalThis.asked.push(detail.split('\n')[0])
        return { response }
      }
    }, response)
  const asked = () => app.electron.evaluate(() => globalThis.asked)
  const secret = realpathSync(smallTable('secret.csv'))
  const study = { datasets: [{ file: secret }], learners: [{ id: 'majority' }] }
  const studyFile = scratchFile('study.json', JSON.stringify(study))
  const folder = join(scratchFolder(), 'texts')
  scratchFile('own.csv', 'word,ending,suffix\nw,a,-s\n', folder)
  // Whoever cannot link to a file on Windows can still link to its folder.
  if (canLink) symlinkSync(secret, join(folder, 'link.csv'))
  else symlinkSync(dirname(secret), join(folder, 'link'), 'junction')
  const reached = [secret, canLink ? secret : dirname(secret)]

  await answer(0)
  await app.pick(studyFile)
  await call('studies', 'openFile')
  await app.pick(folder)
  expect(await call('data', 'choose', { from: 'folder' })).toEqual({ value: undefined })
  expect(await asked()).toEqual(reached)
  expect(await call('data', 'imported')).toEqual({ value: [] })

  await app.pick(smallTable())
  const { value: chosen } = await call('data', 'choose', { from: 'files' })
  const steps = [{ step: 'join', options: { sheet: secret, key: 'word' } }]
  const pipeline = { file: { ticket: chosen.ticket, reading: {} }, others: {}, steps, roles: {} }
  expect((await call('data', 'importDataset', pipeline)).problem).toContain(
    `needs the sheet "${secret}"`,
  )
  expect(
    (await call('project', 'openExample', { id: '../projects/german-plurals' })).problem,
  ).toContain('There is no example')

  await answer(1)
  await app.pick(studyFile)
  await app.menu('File', 'Open a Study File…')
  await sees(app, 'This study is ready to run')
  await drop(app, join(folder, 'own.csv'))
  await heading(app, 'Import own.csv').waitFor()
  await app.pick(folder)
  await app.menu('File', 'Import a Folder…')
  await sees(app, '13 rows')
  expect(await asked()).toEqual(reached)
})
