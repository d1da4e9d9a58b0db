import { describe, expect, test } from 'vitest'
import { readSource, readTestSource } from '../../../src/core/formats/read/read-source'
import { kindred, kindredJson } from '../../support/command'
import { eafOf } from '../../support/elan'
import { file, rowsOf } from '../../support/reading'
import { scratchFile, scratchFolder } from '../../support/scratch'

const toolbox = (words = 'tx', first = 'ge', second = 'gn') =>
  `\\ref 1\n\\${words} oxen    go\n\\mb ox  -en go\n\\${first} ox  -PL go\n\\${second} boi -PL ir\n\\ft The oxen go.\n`
const speakers = (...names: string[]) =>
  eafOf(
    Object.fromEntries(
      names.flatMap((name, at) => [
        [`tx@${name}`, [[name, 1000 * at, 1000 * at + 900]]],
        [`words@${name} sub tx@${name}`, [[name, 0]]],
        [`pos@${name} one words@${name}`, [['n', 0]]],
        [`class@${name} one words@${name}`, [['name', 0]]],
      ]),
    ),
  )
const column = ({ sheet }, at) => rowsOf(sheet).map((cells) => cells[at])

describe('a test file', () => {
  test("follows its dataset's markers where it has them, and is guessed otherwise", async () => {
    const tiers = { 'morph glosses': ['gn'] }
    const training = await readSource(file('a.txt', toolbox()), { tiers })
    const glossesOf = async (text, chosen = {}) =>
      column(await readTestSource(file('b.txt', text), chosen, training), 2)
    expect(await glossesOf(toolbox())).toEqual(['boi PL', 'ir'])
    expect(await glossesOf(toolbox('t'))).toEqual(['boi PL', 'ir'])
    expect(await glossesOf(toolbox('t', 'g', 'x'))).toEqual(['ox PL', 'go'])
    expect(await glossesOf(toolbox('t', 'g', 'x'), { tiers })).toEqual(['ox PL', 'go'])
  })

  test('gains its new speakers, and not one whom the dataset leaves out', async () => {
    const tiers = { word: ['words@Ann'], tag: ['class@Ann'] }
    const training = await readSource(file('a.eaf', speakers('Ann', 'Bo')), { tiers })
    const source = file('b.eaf', speakers('Ann', 'Bo', 'Cy'))
    const tested = await readTestSource(source, {}, training)
    expect([column(tested, 0), column(tested, 5)]).toEqual([
      ['Ann', 'Cy'],
      ['name', 'n'],
    ])
    expect(rowsOf((await readSource(source, tested.reading)).sheet)).toEqual(rowsOf(tested.sheet))
  })
})

test('the stored reading of a folder has the speakers of all its files', async () => {
  const files = [file('a.eaf', speakers('Ann')), file('b.eaf', speakers('Ann', 'Bo'))]
  const { reading } = await readSource({ name: 'both', files })
  expect(column(await readSource({ name: 'both', files }, reading), 0)).toEqual([
    'Ann',
    'Ann',
    'Bo',
  ])
})

describe('the command', () => {
  const path = scratchFile('a.txt', toolbox())

  test('shows the guess, and takes --tier', () => {
    const tiers = ['--tier', 'morph-glosses=\\gn', '--tier', 'translation=']
    expect(kindred(['inspect', path]).stdout).toContain(
      'Tiers: word=tx morphs=mb morph-glosses=ge translation=ft (others: ref, gn)',
    )
    const { preview, reading } = kindredJson(['inspect', path, ...tiers])
    expect([preview[0][2], reading.tiers.translation]).toEqual(['boi PL', []])
  })

  test.each([
    ['word=xt', 'it has no marker "\\xt". Its markers are: \\ref, \\tx, \\mb'],
    ['glosses=ge', 'Give KIND=NAME, with one of: word, morphs, morph-glosses'],
  ])('refuses --tier %s', (choice, message) => {
    expect(kindred(['inspect', path, '--tier', choice]).stderr).toContain(message)
  })

  const reading = { tiers: { 'morph glosses': ['gn'] } }

  test('takes the tiers of a recipe', () => {
    const recipe = scratchFile('r.json', JSON.stringify({ version: 2, reading, steps: [] }))
    const out = `${scratchFolder()}/b.tsv`
    const args = ['--recipe', recipe, '--tier', 'morphs=mb', '--to', 'tsv', '--out', out]
    kindred(['convert', path, ...args])
    expect(kindredJson(['inspect', out]).preview[0]).toContain('boi PL')
  })

  test('takes the tiers of a study file, for its test file too', () => {
    const folder = scratchFolder()
    scratchFile('a.eaf', speakers('Ann', 'Bo'), folder)
    // Only the chosen tier agrees with the training file.
    scratchFile('b.eaf', speakers('Ann', 'Bo').replaceAll('>n<', '>v<'), folder)
    const tiers = { tag: ['class@Ann', 'class@Bo'] }
    const study = {
      version: 2,
      datasets: [{ file: 'a.eaf', reading: { tiers }, test: { file: 'b.eaf' } }],
      learners: [{ id: 'most-frequent-tag' }],
    }
    const args = ['run', scratchFile('s.json', JSON.stringify(study), folder)]
    expect(kindred([...args, '--out', `${folder}/out`]).stdout).toContain('100.00')
  })
})
