import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { takeRows } from '../../../src/core/data/column'
import { readSource } from '../../../src/core/formats/read/read-source'
import { writeRevised } from '../../../src/core/formats/write/revision'
import { writeSheet } from '../../../src/core/formats/write/write-sheet'
import { eafFaults, eafOf } from '../../support/elan'
import { seeded } from '../../support/fuzzing'
import { file, read } from '../../support/reading'
import { revised } from '../../support/revising'

/** An annotation under each of its parent tier's, in turn. A list gives several under one. */
const under = (...values) => values.flatMap((own, at) => [own].flat().map((value) => [value, at]))
const linesOf = ({ rows }) => rows.map((cells) => cells.join('|').replace(/\|+$/, ''))
const filled = ({ reading }) =>
  Object.fromEntries(Object.entries(reading.tiers).filter(([, names]) => names.length > 0))

const TEXT = [['oxen walked', 0, 2000]]
const WORDS = under(['oxen', 'walked'])
const MORPHS = under(['ox', 'en'], ['walk', 'ed'])
const GLOSSES = under('ox', 'PL', 'go', 'PST')
const GLOSSED = ['oxen|ox en|ox PL', 'walked|walk ed|go PST']
const ANALYSIS = { 'mb sub words': MORPHS, 'ge one mb': GLOSSES }
// prettier-ignore
const LAYOUTS = {
  'symbolic subdivisions': { tx: TEXT, 'words sub tx': WORDS, ...ANALYSIS },
  'words in a time subdivision': { tx: TEXT, 'words time tx': [['walked', 900, 2000], ['oxen', 0, 900]], 'mb sub words': under(['walk', 'ed'], ['ox', 'en']), 'ge one mb': under('go', 'PST', 'ox', 'PL') },
  'unaligned words and morphs': { tx: TEXT, 'words time tx': [['oxen', 0, 'x'], ['walked', 'x', 2000]], 'mb time words': [['ox', 0, 'y'], ['en', 'y', 'x'], ['walk', 'x', 'z'], ['ed', 'z', 2000]], 'ge one mb': GLOSSES },
  'included words and morphs': { tx: TEXT, 'words in tx': [['oxen', 100, 800], ['walked', 900, 1900]], 'mb in words': [['ox', 100, 300], ['en', 400, 800], ['walk', 900, 1500], ['ed', 1500, 1800]], 'ge one mb': GLOSSES },
  'joined morphs': { tx: TEXT, 'words sub tx': WORDS, 'mb one words': under('ox-en', 'walk-ed'), 'ge one words': under('ox-PL', 'go-PST') },
  'glosses that are joined under the word': { tx: TEXT, 'words sub tx': WORDS, 'mb sub words': MORPHS, 'ge one words': under('ox-PL', 'go-PST') },
  'glosses that divide the word': { tx: TEXT, 'words sub tx': WORDS, 'mb sub words': MORPHS, 'ge sub words': under(['ox', 'PL'], ['go', 'PST']) },
  'glosses under citation forms': { tx: TEXT, 'words sub tx': WORDS, 'mb sub words': MORPHS, 'cf one mb': under('ox', '-en', 'walk', '-ed'), 'ge one cf': GLOSSES },
  "Toolbox's markers": { 'ref@A': [['story 001', 0, 2000]], 'tx@A sub ref@A': WORDS, 'mb@A sub tx@A': MORPHS, 'ge@A one mb@A': GLOSSES },
  'names that say nothing': { one: TEXT, 'two sub one': WORDS, 'three sub two': MORPHS, 'four one three': GLOSSES },
  'a list of words': { entry: [['oxen', 0, 900], ['walked', 900, 2000]], 'mb sub entry': MORPHS, 'ge one mb': GLOSSES },
}
const BARE = {
  'only utterances': { tx: TEXT },
  'empty tiers': { tx: TEXT, 'words sub tx': [], 'mb sub words': [], 'ge one mb': [] },
  'an empty time subdivision': { tx: TEXT, 'words time tx': [] },
  'an empty tier of included words': { tx: TEXT, 'words in tx': [] },
}
const FROM_FLEX = {
  'interlinear-text-title-en': [['A story', 0, 5000]],
  'A_phrase-segnum-en in interlinear-text-title-en': [
    ['1', 0, 2000],
    ['2', 3000, 4000],
  ],
  'A_phrase-txt-qaa one A_phrase-segnum-en': under('oxen walked', 'So, go!'),
  'A_phrase-lit-pt one A_phrase-segnum-en': under('bois eles andaram'),
  'A_phrase-gls-pt one A_phrase-segnum-en': under('Os bois andaram.', 'Vai!'),
  'A_word-txt-qaa sub A_phrase-segnum-en': WORDS,
  'A_word-gls-pt one A_word-txt-qaa': under('bois', 'andaram'),
  'A_word-pos-pt one A_word-txt-qaa': under('n', 'v'),
  'A_morph-txt-qaa sub A_word-txt-qaa': under(['ox', '-en'], ['walk', '-ed']),
  'A_morph-cf-qaa one A_morph-txt-qaa': under('OX', '-EN', 'WALK', '-ED'),
  'A_morph-type one A_morph-txt-qaa': under('stem', 'suffix', 'stem', 'suffix'),
  'A_morph-gls-pt one A_morph-txt-qaa': under('boi', 'PL', 'andar', 'PST'),
}

