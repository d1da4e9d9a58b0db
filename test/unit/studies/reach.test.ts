import { realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { linksOutside } from '../../../src/runner/files/reach'
import { pathsOutsideStudy } from '../../../src/runner/studies/reach'
import { scratchFile, scratchFolder } from '../../support/scratch'
import { canLink } from '../../support/system'

const joining = (sheet: string) =>
  JSON.stringify({ version: 1, steps: [{ step: 'join', options: { sheet } }] })

/** A study's folder, beside a file that is not its own. */
function layout() {
  const parent = realpathSync(scratchFolder())
  const folder = join(parent, 'study')
  const secret = scratchFile('study-secret.csv', 'a', parent)
  scratchFile('own.csv', 'a', folder)
  scratchFile('recipe.json', joining('../study-secret.csv'), folder)
  scratchFile('own.data', 'a', folder)
  scratchFile('one.csv', 'a', join(folder, 'texts', 'deeper'))
  if (canLink) {
    symlinkSync(secret, join(folder, 'own.names'))
    symlinkSync(secret, join(folder, 'texts', 'deeper', 'link.csv'))
    symlinkSync(join(folder, 'texts'), join(folder, 'texts', 'loop'))
  }
  const outside = (entry, rest = {}, allowed = []) => {
    const study = { datasets: [{ file: 'own.csv', ...entry }], learners: [{ id: 'ib1' }], ...rest }
    return pathsOutsideStudy({
      file: scratchFile('s.json', JSON.stringify(study), folder),
      allowed,
    })
  }
  return { parent, folder, secret, outside }
}

const UP = '../study-secret.csv'

test.each([
  [{ file: UP }],
  [{ file: ['own.csv', '..\\study-secret.csv'] }],
  [{ test: UP }],
  [{ others: { more: UP } }],
  [{ recipe: UP }],
  [{ recipe: 'recipe.json' }],
  [{ folds: UP }],
  [{ tagging: { dictionary: UP } }],
  [{}, { tagging: { dictionary: UP } }],
  ...(canLink ? [[{ file: 'texts' }], [{ file: 'own.data' }]] : []),
])('a study leads out of its folder by %j', async (entry, rest = {}) => {
  const { secret, outside } = layout()
  expect(await outside(entry, rest)).toEqual([secret])
})

test("a study's own files need no consent, but hidden ones and a foreign recipe's sheets do", async () => {
  const { parent, folder, secret, outside } = layout()
  expect(await outside({ recipe: 'recipe.json', others: { [UP]: 'own.csv' } })).toEqual([])
  expect(await outside({ file: '.keys/key' })).toEqual([join(folder, '.keys', 'key')])
  const recipe = scratchFile('far.json', joining('study-secret.csv'), parent)
  expect(await outside({ recipe })).toEqual([recipe])
  expect(await outside({ recipe }, {}, [recipe])).toEqual([secret])
  expect(await outside({ recipe }, {}, [recipe, secret])).toEqual([])
})

test.runIf(canLink)(
  'a link that is chosen is followed, and one inside a chosen folder is not',
  async () => {
    const { folder, secret } = layout()
    const texts = join(folder, 'texts')
    expect(await linksOutside([join(texts, 'deeper', 'link.csv')])).toEqual([])
    expect(await linksOutside([texts])).toEqual([secret])
    expect(await linksOutside([texts, secret])).toEqual([])
  },
)
