import { MISSING } from '../../../sdk'
import type { Sheet } from '../../data/sheet'
import { InputError, located } from '../../errors'
import { counted, listed } from '../../wording'
import { bySentence, matchFields, NO_CONTROL, NO_GAP, refuseCells, spelledRows } from '../cells'
import type { Grid, Input, Output } from '../codec'
import { itemXml } from '../flex/items'
import { formOf, parseInterlinear, textOf, type Element } from '../flex/words'
import { columnsOf } from '../rows'
import { WORD, filledDocuments, isPunctuation } from '../sentences'

/** The columns that list a word's morphs, each with the type of item that it comes from. */
const MORPH_ITEMS = { morphs: 'txt', 'morph glosses': 'gls', 'morph tags': 'msa' }
const NAMES = [WORD, ...Object.keys(MORPH_ITEMS), 'gloss', 'tag']

/** In those columns a space parts the morphs, so one inside a morph becomes a no-break space. */
const NO_BREAK_SPACE = '\u00a0'
const UNGLOSSED = '_'

export { retag } from '../flex/retag'

export function read({ text, file }: Input): Grid {
  const { words, starts, documents, formless } = parseInterlinear(text, file)
  if (words.length === 0) throw new InputError('it holds no interlinear words.', { file })

  const skipped = `skipped ${counted(formless.length, 'word')} without a form (lines ${listed(formless, 10)}).`
  return {
    ...columnsOf(
      words.map((word) => ({ cells: cellsOf(word), line: word.line })),
      NAMES,
    ),
    named: true,
    sentenceStarts: new Int32Array(new Set([0, ...starts, words.length])),
    documents: filledDocuments(documents, words.length),
    warnings: formless.length > 0 ? [located(skipped, { file })] : [],
  }
}

function cellsOf(word: Element): string[] {
  const listOf = (type: string): string => {
    const parts = word.morphs.map((morph) => textOf(morph, type).replaceAll(' ', NO_BREAK_SPACE))
    return parts.some(Boolean) ? parts.map((part) => part || UNGLOSSED).join(' ') : MISSING
  }
  return [
    formOf(word),
    ...Object.values(MORPH_ITEMS).map(listOf),
    textOf(word, 'gls'),
    textOf(word, 'pos'),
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
  const isMark = isPunctuation(word) && !annotation.some(Boolean)
  const form = itemXml(isMark ? 'punct' : 'txt', word)
  const analysis = morphs.length > 0 ? nested(['morphemes'], morphs.join('')) : ''
  return nested(['word'], form + analysis + itemXml('gls', gloss) + itemXml('pos', tag))
}

function nested(names: readonly string[], content: string): string {
  return names.reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content)
}
