import { describe, expect, test } from 'vitest'
import { writeSheet } from '../../../src/core/formats/write/write-sheet'
import { read } from '../../support/reading'
import { revised } from '../../support/revising'

const GUESS = ' analysisStatus="guessByStatisticalAnalysis"'
const APPROVED = ' analysisStatus="humanApproved"'
const item = (type, text, status = '') =>
  `<item type="${type}" lang="${['txt', 'cf'].includes(type) ? 'apy' : 'pt'}"${status}>${text}</item>`
const morph = (type, ...items) => `<morph${type && ` type="${type}"`}>${items.join('')}</morph>`
const morphemes = (morphs, status = '') => `<morphemes${status}>${morphs.join('')}</morphemes>`
const word = (rest = '') => `<word>${item('txt', 'kosiko')}${rest}</word>`
const phrase = (words, translation) =>
  `<phrase><words>${words}</words>${translation ? item('gls', translation) : ''}</phrase>`
const flex = (...phrases) =>
  `<document><interlinear-text><paragraphs><paragraph><phrases>${phrases.join('')}</phrases></paragraph></paragraphs></interlinear-text></document>`
const alone = (rest = '') => flex(phrase(word(rest), 'Saíram.'))
const changed = (rest, cells, guessed: string[] = []) =>
  revised('a.flextext', alone(rest), () => cells, guessed)

const stem = morph('root', item('txt', 'kos'), item('cf', 'kosy'), item('gls', 'sair'))
const ending = morph('suffix', item('txt', '-iko'), item('cf', '-iko'), item('gls', 'PST.PL'))

describe('translations', () => {
  const content = flex(
    phrase(word(), 'Um &amp; dois'),
    phrase('', 'Sem palavras'),
    phrase(word(item('gls', 'saíram')) + word(), ''),
    phrase(word(), 'Em duas\nlinhas'),
  )

  test("are read from FLEx's phrases", async () => {
    const { sheet } = await read('a.flextext', content)
    expect(sheet.translations).toEqual(['Um & dois', '', 'Em duas\nlinhas'])
  })

  test.each(['flextext', 'conll'])('are kept by %s', async (format) => {
    const { sheet, rows } = await read('a.flextext', content)
    const { files, warnings } = await writeSheet(sheet, format, `b.${format}`)
    const back = await read(files[0].name, files[0].bytes)
    expect(back.sheet.translations).toEqual(['Um & dois', '', 'Em duas linhas'])
    expect([back.rows, back.starts]).toEqual([rows, [0, 1, 3, 4]])
    expect([...warnings, ...back.warnings]).toEqual([])
  })

  test('are only comments in CoNLL columns without a line of names', async () => {
    const { sheet, warnings } = await read('a.conll', '# translation = A cat\nkat\tN\n')
    expect(sheet.translations).toBeUndefined()
    expect(warnings).toEqual(['a.conll: skipped 1 comment line.'])
  })
})

describe('a word of a FLEx file', () => {
  test('gains morphs, glosses and tags at once, with types and languages, and no ???', async () => {
    const cells = { morphs: 'ko- si =ko', 'morph glosses': '1 ??? PL', 'morph tags': 'pers v _' }
    const { text } = await changed('', { ...cells, tag: 'v' }, [...Object.keys(cells), 'tag'])
    const morphs = [
      morph(
        'prefix',
        item('txt', 'ko-', GUESS),
        item('gls', '1', GUESS),
        item('msa', 'pers', GUESS),
      ),
      morph('stem', item('txt', 'si', GUESS), item('msa', 'v', GUESS)),
      morph('enclitic', item('txt', '=ko', GUESS), item('gls', 'PL', GUESS)),
    ]
    expect(text).toBe(alone(morphemes(morphs, GUESS) + item('pos', 'v', GUESS)))
  })

  test('has only its guessed tiers marked', async () => {
    const cells = { morphs: 'kosiko', 'morph glosses': 'sair', tag: 'v' }
    const { text } = await changed('', cells, ['tag'])
    const morphs = [morph('', item('txt', 'kosiko'), item('gls', 'sair'))]
    expect(text).toBe(alone(morphemes(morphs) + item('pos', 'v', GUESS)))
  })

  test('is cut into more morphs, of which one that stays keeps its other items', async () => {
    const cells = { morphs: 'kos -i -ko', 'morph glosses': 'sair PST PL' }
    const added = [
      morph('suffix', item('txt', '-i'), item('gls', 'PST')),
      morph('suffix', item('txt', '-ko'), item('gls', 'PL')),
    ]
    const { text } = await changed(morphemes([stem, ending]), cells)
    expect(text).toBe(alone(morphemes([stem, ...added])))
  })

  test.each([
    ['kosiko', 'sair'],
    ['k- os -iko', '1 sair PL'],
    ['ko -siko', 'ir PL'],
    ['ko- siko', 'sair PST.PL'],
  ])('reads back as %s, without the citation forms of other morphs', async (morphs, glosses) => {
    const cells = { morphs, 'morph glosses': glosses }
    const { text, rows } = await changed(morphemes(['\n ', stem, '\n ', ending, '\n']), cells)
    expect((await read('b.flextext', text)).rows).toEqual(rows)
    expect(text).not.toContain('kosy')
    expect(text.includes(item('cf', '-iko'))).toBe(morphs.endsWith('-iko'))
  })

  test('keeps the items of a morph that is only respelled', async () => {
    const { text } = await changed(morphemes([stem, ending]), { morphs: 'koš -iko' })
    expect(text).toBe(alone(morphemes([stem.replace('kos<', 'koš<'), ending])))
  })

  test("is approved as a whole once all of FLEx's guess is confirmed", async () => {
    const cells = { morphs: 'kos -iko', 'morph glosses': 'sair PST.PL' }
    const { text, rows } = await changed(morphemes([stem, ending], GUESS), cells)
    expect(text).toContain(`<morphemes${APPROVED}>`)
    expect(text).toContain('kosy')
    expect((await read('b.flextext', text)).rows).toEqual(rows)
  })

  test('is not cut anew by a guess if someone has glossed its morphs', async () => {
    const glossed = morphemes([morph('', item('gls', 'sair'))])
    const { text, warnings } = await changed(glossed, { morphs: 'kos -iko' }, ['morphs'])
    expect(text).toBe(alone(glossed))
    expect(warnings[0]).toContain('left out 1 suggestion')
  })
})
