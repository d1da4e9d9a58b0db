import { describe, expect, test } from 'vitest'
import { readSource } from '../../../src/core/formats/read/read-source'
import { formatsForDataset, formatsForTags } from '../../../src/core/formats/write/suiting'
import { writeSheet } from '../../../src/core/formats/write/write-sheet'
import { writtenBack } from '../../support/corpora'
import { file, read, rowsOf } from '../../support/reading'
import { revised } from '../../support/toolbox'

const raw = String.raw

/** Aligned by bytes, as Toolbox does it. */
const STORY = raw`\_sh v3.0  400  Text

\id The hill
\nt Told at dusk.

\ref 001
\tx tömakun   nesa       lo
\mb töma -kun n-   esa   lo
\ge dog   -PL  3-   climb go, run
\gn perro -PL  3-   subir ir
\ps n     -sfx pfx- v     v

\tx pelikasa     tömö
\mb peli - kasa  tömö
\ge sun  - house ***
\gn sol  - casa  ***
\ps n    - n     ***

\ft The dogs climbed
to the east.
\ref 002
\tx lo tesa
\ft Go up!
`
const STORY_ROWS = [
  ['tömakun', 'töma -kun', 'dog PL', 'n sfx'],
  ['nesa', 'n- esa', '3 climb', 'pfx v'],
  ['lo', 'lo', 'go,\u00a0run', 'v'],
  ['pelikasa', 'peli kasa', 'sun house', 'n n'],
  ['tömö', 'tömö', null, null],
  ['lo', null, null, null],
  ['tesa', null, null, null],
]
const TASK = raw`\t Tomakun nesaka , lolo
\m toma-kun n-esa=ka , lo~lo-n
\g dog-PL 3-climb=Q , go-PST
\l Did the dogs climb?

\t Lo tesa
\m lo t-esa
\g go IMP-climb
\l Go up!
`
const COVERED = '\\t Tomakun nesaka\n\\g \n\\l Did the dogs climb?\n\n\\t Lo tesa\n\\g \n\\l Go up!'

const analyses = async (text, chosen = {}) =>
  (await read('a.txt', text, chosen)).rows.map((row) => row.slice(0, 4))
const story = (edit, options = {}) => revised(file('a.txt', STORY), edit, options)
const forWord = (wanted, changes) => (cells) => (cells.word === wanted ? changes : {})
const linesLacking = (text, other) =>
  text.split('\n').filter((line) => !other.split('\n').includes(line))

