import type { Document } from '../../data/sheet'
import { longCell } from '../../limits'
import { Allowance, DOCUMENT_BYTES, ROW_BYTES, VALUE_BYTES } from '../../memory'
import { MOST_TEXT, parserFor, piecesOf, walkXml, type Handlers } from '../xml'
import { itemValue, type Element } from './elements'

/** What an element takes with its items, at the most. */
const ELEMENT_BYTES = 1000
/** No word has more morphs than this, and no element more items. */
const FEW = 100

export interface Interlinear {
  /** The free translation of each phrase, or an empty string, by the phrase's first word. */
  readonly phrases: Map<number, string>
  readonly documents: Document[]
  /** The lines of words that have no form. */
  readonly formless: number[]
}

export function formOf(word: Element): string {
  return itemValue(word, 'txt') || itemValue(word, 'punct')
}

/** A holder is a text, paragraph or phrase that has words. */
export function parseInterlinear(
  text: string,
  file: string,
): { words: Element[]; holders: Element[] } {
  const [words, holders]: Element[][] = [[], []]
  const allowance = new Allowance(file)
  const into = (list: Element[]) => (element: Element) => {
    allowance.take(ELEMENT_BYTES * (1 + element.morphs.length))
    list.push(element)
  }
  walkInterlinear(text, file, into(words), into(holders))
  return { words, holders }
}

/** Hands over each word as it ends, and keeps none. */
export function walkInterlinear(
  text: string,
  file: string,
  onWord: (word: Element) => void,
  onHolder?: (holder: Element) => void,
): Interlinear {
  const found: Interlinear = { phrases: new Map(), documents: [], formless: [] }
  const allowance = new Allowance(file)
  let words = 0
  let openItems = 0
  const open: Element[] = []
  let content = ''

  const parser = parserFor(file)
  const onOpen: Handlers['open'] = ({ name }) => {
    if (name === 'item') [content, openItems] = ['', openItems + 1]
    const { line, position } = parser
    const start = text.lastIndexOf('<', position - 1)
    open.push({
      name,
      line,
      items: new Map(),
      allItems: [],
      morphs: [],
      wordsBefore: words,
      wordsUpTo: words + 1,
      start,
      end: position,
      filledTo: position,
    })
  }
  const onText = (part: string): void => {
    if (openItems === 0) return
    if ((content += part).length > MOST_TEXT) throw longCell(file, parser.line)
  }
  const onClose: Handlers['close'] = ({ name, attributes }) => {
    const { type, lang, analysisStatus: status } = attributes
    const [element] = open.splice(-1)
    const { start, wordsBefore } = element
    const parent = open.at(-1)
    const end = (element.end = parser.position)
    if (parent) parent.filledTo = end
    if (name === 'item') openItems--
    if (name === 'item' && parent) {
      const item = { type, text: content.trim(), language: lang, status, start, end }
      if (parent.allItems.push(item) > FEW) allowance.take(ELEMENT_BYTES)
      if (!itemValue(parent, type)) parent.items.set(type, item)
    }
    if (name === 'morphemes' && parent) Object.assign(parent, { status, morphemes: { start, end } })
    const morphs = name === 'morph' && open.findLast((each) => each.name === 'word')?.morphs
    if (morphs && morphs.push(element) > FEW)
      allowance.take(ELEMENT_BYTES * (1 + element.allItems.length))
    if (name === 'interlinear-text') {
      allowance.take(DOCUMENT_BYTES)
      found.documents.push({ name: itemValue(element, 'title'), start: wordsBefore })
    }
    // Some versions of FLEx call a phrase "word" too; then it holds words.
    const holdsWords = words > wordsBefore
    if (holdsWords && parent?.name === 'phrases') {
      const translation = itemValue(element, 'gls')
      allowance.take(VALUE_BYTES + 2 * translation.length)
      found.phrases.set(wordsBefore, translation)
    }
    if (holdsWords && ['interlinear-text', 'paragraph', 'phrase', 'word'].includes(name))
      onHolder?.({ ...element, wordsUpTo: words })
    if (name !== 'word' || holdsWords) return
    if (!formOf(element)) {
      allowance.take(ROW_BYTES)
      found.formless.push(element.line)
      return
    }
    words++
    onWord(element)
  }
  walkXml(parser, piecesOf(text), file, { open: onOpen, text: onText, close: onClose })
  return found
}
