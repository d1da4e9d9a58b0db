// How a model reads new text, through `tag` and through Apply.
import { mkdirSync, readFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { describe, expect, test } from 'vitest'
import { cellOf } from '../../src/core/data/column'
import { readNewRows } from '../../src/core/models/new-data'
import { OpenModel } from '../../src/runner/models/open-model'
import { textPage } from '../../src/runner/texts/page'
import { readText } from '../../src/runner/texts/texts'
import { rowsOf } from '../support/app-steps'
import { kindred, kindredJson } from '../support/command'
import { registry } from '../support/learning'
import { file } from '../support/reading'
import { scratchFile, scratchFolder } from '../support/scratch'

const SMALL = 'The\tDET\ndog\tNOUN\nbarks\tVERB\n\nA\tDET\ncat\tNOUN\nsleeps\tVERB\n.\t.\n'

function trained(name: string, corpus: string, ...more: string[]) {
  const out = join(scratchFolder(), 'model.kindred-model')
  const learner = more.length > 0 ? more : ['--learner', 'most-frequent-tag']
  kindredJson(['train', '--train', scratchFile(name, corpus), '--out', out, ...learner])
  return { out, model: new OpenModel({ name: out, bytes: readFileSync(out) }, registry) }
}

const conll = (sentences: string) =>
  `${sentences.replaceAll(' ', '\n').replaceAll('/', '\t').replaceAll('+', ' ')}\n`

async function suggested(model: OpenModel, given) {
  const text = { ...(await readText(model, given)), corrections: new Map() }
  return textPage([model], text, { start: 0, count: 9 }).sentences.map(({ tokens }) =>
    tokens.map(({ word, suggestions }) => `${word}/${suggestions[0][0].tag}`).join(' '),
  )
}

describe.each([
  ['CoNLL columns', 'small.conll', SMALL],
  ['tagged text', 'small.txt', 'The/DET dog/NOUN barks/VERB\nA/DET cat/NOUN sleeps/VERB ./.\n'],
])('for a model of %s', (_, name, corpus) => {
  let model: OpenModel | undefined
  const read = (text: string) =>
    readText((model ??= trained(name, corpus).model), {
      source: file('new.txt', text),
      reading: {},
    })

  test.each([
    ['Dogs bark.\nCats sleep.\n', 6, 2],
    ['The dog saw a cat in the garden. It ran away, and nobody ever saw it again.\n', 20, 2],
    ['Dogs bark\nCats sleep\n\nFish swim\nBirds fly\n', 8, 2],
    ['DOGS BARK\nCATS SLEEP\n', 4, 1],
    ['Dogs bark .\nCats sleep .\n', 6, 2],
    ['So do I\n', 3, 1],
    ['Yes, sir\nNo, madam\n', 6, 1],
    ['Come; go\nSit; stand\n', 6, 1],
    ['Hello!\nGoodbye.\n', 4, 2],
    ['\tDogs bark.\n\tCats sleep.\n', 6, 2],
    ['A:\tDogs bark.\nB:\tCats sleep.\n', 10, 2],
    ['"Dogs" "bark"\n', 6, 1],
    ['我们喜欢音乐。\n朋友喜欢音乐。\n', 8, 2],
    ['ฉันชอบกินข้าว\n', 4, 1],
    ['Նա գնաց։\nՄենք եկանք։\n', 6, 2],
  ])('%j is running text', async (text, tokens, sentences) => {
    const { reading, sheet } = await read(text)
    expect([reading.format, sheet.rows, sheet.sentenceStarts.length - 1]).toEqual([
      'text',
      tokens,
      sentences,
    ])
  })

  test.each([
    ["Mr.\nO'Neil\nbarks\n\nwell-known\n", ['Mr.', "O'Neil", 'barks', 'well-known'], 2, []],
    ['Dogs\nbark\n.\n', ['Dogs', 'bark', '.'], 1, []],
    ['我们\n喜欢\n。\n\n音乐\n', ['我们', '喜欢', '。', '音乐'], 2, []],
    ['Dogs NOUN\nbark VERB\n', ['Dogs', 'bark'], 1, ['NOUN', 'VERB']],
    ['Dogs NOUN\r\n. .\r\n\r\nfast ADV\r\n', ['Dogs', '.', 'fast'], 2, ['NOUN', '.', 'ADV']],
    ['# id = 1\nDogs NOUN\n', ['Dogs'], 1, ['NOUN']],
    ['có thể\tVERB\ngặp\tVERB\n', ['có thể', 'gặp'], 1, ['VERB', 'VERB']],
    ['Dogs/NOUN bark/VERB\n', ['Dogs', 'bark'], 1, ['NOUN', 'VERB']],
  ])('%j has its own tokens', async (text, words, sentences, tags) => {
    const { sheet } = await read(text)
    const cells = sheet.columns.map((column) => words.map((_, row) => cellOf(column, row)))
    expect([sheet.rows, sheet.sentenceStarts.length - 1]).toEqual([words.length, sentences])
    expect(cells).toEqual(tags.length > 0 ? [words, tags] : [words])
  })

  test('a list of words is tagged', async () => {
    expect((await read('dog\ncat\nox\n')).sheet.rows).toBe(3)
  })

  test.each([
    'The DT\ndog NN\nbarks VBZ\nat IN\n',
    'the at\ndog nn\nbarks vbz\nat in\n\n'.repeat(6),
  ])('a file with other tags is refused, and not taken for prose', async (text) => {
    await expect(read(text)).rejects.toThrow('are not those that the model gives')
  })
})

const CLITICS = conll('we/P ca/AUX n\'t/PART go/V  go/V go/V go/V "/Q')

test('curly apostrophes and quotation marks are tagged as straight ones, and stay curly', async () => {
  const { model, out } = trained('a.conll', CLITICS)
  const expected = '“/Q we/P ca/AUX n’t/PART g\u00ado/V ”/Q'
  const text = '“we can’t g\u00ado”'
  expect(await suggested(model, text)).toEqual([expected])
  const written = join(scratchFolder(), 'out.txt')
  kindred(['tag', out, scratchFile('curly.txt', text), '--to', 'slash', '--out', written])
  expect(readFileSync(written, 'utf8')).toBe(`${expected}\n`)
  expect(kindred(['predict', out, '--words', 'can’t']).stdout).toMatch(/^PART\t.*n’t$/m)
})

test('a file that is scored keeps its spellings, as it does in a study', () => {
  const { out } = trained('a.conll', CLITICS)
  const [gold, predictions] = [
    scratchFile('b.conll', conll('n’t/PART go/V')),
    join(scratchFolder(), 'p.tsv'),
  ]
  kindred(['predict', out, gold, '--predictions', predictions])
  const args = ['--learner', 'most-frequent-tag', '--train', scratchFile('a.conll', CLITICS)]
  expect(kindredJson(['evaluate', ...args, '--test', gold]).correct).toBe(1)
  expect(rowsOf(predictions).map(({ predicted }) => predicted)).toEqual(['V', 'V'])
})

test('a classifier of windows cuts and spells new text as its corpus did', async () => {
  const steps = [{ step: 'token-windows', options: { left: 0, right: 0 } }]
  const recipe = scratchFile('recipe.json', JSON.stringify({ version: 2, steps }))
  const { model, out } = trained('a.conll', CLITICS, '--learner', 'ib1', '--recipe', recipe)
  const { dataset } = await readNewRows(model.saved.pipeline, 'we can’t')
  expect(dataset.rows).toBe(3)
  expect(kindred(['predict', out, '--words', 'can’t']).stdout).toMatch(/^PART\t.*n’t$/m)
})

test.each([
  [
    'Tôi/P có+thể/AUX gặp/V gia+đình/N ./Z',
    'Tôi có thể gặp gia đình.',
    'Tôi/P có thể/AUX gặp/V gia đình/N ./Z',
  ],
  ['他/P 在/ADV 找/V 什麼/N ？/Z', '他在找什麼？', '他/P 在/ADV 找/V 什麼/N ？/Z'],
])(
  'with a model of %s, each file of a folder is cut as the corpus was',
  async (corpus, text, expected) => {
    const { model } = trained('a.conll', conll(corpus))
    const source = {
      name: 'texts',
      files: [file('1.txt', text), file('2.txt', text.normalize('NFD'))],
    }
    expect(await suggested(model, { source, reading: {} })).toEqual([expected, expected])
  },
)

describe('a folder', () => {
  const PICTURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13)
  const utf16 = (text: string) => Buffer.from(text, 'utf16le')
  function inspected(files: Record<string, string | Uint8Array>) {
    const folder = join(scratchFolder(), 'texts')
    mkdirSync(folder)
    for (const [name, content] of Object.entries(files)) scratchFile(name, content, folder)
    const out = join(scratchFolder(), 'out.txt')
    const { status, stderr } = kindred(['convert', folder, '--to', 'slash', '--out', out])
    return {
      stderr: stderr.replaceAll(folder + sep, ''),
      text: status === 0 && readFileSync(out, 'utf8'),
    }
  }

  test('is read without its pictures and the like, which are named', () => {
    const others = { '0.png': PICTURE, 'notes.pdf': '%PDF-1.7', 'talk.WAV': PICTURE }
    const { stderr, text } = inspected({
      ...others,
      'a.txt': 'a/X b/Y',
      'b.pos': utf16('\ufeffc/X d/Y'),
    })
    expect(text).toBe('a/X b/Y\nc/X d/Y\n')
    expect(stderr).toContain(
      'passed over 3 files with no text or table that Kindred reads: 0.png, notes.pdf, talk.WAV.',
    )
  })

  test('names a picture beside its only text', () => {
    expect(inspected({ 'a.txt': 'a/X b/Y\n', 'b.jpg': PICTURE })).toEqual({
      text: 'a/X b/Y\n',
      stderr: expect.stringContaining('b.jpg'),
    })
  })

  test('loses no text that only needs converting', () => {
    expect(inspected({ 'a.txt': 'a/X b/Y', 'b.docx': 'PK\u0003\u0004\0\0' })).toEqual({
      text: false,
      stderr: expect.stringContaining('b.docx: this is a Word document'),
    })
  })

  test('loses no text that only needs its encoding', () => {
    expect(inspected({ 'a.txt': 'a/X b/Y', 'b.txt': utf16('c/X d/Y') })).toEqual({
      text: false,
      stderr: expect.stringMatching(/b\.txt: .*utf-16le/),
    })
  })
})