describe('reading a text', () => {
  test.each(['a.txt', 'a', 'a.csv', 'a.conll', 'a.db'])(
    '%s is known by its content',
    async (name) => {
      const { reading, sheet, starts, warnings, rows } = await read(name, STORY)
      expect([reading.format, sheet.defaultRoles.class, warnings]).toEqual([
        'toolbox',
        'morph glosses',
        [],
      ])
      expect(rows.map((row) => row.slice(0, 4))).toEqual(STORY_ROWS)
      expect(starts).toEqual([0, 5, 7])
      expect(sheet.translations).toEqual(['The dogs climbed to the east.', 'Go up!'])
      expect(sheet.documents).toEqual([{ name: 'The hill', start: 0 }])
    },
  )

  test('LaTeX is not taken for it', async () => {
    const { reading } = await read(
      'a.txt',
      '\\section{Dogs}\n\\label{dogs}\nThe dogs climbed up.\n',
    )
    expect(reading.format).not.toBe('toolbox')
  })

  test.each([
    ['bytes', '\\tx tömö  lo  pe\n\\mb tömö      pe\n\\ge big dog     on\n'],
    ['characters', '\\tx tömö    lo  pe\n\\mb tömö        pe\n\\ge big dog     on\n'],
    ['letters', '\\tx tömö    lo  pe\n\\mb tömö        pe\n\\ge big dog     on\n'.normalize('NFD')],
    ['the start of the line', '\\t   tömö    lo  pe\n\\mb  tömö        pe\n\\gls big dog     on\n'],
  ])('columns counted by %s show a gap and a gloss of two words', async (_, text) => {
    expect(await analyses(text)).toEqual([
      ['tömö', 'tömö', 'big\u00a0dog', null],
      ['lo', null, null, null],
      ['pe', 'pe', 'on', null],
    ])
  })

  test.each([' ', '\t'])(
    'the signs of affixes tell where the columns are lost to %j',
    async (gap) => {
      const lost = STORY.replace('go, run', 'go').replace(/ +/g, gap)
      expect(await analyses(lost)).toEqual(STORY_ROWS.with(2, ['lo', 'lo', 'go', 'v']))
    },
  )

  test('a gloss that fills its column may run on into the next', async () => {
    const text = STORY.replace('dog   -PL  3-   climb', 'canine-PL  3-   climb')
    expect((await analyses(text)).slice(0, 3).map((row) => row[2])).toEqual([
      'canine PL',
      '3 climb',
      'go,\u00a0run',
    ])
  })

  test('a title is passed over, and a tilde may stand inside a gloss', async () => {
    const rows = await analyses(`# Field notes\n${TASK.replace('dog-PL', 'son~in~law-PL')}`)
    expect(rows[0]).toEqual(['Tomakun', 'toma kun', 'son~in~law PL', null])
  })

  test('lines that an editor has broken are read, but a stray line is no part of the last tag', async () => {
    const text = '\\tx nesa    lo\n\\mb n-   esa\nlo\n\\ps pfx- v   adv\n'
    expect((await analyses(text)).map((row) => row[3])).toEqual(['pfx v', 'adv'])
    const { warnings } = await read(
      'a',
      STORY.replace('pfx- v     v\n', 'pfx- v     v\ncheck this\n'),
    )
    expect(warnings).toEqual([expect.stringContaining('1 record do not line up')])
  })

  test('punctuation may have no analysis', async () => {
    expect(await analyses('\\tx « nesa » lo\n\\mb n- esa lo\n\\ge 3- climb go\n')).toEqual([
      ['«', null, null, null],
      ['nesa', 'n- esa', '3 climb', null],
      ['»', null, null, null],
      ['lo', 'lo', 'go', null],
    ])
  })

  test('joined morphs are cut at their signs', async () => {
    const { rows, starts, sheet } = await read('a', TASK)
    expect(rows.slice(0, 4).map((row) => row.slice(1, 3))).toEqual([
      ['toma kun', 'dog PL'],
      ['n esa =ka', '3 climb Q'],
      [',', ','],
      ['lo ~lo n', 'go _ PST'],
    ])
    expect([starts, sheet.translations[1]]).toEqual([[0, 4, 6], 'Go up!'])
  })

  test('markers that Kindred has never seen are known by their lines', async () => {
    const names = { ref: 'nr', tx: 'sa', mb: 'sb', ge: 'sc', ps: 'sd', ft: 'se' }
    const text = (STORY + STORY.slice(STORY.indexOf('\\ref')))
      .replace(/\\gn.*\n/g, '')
      .replace(/\\(\w+)/g, (all, marker) => (marker in names ? `\\${names[marker]}` : all))
    const { reading, rows, starts } = await read('a.txt', text)
    expect(reading.tiers).toEqual({
      word: ['sa'],
      morphs: ['sb'],
      'morph glosses': ['sc'],
      'morph tags': ['sd'],
      translation: ['se'],
    })
    expect(rows.slice(0, 7).map((row) => row.slice(0, 4))).toEqual(STORY_ROWS)
    expect(starts).toEqual([0, 5, 7, 12, 14])
  })

  test('a line with one tag for each word fills the tag, which is the class if nothing is glossed', async () => {
    const { rows, sheet } = await read('a', '\\tx nesa lo\n\\mb n- esa lo\n\\ps V PRT\n')
    expect(rows.map((row) => row.at(-1))).toEqual(['V', 'PRT'])
    expect(sheet.defaultRoles.class).toBe('tag')
  })

  test('the chosen markers are read, and an empty choice reads none', async () => {
    const rows = await analyses(STORY, { tiers: { 'morph glosses': ['gn'], 'morph tags': [] } })
    expect(rows[0]).toEqual(['tömakun', 'töma -kun', 'perro PL', null])
    await expect(analyses(STORY, { tiers: { word: ['zz'] } })).rejects.toThrow(/\\zz.*\\tx/)
  })

  test('a record that does not line up is listed, and keeps what can be placed', async () => {
    const text = TASK.replace('dog-PL 3', 'dog-PL-PL 3').replace('go IMP-climb', 'go IMP-climb up')
    const { rows, warnings } = await read('a', text)
    expect(rows.map((row) => row[2])).toEqual([null, '3 climb Q', ',', 'go _ PST', null, null])
    expect(rows.at(-1)[1]).toBe('t esa')
    expect(warnings).toEqual([expect.stringMatching(/2 records do not line up \(lines 1.* 6\)/)])
  })
})

