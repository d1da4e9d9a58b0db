import { MISSING } from '../../sdk'
import { cellOf, textColumn } from '../data/column'
import type { Sheet } from '../data/sheet'
import { stackFiles } from '../formats/read/stack'
import { keepRows } from '../recipes/step-data'
import { sentenceKey, sentencesOf, settledTags, type Text } from './texts'

/**
 * A corpus with what is settled in some texts. A text that is the corpus, a part of it or a longer
 * version changes the shared sentences in place. Other sentences are added if they have a settled tag.
 */
export function withTexts(corpus: Sheet, column: string, texts: readonly Text[]): Sheet {
  const names = corpus.columns.map(({ name }) => name)
  const cells = names.map((name) =>
    settledTags({ sheet: corpus, column: name, corrections: new Map() }),
  )
  const added = texts.map((text) => {
    const shared = sharedRows(text.sheet, corpus)
    const columns = names.map((name, at) => {
      const inText = name === column ? text.column : name
      const [own, corrections] = [settledTags(text, inText), text.corrections.get(inText)]
      for (const [row, inCorpus] of shared)
        cells[at][inCorpus] = corrections?.get(row) ?? (cells[at][inCorpus] || own[row])
      return textColumn(name, own)
    })
    const tags = columns[names.indexOf(column)]
    const isNew = (row: number): boolean => cellOf(tags, row) !== MISSING && !shared.has(row)
    const rows = sentencesOf(text.sheet).filter((sentence) => sentence.some(isNew))
    return keepRows({ ...text.sheet, columns }, new Int32Array(rows.flat()))
  })
  const corrected = {
    ...corpus,
    columns: names.map((name, at) => textColumn(name, cells[at])),
    defaultRoles: { class: column, ignored: [] },
  }
  return stackFiles(corpus.file, [corrected, ...added.filter(({ rows }) => rows > 0)])
}

/** The sentences that have a settled tag, with no trace of the others. */
export function settledPart(text: Text): Text {
  const tags = settledTags(text)
  const rows = sentencesOf(text.sheet)
    .filter((sentence) => sentence.some((row) => tags[row] !== MISSING))
    .flat()
  const kept = keepRows(text.sheet, new Int32Array(rows))
  const columns = kept.columns.map((column) =>
    textColumn(
      column.name,
      rows.map((_, at) => cellOf(column, at)),
    ),
  )
  const corrections = Array.from(text.corrections, ([column, own]) => {
    const moved = rows.flatMap((row, at) => (own.has(row) ? [[at, own.get(row)]] : []))
    return [column, new Map(moved as [number, string][])] as const
  })
  const { file, lines, sentenceStarts, translations, documents } = kept
  const sheet = { file, rows: rows.length, columns, lines, sentenceStarts, translations, documents }
  return { ...text, sheet, corrections: new Map(corrections) }
}

/**
 * The corpus's row for each of the text's that is in a sentence of both. There are none unless
 * they make up most of one of the two, since unrelated texts also share a few sentences.
 */
function sharedRows(text: Sheet, corpus: Sheet): Map<number, number> {
  const unmatched = new Map<string, number[]>()
  for (const sentence of sentencesOf(corpus).reverse()) {
    const words = sentenceKey(corpus, sentence)
    const starts = unmatched.get(words) ?? []
    starts.push(sentence[0])
    unmatched.set(words, starts)
  }
  const shared = new Map<number, number>()
  for (const sentence of sentencesOf(text)) {
    const start = unmatched.get(sentenceKey(text, sentence))?.pop()
    if (start !== undefined) sentence.forEach((row, at) => shared.set(row, start + at))
  }
  return 2 * shared.size > Math.min(text.rows, corpus.rows) ? shared : new Map()
}