describe('reading', () => {
  test.each(Object.entries(LAYOUTS))('finds words, morphs and glosses in %s', async (_, tiers) => {
    const corpus = await read('a.xml', eafOf(tiers))
    expect([corpus.reading.format, linesOf(corpus), corpus.warnings]).toEqual(['eaf', GLOSSED, []])
    expect(corpus.sheet.defaultRoles?.class).toBe('morph glosses')
  })

  test("knows FLEx's names, and cuts an utterance that has no words yet", async () => {
    const corpus = await read('a.eaf', eafOf(FROM_FLEX))
    expect(linesOf(corpus)).toEqual([
      'oxen|ox -en|boi PL||bois|n',
      'walked|walk -ed|andar PST||andaram|v',
      ...['So', ',', 'go', '!'],
    ])
    expect(corpus.sheet.translations).toEqual(['Os bois andaram.', 'Vai!'])
    expect(corpus.tiers).toHaveLength(12)
  })

  const DIALOGUE = eafOf({
    'A-gestures': [['points left', 0, 500]],
    'A-text': [
      ['first here', 0, 900],
      ['third', 2000, 2500],
    ],
    'A-2 one A-text': under('fɜːst hɪə', 'θɜːd ə'),
    'A-3 one A-text': under('primeiro aqui', 'o terceiro'),
    'A-words sub A-text': under(['first', 'here'], 'third'),
    'A-4 one A-words': under('adj', 'adv', 'adj'),
    'MB-text': [["it's second", 800, 1500]],
    'MB-translation': [['o segundo', 850, 1500]],
    notes: [['a dog barks', 0, 3000]],
  })

  test('puts speakers in order of time, without gestures, notes or phonetics', async () => {
    const corpus = await read('a.eaf', DIALOGUE)
    expect(corpus.rows.map(([word]) => word)).toEqual(['first', 'here', "it's", 'second', 'third'])
    expect(corpus.sheet.translations).toEqual(['primeiro aqui', 'o segundo', 'o terceiro'])
    expect(filled(corpus)).toEqual({
      word: ['A-words', 'MB-text'],
      tag: ['A-4'],
      translation: ['A-3', 'MB-translation'],
    })
    expect(corpus.sheet.defaultRoles?.class).toBe('tag')
  })

  test('obeys a choice, and says if a chosen tier does not go with the words', async () => {
    const tiers = { word: ['A-words'], gloss: ['A-4'], translation: [], morphs: ['notes'] }
    const corpus = await read('a.eaf', DIALOGUE, { tiers })
    expect(linesOf(corpus)).toEqual(['first||||adj', 'here||||adv', 'third||||adj'])
    expect(corpus.sheet.translations).toBeUndefined()
    expect(corpus.warnings).toEqual([expect.stringContaining('not read: "notes"')])
  })

  test('goes by the chain of a subdivision, and joins the glosses of one morph', async () => {
    const tiers = {
      ...LAYOUTS['symbolic subdivisions'],
      'ge one mb': [],
      'gl sub mb': under('ox', ['NOM', 'PL']),
    }
    const lines = eafOf(tiers).split('\n')
    const at = lines.findIndex((line) => line.includes('>oxen<'))
    lines.splice(at, 2, lines[at + 1], lines[at])
    expect(linesOf(await read('a.eaf', lines.join('\n')))).toEqual([
      'oxen|ox en|ox NOM.PL',
      'walked|walk ed',
    ])
  })

  test('lists what does not line up, which a guess then leaves as it is', async () => {
    const content = eafOf({
      tx: TEXT,
      'words time tx': [
        ['oxen', 0, 900],
        ['walked', 900, 2000],
        ['stray', 5000, 6000],
      ],
      'mb one words': under('ox-en', 'walk-ed'),
      'ge one words': under('ox-PL', 'go-PST-3'),
    })
    const corpus = await read('a.eaf', content)
    expect(linesOf(corpus)).toEqual([GLOSSED[0], 'walked|walk ed'])
    expect(corpus.warnings).toEqual([
      expect.stringContaining('1 word do not line up with the morphs (line 10)'),
      expect.stringContaining(
        '1 annotation cannot be placed under any on the parent tier (line 11)',
      ),
    ])
    const guess = (_, row) => (row === 1 ? { 'morph glosses': 'go PST' } : {})
    const { text, warnings } = await revised('a.eaf', content, guess, ['morph glosses'])
    expect([text, warnings]).toEqual([content, [expect.stringContaining('left out 1 suggestion')]])
  })

  test.each([
    [eafOf({ gestures: [['points', 0, 1]] }), 'no tier that plainly holds speech'],
    [eafOf({ 'a sub b': [], 'b sub a': [] }), 'depends on itself'],
    [eafOf(BARE['only utterances']).slice(0, -30), 'not well-formed XML'],
    ['<document/>', 'this is no ELAN file'],
    [`<ANNOTATION_DOCUMENT>${'<TIER/>'.repeat(1001)}`, 'more than 1,000 tiers'],
  ])('refuses a broken file (%#) with the cause', async (content, cause) => {
    await expect(read('a.eaf', content)).rejects.toThrow(cause)
  })
})