describe('bytes that are not UTF-8', () => {
  const withByte = (text) =>
    Buffer.concat(
      text.split('§').flatMap((piece, at) => [Buffer.from(at ? [0xa0] : []), Buffer.from(piece)]),
    )

  test('in a line that is not read, they are noted and written back', async () => {
    const text = STORY.replace('002', '002§§').replace('dusk', 'düsk§')
    expect((await read('a.txt', withByte(text))).warnings).toEqual([
      expect.stringMatching(/lines 4.* 21/),
    ])
    const { bytes } = await revised(
      file('a.txt', withByte(text)),
      forWord('tömakun', { 'morph glosses': 'cat PL' }),
    )
    expect(Buffer.from(bytes)).toEqual(withByte(text.replace('dog   ', 'cat   ')))
  })

  test('in a line that is read, they are refused with the line', async () => {
    await expect(read('a.txt', withByte(STORY.replace('dog', 'do§')))).rejects.toThrow(
      /9.*not utf-8 text/,
    )
  })

  test('a file in a Windows encoding stays in it, or says which letter it cannot hold', async () => {
    const source = file('a.txt', Buffer.from('\\tx tö  lo\r\n\\ge dog go\r\n', 'latin1'))
    const options = { chosen: { encoding: 'windows-1252' } }
    const { bytes } = await revised(source, forWord('tö', { 'morph glosses': 'bête' }), options)
    expect(Buffer.from(bytes).toString('latin1')).toBe('\\tx tö   lo\r\n\\ge bête go\r\n')
    await expect(
      revised(source, forWord('tö', { 'morph glosses': 'ŋa' }), options),
    ).rejects.toThrow('has no "ŋ"')
  })
})

