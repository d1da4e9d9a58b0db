// Each corpus format goes through each tool step, out to a file and back in.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { documentColumn } from '../../../src/core/data/documents'
import { InputError } from '../../../src/core/errors'
import { readSource } from '../../../src/core/formats/read/read-source'
import { STEPS } from '../../../src/core/recipes/steps'
import { conlluFaults, writtenBack } from '../../support/corpora'
import { seeded } from '../../support/fuzzing'
import { file, rowsOf } from '../../support/reading'

const token = fc.record({
  word: fc.constantFrom('Kat', 'im', 'NA', '007', 'Ŋa', 'a&b', '=en', '"', '#', 'שם', ','),
  tag: fc.constantFrom('NOUN', 'VERB', 'PUNCT', 'N-TL'),
  head: fc.nat(),
  opensRange: fc.boolean(),
  hasEmptyNode: fc.boolean(),
  isGlued: fc.boolean(),
})
const some = (item, maxLength: number) => fc.array(item, { minLength: 1, maxLength })
/** Documents of sentences of tokens. Each document has the values that the steps name. */
const corpus = some(some(some(token, 5), 3), 3).map((documents) =>
  documents.map((sentences) => [
    ...sentences,
    ['NOUN', 'PUNCT', 'VERB', 'NOUN'].map((tag) => ({ word: 'Go', tag, head: 1 })),
  ]),
)

function conlluSentence(tokens, id: string) {
  const lines: string[][] = []
  let [text, covered] = ['', 0]
  tokens.forEach(({ word, tag, head, opensRange, hasEmptyNode, isGlued }, at) => {
    const misc = isGlued ? 'SpaceAfter=No' : '_'
    if (opensRange && at >= covered && at + 1 < tokens.length) {
      const form = word + tokens[at + 1].word
      lines.push([`${at + 1}-${at + 2}`, form, ...Array(7).fill('_'), misc])
      text += form + (isGlued ? '' : ' ')
      covered = at + 2
    } else if (at >= covered) text += word + (isGlued ? '' : ' ')
    const heads = tokens
      .slice(0, at)
      .flatMap((one, index) => (one.tag === 'PUNCT' ? [] : index + 1))
    const edge = at === 0 ? [0, 'root'] : [heads[head % heads.length] ?? 1, 'dep']
    const deps = tokens[at - 1]?.hasEmptyNode ? `${at}.1:dep` : edge.join(':')
    const features = tag === 'NOUN' ? 'Case=Nom' : '_'
    lines.push([at + 1, word, 'l', tag, 'x', features, ...edge, deps, at < covered ? '_' : misc])
    if (hasEmptyNode) lines.push([`${at + 1}.1`, 'gap', ...Array(6).fill('_'), '1:dep', '_'])
  })
  const comments = `# sent_id = ${id}\n# text = ${text.trim()}\n# note = kept ${id}\n`
  return `${comments}${lines.map((line) => `${line.join('\t')}\n`).join('')}\n`
}

function flexSentence(tokens, id: string) {
  const item = (type, text) => `<item type="${type}" lang="xx">${text.replace('&', '&amp;')}</item>`
  const words = tokens.map(({ word, tag }) => {
    const morphs = `<morphemes><morph guid="m">${item('txt', word)}${item('gls', 'go out')}</morph></morphemes>`
    return `\n  <word guid="w">${item('txt', word)}${morphs}${item('pos', tag)}</word>`
  })
  return `<paragraph><phrases><phrase><words>${words.join('')}</words>${item('gls', `kept ${id}`)}</phrase></phrases></paragraph>`
}

const each = (documents, name: string, sentence, document) =>
  documents
    .map((sentences, at) =>
      document(
        sentences.map((one, index) => sentence(one, `${name}${at}.${index}`)).join(''),
        name + at,
      ),
    )
    .join('')

