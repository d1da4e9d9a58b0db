import { SaxesParser } from 'saxes'
import { MISSING } from '../../../sdk'
import type { Document, Sheet } from '../../data/sheet'
import { InputError, located } from '../../errors'
import { counted, listed } from '../../wording'
import { bySentence, matchFields, NO_CONTROL, NO_GAP, refuseCells, spelledRows } from '../cells'
import type { Grid, Input, Output } from '../codec'
import { columnsOf, type Row } from '../rows'
import { filledDocuments, WORD } from '../sentences'

/** The columns that list a word's morphs, each with the type of item that it comes from. */
const MORPH_ITEMS = { morphs: 'txt', 'morph glosses': 'gls', 'morph tags': 'msa' }
const NAMES = [WORD, ...Object.keys(MORPH_ITEMS), 'gloss', 'tag']

/** In those columns a space parts the morphs, so one inside a morph becomes a no-break space. */
const NO_BREAK_SPACE = '\u00a0'
const UNGLOSSED = '_'

interface Element {
  readonly name: string
  readonly line: number
  /** The first filled item of each type, in whichever language it is. */
  readonly items: Map<string, string>
  readonly morphs: Element[]
  /** The number of rows before it. */
  readonly start: number
}

export function read({ text, file }: Input): Grid {
  const rows: Row[] = []
  const starts: number[] = []
  const documents: Document[] = []
  const formless: number[] = []
  const open: Element[] = []
  let content = ''

  const parser = new SaxesParser()
  parser.on('error', ({ message }) => {
    const cause = `this is not well-formed XML: ${message.replace(/^\d+:\d+: /, '')}`
    throw new InputError(cause, { file, line: parser.line })
  })
  parser.on('opentag', ({ name }) => {
    if (name === 'item') content = ''
    open.push({ name, line: parser.line, items: new Map(), morphs: [], start: rows.length })
  })
  parser.on('text', (part) => (content += part))
  parser.on('cdata', (part) => (content += part))
  parser.on('closetag', ({ name, attributes: { type } }) => {
    const [element] = open.splice(-1)
    const { items, line, start } = element
    const siblings = open.at(-1)?.items
    if (name === 'item' && !siblings?.get(type)) siblings?.set(type, content.trim())
    if (name === 'morph') open.findLast((each) => each.name === 'word')?.morphs.push(element)
    if (name === 'interlinear-text') documents.push({ name: items.get('title') ?? '', start })
    // Some versions of FLEx call a phrase "word" too; then it holds words.
    const holdsWords = rows.length > start
    if (holdsWords && open.at(-1)?.name === 'phrases') starts.push(start)
    if (name !== 'word' || holdsWords) return
    const cells = cellsOf(element)
    if (cells[0] === MISSING) formless.push(line)
    else rows.push({ cells, line })
  })
  parser.write(text).close()
  if (rows.length === 0) throw new InputError('it holds no interlinear words.', { file })

  const skipped = `skipped ${counted(formless.length, 'word')} without a form (lines ${listed(formless, 10)}).`
  return {
    ...columnsOf(rows, NAMES),
    named: true,
    sentenceStarts: new Int32Array(new Set([0, ...starts, rows.length])),
    documents: filledDocuments(documents, rows.length),
    warnings: formless.length > 0 ? [located(skipped, { file })] : [],
  }
}

function cellsOf({ items, morphs }: Element): string[] {
  const listOf = (type: string): string => {
    const parts = morphs.map((morph) => morph.items.get(type)?.replaceAll(' ', NO_BREAK_SPACE))
    return parts.some(Boolean) ? parts.map((part) => part || UNGLOSSED).join(' ') : MISSING
  }
  return [
    items.get('txt') || items.get('punct') || MISSING,
    ...Object.values(MORPH_ITEMS).map(listOf),
    items.get('gls') ?? MISSING,
    items.get('pos') ?? MISSING,
  ]
}

/** Columns go by their names. If none is `tag`, the class takes its place. */
export function write(sheet: Sheet): Output {
  const { fields, written, warnings } = matchFields(sheet, 'flextext', NAMES, 'tag')
  refuseCells(sheet, 'flextext', [NO_CONTROL], written)
  refuseCells(sheet, 'flextext', [NO_GAP], written.slice(0, 1))
  const words = spelledRows(sheet).map((cells) => wordXml(fields.map((at) => cells[at] ?? MISSING)))
  const paragraphs = bySentence(sheet, words).map((sentence) =>
    nested(['paragraph', 'phrases', 'phrase', 'words'], `\n${sentence.join('\n')}\n`),
  )
  const documents = sheet.documents ?? [{ name: '', start: 0 }]
  const firstSentences = documents.map(({ start }) => sheet.sentenceStarts?.indexOf(start))
  const texts = documents.map(({ name }, at) => {
    const own = paragraphs.slice(firstSentences[at], firstSentences[at + 1]).join('\n')
    return nested(['interlinear-text'], itemXml('title', name) + nested(['paragraphs'], own))
  })
  const content = `<?xml version="1.0" encoding="utf-8"?>\n<document version="2">\n${texts.join('\n')}\n</document>\n`
  return { content, warnings }
}

function wordXml([word, ...annotation]: readonly string[]): string {
  const types = Object.values(MORPH_ITEMS)
  const lists = annotation.slice(0, types.length).map((list) => (list ? list.split(' ') : []))
  const [gloss, tag] = annotation.slice(types.length)
  const morphs = Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, at) => {
    const parts = lists.map((list) => (list[at] ?? UNGLOSSED).replaceAll(NO_BREAK_SPACE, ' '))
    const items = parts.map((part, index) =>
      part === UNGLOSSED ? '' : itemXml(types[index], part),
    )
    return nested(['morph'], items.join(''))
  })
  const isPunctuation = /^\p{P}+$/u.test(word) && !annotation.some(Boolean)
  const form = itemXml(isPunctuation ? 'punct' : 'txt', word)
  const analysis = morphs.length > 0 ? nested(['morphemes'], morphs.join('')) : ''
  return nested(['word'], form + analysis + itemXml('gls', gloss) + itemXml('pos', tag))
}

/** A sheet does not know its languages, so each item has the code for "undetermined". */
function itemXml(type: string, text: string): string {
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
  return text === MISSING ? '' : `<item type="${type}" lang="und">${escaped}</item>`
}

function nested(names: readonly string[], content: string): string {
  return names.reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content)
}