describe('writing a text back', () => {
  test.each([STORY, STORY.replaceAll('\n', '\r\n'), `\ufeff${TASK}`, COVERED])(
    'unchanged, it is the same bytes',
    async (text) => {
      const { bytes } = await revised(file('a', text), () => ({}))
      expect(Buffer.from(bytes)).toEqual(Buffer.from(text))
    },
  )

  test('a gloss that fits its column changes one line', async () => {
    const { text } = await story(forWord('nesa', { 'morph glosses': '3SG rise' }))
    expect(text).toBe(STORY.replace('3-   climb', '3SG- rise '))
  })

  test('a longer one pads its bundle anew, with the lines that are not read', async () => {
    const { text, rows, wanted } = await story(
      forWord('pelikasa', { 'morph glosses': 'daylight house' }),
    )
    expect(linesLacking(text, STORY)).toEqual([
      raw`\tx pelikasa         tömö`,
      raw`\mb peli     - kasa  tömö`,
      raw`\ge daylight - house ***`,
      raw`\gn sol      - casa  ***`,
      raw`\ps n        - n     ***`,
    ])
    expect(rows).toEqual(wanted)
  })

  test('missing lines are added in the style and with the line ends of the file', async () => {
    const changes = { morphs: 't- esa', 'morph glosses': 'IMP ???', tag: 'V' }
    const source = file('a', STORY.replaceAll('\n', '\r\n'))
    const { text, rows, wanted } = await revised(source, forWord('tesa', changes), {
      isGuess: true,
    })
    expect(text.slice(text.indexOf('\\ref 002')).split('\r\n')).toEqual([
      raw`\ref 002`,
      raw`\tx lo tesa`,
      raw`\mb    t-   esa`,
      raw`\ge    IMP- ???`,
      raw`\wp    V`,
      raw`\ft Go up!`,
      '',
    ])
    expect(rows).toEqual(wanted)
  })

  test('a covered file gains its morphs, joined, and keeps each gloss in its place', async () => {
    const cells = {
      nesaka: { morphs: 'n esa =ka', 'morph glosses': '3 ??? Q' },
      tesa: { morphs: 't esa', 'morph glosses': 'IMP mother-in-law' },
    }
    const { text, rows, wanted } = await revised(file('a', COVERED), ({ word }) => cells[word], {
      isGuess: true,
    })
    expect(text).toBe(
      COVERED.replace('\\g \n', '\\m *** n-esa=ka\n\\g *** 3-???=Q\n').replace(
        '\\g \n',
        '\\m *** t-esa\n\\g *** IMP-mother\u2011in\u2011law\n',
      ),
    )
    expect(rows).toEqual(wanted)
  })

  test('a word is cut anew, and the morphs that stay keep their tags', async () => {
    const { rows } = await story(
      forWord('tömakun', { morphs: 'tö -ma -kun', 'morph glosses': 'bark AG PL' }),
    )
    expect(rows[0].slice(1, 4)).toEqual(['tö -ma -kun', 'bark AG PL', '_ _ sfx'])
    expect(rows.slice(1).map((row) => row.slice(0, 4))).toEqual(STORY_ROWS.slice(1))
  })

  test('too many glosses are refused, or left out if they are a guess', async () => {
    const edit = forWord('nesa', { 'morph glosses': '3 climb PST' })
    await expect(story(edit)).rejects.toThrow('"nesa" has 2 morphs')
    const { text, warnings } = await story(edit, { isGuess: true })
    expect([text, warnings]).toEqual([STORY, [expect.stringContaining('left out 1 suggestion')]])
  })

  test('words, bundles and records are left out with all their lines', async () => {
    const { text, rows, wanted } = await story((_, row) => (row === 0 || row === 2 ? {} : null))
    expect(text.slice(text.indexOf('\\ref'))).toBe(raw`\ref 001
\tx tömakun   lo
\mb töma -kun lo
\ge dog   -PL  go, run
\gn perro -PL  ir
\ps n     -sfx v

\ft The dogs climbed
to the east.
`)
    expect(rows).toEqual(wanted)
  })

  test('a record that does not line up takes no guess, and keeps its lines as notes when it is corrected', async () => {
    const text = TASK.replace('go IMP-climb', 'go IMP-climb up')
    const edit = forWord('tesa', { 'morph glosses': 'IMP rise' })
    expect((await revised(file('a', text), edit, { isGuess: true })).text).toBe(text)
    const corrected = await revised(file('a', text), edit)
    expect(corrected.text).toBe(
      TASK.replace('go IMP-climb', '*** IMP-rise\n\\nt \\g go IMP-climb up'),
    )
    expect(corrected.warnings).toEqual([expect.stringContaining('kept as they were')])
    expect(corrected.rows).toEqual(corrected.wanted)
  })

  test('several files become one, with one header and a document for each', async () => {
    const files = [
      file('a.txt', STORY),
      file('b.txt', '\\_sh v3.0  400  Text\n\n\\ref 1\n\\tx pe lo\n'),
    ]
    const { text } = await writtenBack({ name: 'both', files }, 'toolbox')
    expect(text).toBe(`${STORY}\n\\id b\n\\ref 1\n\\tx pe lo\n`)
  })
})