/** Each format's file and its column of tags. What stands beside a sentence's rows says "kept". */
const SOURCES = {
  conllu: {
    tag: 'UPOS',
    text: (documents, name) =>
      each(documents, name, conlluSentence, (text, id) => `# newdoc id = ${id}\n${text}`),
  },
  flextext: {
    tag: 'tag',
    text: (documents, name) =>
      `<document>${each(documents, name, flexSentence, (text, id) => `<interlinear-text><item type="title" lang="en">${id}</item><paragraphs>${text}</paragraphs></interlinear-text>`)}</document>`,
  },
  conll: {
    tag: 'column 3',
    text: (documents, name) =>
      each(
        documents,
        name,
        (tokens, id) =>
          `# note = kept ${id}\n${tokens.map(({ word, tag }) => `${word}  x ${tag}\n`).join('')}\n`,
        (text) => `-DOCSTART- x O\n\n${text}`,
      ),
  },
  slash: {
    tag: 'tag',
    text: (documents, name) =>
      each(
        documents,
        name,
        (tokens) => `\t${tokens.map(({ word, tag }) => `${word}/${tag}`).join(' ')}\n`,
        (text) => `${text}\n`,
      ),
  },
}

const TOOLS = {
  rename: (column) => [
    { column, name: 'part of speech' },
    { column: 'word', name: 'form' },
  ],
  retype: (column) => [{ column, type: 'text' }],
  'fold-case': (column) => [{ columns: ['word'] }, { columns: [column] }],
  'split-cell': (column) => [{ column, separator: '-', parts: 2 }],
  'take-part': (column) => [
    { column, part: 'first' },
    { column: 'word', part: 'last' },
  ],
  'merge-values': (column) => [
    { column, values: ['NOUN', 'VERB'], into: 'OPEN' },
    { column, values: ['NOUN'], into: '' },
  ],
  'value-class': (column) => [
    { name: 'OPEN', columns: [column], values: ['NOUN', 'VERB'], use: 'replace' },
    { name: 'open', columns: [column], values: ['NOUN', 'VERB'] },
  ],
  replace: (column) => [
    {
      columns: [column],
      pairs: [
        ['NOUN', 'VERB'],
        ['VERB', 'NOUN'],
      ],
    },
    { columns: ['word'], match: 'segments', pairs: [['o', 'u']] },
  ],
  combine: (column) => [{ columns: ['word', column] }],
  compute: () => [{ operation: 'length', column: 'word' }],
  'feature-table': () => [{ sheet: 'features' }],
  stack: () => [{ sheet: 'more' }],
  join: () => [{ sheet: 'lexicon', key: 'word' }],
  filter: (column) => [
    { action: 'left-out', column, values: ['PUNCT'] },
    { column: 'word', values: ['Go'] },
  ],
  sample: () => [{ size: 2 }],
  count: () => [{ unit: 'type' }],
}
const TARGETS = ['conllu', 'flextext', 'conll', 'slash', 'csv', 'tsv', 'xlsx']

test('every step that suits a corpus and makes no instances is tried', () => {
  const suiting = Object.entries(STEPS).filter(
    ([id, step]) => step.suits.includes('corpus') && !step.makesInstances && id !== 'chunks',
  )
  expect(Object.keys(TOOLS)).toEqual(suiting.map(([id]) => id))
})

async function exported(from: string, documents, steps, format: string) {
  const request = (name: string) => ({
    source: file(`${name}.${from}`, SOURCES[from].text(documents, name)),
    reading: { format: from },
  })
  const lexicon = {
    source: file('lexicon.csv', 'word,size\nGo,big\nKat,small\n'),
    reading: { header: true },
  }
  const features = { source: file('features.csv', 'ipa,voice\np,-\nb,+\n'), reading: {} }
  const own = request('own')
  const plan = { file: own, others: { more: request('more'), lexicon, features }, steps }
  const written = await writtenBack(own.source, format, plan)
  const { sheet } = await readSource(written.files[0], format === 'slash' ? { format } : {})
  return { ...written, back: sheet, original: SOURCES[from].text(documents, 'own') }
}

const cellsOf = (sheet, name: string) =>
  rowsOf({ ...sheet, columns: sheet.columns.filter((column) => column.name === name) }).flat()

/** The row of each word's head, which stays the same however the words are numbered. */
function headRows(sheet) {
  const [ids, heads] = ['ID', 'HEAD'].map((name) => cellsOf(sheet, name))
  const startOf = (row: number) => sheet.sentenceStarts.findLast((start) => start <= row)
  return heads.map((head, row) => ids.indexOf(head, startOf(row)))
}