describe('revising', () => {
  const morph = fc.tuple(
    fc.constantFrom('ox', 'en', 'walk', 'ed', '=ka', 'ŋa'),
    fc.constantFrom('boi', 'PL', 'go\u00a0out', '???', '_', 'a<&>"b'),
    fc.constantFrom('n', 'sfx'),
  )
  const analysis = fc.tuple(
    fc.array(morph, { minLength: 1, maxLength: 4 }),
    fc.constantFrom('', 'v'),
  )
  const cellsOf = ([morphs, tag]) => {
    const [forms, glosses, tags] = [0, 1, 2].map((at) => morphs.map((own) => own[at]).join(' '))
    const isGlossed = /[^_ ]/.test(glosses)
    return {
      morphs: forms,
      'morph glosses': isGlossed ? glosses : '',
      'morph tags': tags,
      gloss: tag && 'g',
      tag,
    }
  }

  test.each(Object.entries({ ...LAYOUTS, ...BARE, 'tiers from FLEx': FROM_FLEX }))(
    'gives a valid file that reads back the same, for %s',
    async (_, tiers) => {
      const content = eafOf(tiers)
      expect(eafFaults(content)).toEqual([])
      expect((await revised('a.eaf', content, () => ({}))).text).toBe(content)
      const property = async (analyses) => {
        const change = (_, row) => (analyses[row] ? cellsOf(analyses[row]) : {})
        const { text, rows } = await revised('a.eaf', content, change)
        expect(eafFaults(text)).toEqual([])
        expect((await read('b.eaf', text)).rows).toEqual(rows)
      }
      const analyses = fc.array(fc.option(analysis), { minLength: 2, maxLength: 3 })
      await fc.assert(fc.asyncProperty(analyses, property), seeded(25))
    },
  )

  test('changes one value and no other byte', async () => {
    const content = `\ufeff${eafOf(FROM_FLEX).replaceAll('\n', '\r\n')}`
    const change = (_, row) => (row === 1 ? { 'morph glosses': 'ir PST' } : {})
    expect((await revised('a.eaf', content, change)).text).toBe(content.replace('>andar<', '>ir<'))
  })

  test('keeps what depends on a morph that stays, and says what went with the others', async () => {
    const links =
      '\n<REF_LINK_SET><CROSS_REF_LINK REF_LINK_ID="l1" REF1="a16" REF2="a18"/></REF_LINK_SET>'
    const cells = { morphs: 'ox -e -n', 'morph glosses': 'boi TH PL', 'morph tags': 'n sfx sfx' }
    const change = (_, row) => (row === 0 ? cells : {})
    const { text, warnings } = await revised('a.eaf', eafOf(FROM_FLEX, links), change)
    expect(text.match(/>-?(OX|EN|WALK|ED)</g)).toEqual(['>OX<', '>WALK<', '>-ED<'])
    expect(text).toContain('PARENT_REF="A_morph-txt-qaa" TIER_ID="A_morph-msa-pt"')
    expect([eafFaults(text), text.includes('CROSS_REF_LINK')]).toEqual([[], false])
    expect(warnings).toEqual([
      expect.stringContaining(
        '2 annotations of morphs that are gone, on "A_morph-cf-qaa", "A_morph-type"',
      ),
    ])
  })

  test('gives glosses without morphs a place, and refuses too few for the morphs', async () => {
    const change = () => ({ 'morph glosses': 'a b c' })
    const { text, rows } = await revised('a.eaf', eafOf(BARE['only utterances']), change)
    expect([eafFaults(text), (await read('b.eaf', text)).rows]).toEqual([[], rows])
    await expect(revised('a.eaf', eafOf(FROM_FLEX), change)).rejects.toThrow(
      'Give one for each morph',
    )
  })

  test('links a value to its vocabulary, and names those that it lacks', async () => {
    const entry = (id, value) =>
      `<CV_ENTRY_ML CVE_ID="${id}"><CVE_VALUE>${value}</CVE_VALUE></CV_ENTRY_ML>`
    const vocabulary = `<CONTROLLED_VOCABULARY CV_ID="classes">${entry('e1', 'n')}${entry('e2', 'v')}</CONTROLLED_VOCABULARY>`
    const content = eafOf(
      { tx: TEXT, 'words sub tx': WORDS, 'pos one words': under('n', 'n') },
      vocabulary,
    )
      .replace('LINGUISTIC_TYPE_ID="type2"', '$& CONTROLLED_VOCABULARY_REF="classes"')
      .replace(/ANNOTATION_ID="a[45]"/g, '$& CVE_REF="e1"')
    const { text, warnings } = await revised('a.eaf', content, (_, row) => ({
      tag: ['noun', 'v'][row],
    }))
    expect(text.match(/ID="a\d" CVE_REF="\w+"/g)).toEqual(['ID="a5" CVE_REF="e2"'])
    expect(warnings).toEqual([expect.stringContaining('controlled vocabulary "classes": noun.')])
  })

  test.each(Object.entries({ ...LAYOUTS, ...BARE }))(
    'leaves a word out of %s',
    async (_, tiers) => {
      const source = file('a.eaf', eafOf(tiers))
      const original = { ...(await readSource(source)), source, chosen: {} }
      const rows = Int32Array.of(1)
      const columns = original.sheet.columns.map((column) => takeRows(column, rows))
      const sheet = { ...original.sheet, rows: 1, columns }
      const [{ bytes }] = (await writeRevised({ originals: [original], sheet, rows }, 'b.eaf'))
        .files
      expect(eafFaults(Buffer.from(bytes).toString())).toEqual([])
      expect(linesOf(await read('b.eaf', bytes))).toEqual([
        expect.stringMatching(/^walked(\|walk ed\|go PST)?$/),
      ])
    },
  )

  test('writes each file of a corpus as a file of its own', async () => {
    const files = [FROM_FLEX, LAYOUTS['joined morphs']].map((tiers, at) =>
      file(`${at}.eaf`, eafOf(tiers)),
    )
    const source = { name: 'both', files }
    const { sheet, reading } = await readSource(source)
    const originals = [{ source, chosen: {}, sheet, reading }]
    const rows = Int32Array.from(sheet.lines.keys())
    const written = await writeRevised({ originals, sheet, rows }, 'b.eaf')
    expect(written.files.map(({ bytes }) => bytes)).toEqual(files.map(({ bytes }) => bytes))
  })
})

test('a new file is valid, and has the cells and translations of its corpus', async () => {
  const corpus = await read('a.eaf', eafOf(FROM_FLEX))
  const [{ bytes }] = (await writeSheet(corpus.sheet, 'eaf', 'b.eaf')).files
  expect(eafFaults(Buffer.from(bytes).toString())).toEqual([])
  const back = await read('b.eaf', bytes)
  expect([back.rows, back.starts, back.warnings]).toEqual([corpus.rows, corpus.starts, []])
  expect(back.sheet.translations).toEqual(corpus.sheet.translations)
})