describe('a new text', () => {
  test.each([STORY, TASK, TASK.replace(/^(\\[tmg])( .*)/gm, `$1${'$2'.repeat(9)}`)])(
    'reads back as the corpus that it was',
    async (text) => {
      const { sheet } = await read('a', text)
      const { files, warnings } = await writeSheet(sheet, 'toolbox', 'b.txt')
      const back = (await readSource(files[0])).sheet
      expect([
        rowsOf(back),
        back.sentenceStarts,
        back.translations,
        back.documents,
        warnings,
      ]).toEqual([rowsOf(sheet), sheet.sentenceStarts, sheet.translations, sheet.documents, []])
      expect(new TextDecoder().decode(files[0].bytes)).not.toMatch(/.{100}/)
    },
  )

  test('is offered for the columns that it has a place for', () => {
    const offered = ['morph glosses', 'UPOS', 'DEPREL'].map((name) =>
      formatsForTags(name).includes('toolbox'),
    )
    expect(offered).toEqual([true, true, false])
  })
})

describe('a lexicon', () => {
  const LEXICON = raw`\_sh v3.0  400  MDF 4.0

\lx esa
\a es
\a esö
\a tes
\u t- esa
\ps v
\sn 1
\ge climb
\sn 2
\ge grow
\ps n
\ge slope
\dt 01/Jan/2020

\lx -kun
\ge PL
\ps sfx
\ge DISTR
\ps der
\se -kunta
`
  const ROWS = [
    ['esa', 'es esö', null, 'v', 'climb'],
    ['esa', 'es esö', null, 'v', 'grow'],
    ['esa', 'es esö', null, 'n', 'slope'],
    ['tes', null, 't- esa', null, null],
    ['-kun', null, null, 'sfx', 'PL'],
    ['-kun', null, null, 'der', 'DISTR'],
    ['-kunta', null, null, null, null],
  ]
  const source = file('lexicon.db', LEXICON)

  test.each([{}, { format: 'toolbox' }])('is a table with a row for each sense', async (chosen) => {
    const { names, rows, sheet } = await read('lexicon.db', LEXICON, chosen)
    expect(names).toEqual(['morph', 'allomorphs', 'underlying', 'tag', 'gloss'])
    expect([rows, sheet.sentenceStarts]).toEqual([ROWS, undefined])
  })

  test('is written back as it was, or with only the changed fields', async () => {
    expect((await writtenBack(source, 'toolbox')).text).toBe(LEXICON)
    const edits = { 1: { gloss: 'swell' }, 2: null, 3: null, 6: { tag: 'sfx', gloss: 'COLL' } }
    const { text } = await revised(source, (_, row) => (row in edits ? edits[row] : {}))
    expect(text).toBe(
      `${LEXICON.replace('grow\n\\ps n\n\\ge slope', 'swell').replace('\\a tes\n\\u t- esa\n', '')}\\ps sfx\n\\ge COLL\n`,
    )
  })

  test('a change to one sense that would change another is refused', async () => {
    await expect(revised(source, (_, row) => (row === 0 ? { tag: 'vi' } : {}))).rejects.toThrow(
      'share their fields',
    )
  })

  test('is made from a table with its columns', async () => {
    const { text: table } = await writtenBack(source, 'tsv')
    const { files, warnings, made } = await writtenBack(file('a.tsv', table), 'toolbox')
    expect([rowsOf((await readSource(files[0])).sheet), warnings]).toEqual([ROWS, []])
    const outline = { isCorpus: false, columns: made.data.columns, roles: { class: 'gloss' } }
    expect(formatsForDataset(outline)).toContain('toolbox')
  })
})