function compare(
  { made: { data, read }, back, text, original, warnings, unplaced },
  from,
  format,
  step,
) {
  if (format === 'conllu') expect(conlluFaults(text)).toEqual([])
  const word = data.columns.find(({ name }) => name === 'word' || name === 'form').name
  expect(cellsOf(back, 'word')).toEqual(cellsOf(data, word))
  expect(back.sentenceStarts).toEqual(data.sentenceStarts)
  if (!data.sentenceStarts) return
  expect(cellsOf(back, back.defaultRoles.class)).toEqual(cellsOf(data, data.defaultRoles.class))
  const documents = [...documentColumn(data).codes]
  if (format !== 'slash') expect([...documentColumn(back).codes]).toEqual(documents)
  else if (documents.includes(1)) expect(warnings.join()).toContain('documents')

  if (from === 'conllu' && format === 'conllu') expect(headRows(back)).toEqual(headRows(data))

  // Any other column comes back, or is listed. Those that count words follow the words that stay.
  const isRecounted = format === 'conllu' && step === 'filter'
  for (const { name, values } of data.columns) {
    if ([word, data.defaultRoles.class].includes(name) || !values.some(Boolean)) continue
    if (unplaced.includes(name)) expect(warnings.join()).toContain('has no place for')
    else if (isRecounted && ['ID', 'HEAD', 'DEPS', 'MISC'].includes(name)) continue
    else if (name !== 'MISC' && name !== 'FEATS')
      expect(cellsOf(back, name)).toEqual(cellsOf(data, name))
    else
      expect(cellsOf(back, name).map((cell) => cell ?? '_')).toEqual(
        cellsOf(data, name).map((cell) => cell ?? '_'),
      )
  }
  if (from !== format || from === 'slash') return
  expect(text.match(/kept/g)).toHaveLength(data.sentenceStarts.length - 1)
  if (format === 'flextext') expect(text.match(/guid="w"/g)).toHaveLength(data.rows)
  if (format === 'conllu' && data.rows === read.sheet.rows) {
    const others = (own: string) => own.match(/^\d+[-.]\d+/gm)
    expect(others(text)).toEqual(others(original))
  }
}

describe.each(Object.keys(SOURCES))('a corpus in %s', (from) => {
  test('is its original, byte for byte, if no step has changed it', async () => {
    const isSame = async (documents) => {
      const { text, original, warnings } = await exported(from, documents, [], from)
      expect([text, warnings]).toEqual([original, []])
      if (from === 'conllu') expect(conlluFaults(original)).toEqual([])
    }
    await fc.assert(fc.asyncProperty(corpus, isSame), seeded(20))
  })

  test('is its original with only the merged values changed', async () => {
    const options = { column: SOURCES[from].tag, values: ['NOUN', 'VERB'], into: 'OPEN' }
    const isMerged = async (documents) => {
      const { text, original } = await exported(
        from,
        documents,
        [{ step: 'merge-values', options }],
        from,
      )
      expect(text).toBe(original.replace(/NOUN|VERB/g, 'OPEN'))
    }
    await fc.assert(fc.asyncProperty(corpus, isMerged), seeded(20))
  })

  test.each(Object.keys(TOOLS))('comes back from each format after the step %s', async (step) => {
    const compared = new Set()
    const roundTrip = async (documents) => {
      for (const options of TOOLS[step](SOURCES[from].tag)) {
        for (const format of TARGETS) {
          const result = await exported(from, documents, [{ step, options }], format).catch(
            (error) => error,
          )
          const reason = step === 'count' ? /cannot hold a table/ : /which its sentence lacks/
          if (result instanceof InputError && reason.test(result.message)) continue
          if (result instanceof Error) throw result
          compare(result, from, format, step)
          compared.add(format)
        }
      }
    }
    await fc.assert(fc.asyncProperty(corpus, roundTrip), seeded(5))
    expect([...compared].sort()).toEqual((step === 'count' ? TARGETS.slice(4) : TARGETS).toSorted())
  })
})
