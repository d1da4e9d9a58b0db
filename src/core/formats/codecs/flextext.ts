import { MISSING, partsOf } from '../../../sdk'
import type { Sheet } from '../../data/sheet'
import { InputError, located } from '../../errors'
import { counted, listed, numbered } from '../../wording'
import { bySentence, matchFields, NO_CONTROL, NO_GAP, refuseCells, spelledRows } from '../cells'
import type { Grid, Input, IsGuess, Output } from '../codec'
import { SliceColumns } from '../delimited/slice-columns'
import type { Element } from '../flex/elements'
import {
  bareTagWarnings,
  GUESS,
  itemXml,
  morphemesXml,
  morphsXml,
  writtenParts,
} from '../flex/items'
import { cellOf, isGuessed, MORPH_TIERS, TIERS, type Tier } from '../flex/tiers'
import { formOf, walkInterlinear } from '../flex/words'
import { documentStarts } from '../../data/documents'
import { INTERLINEAR_NAMES as NAMES, translationLines } from '../interlinear'
import { filledDocuments, isPunctuation, namedApart } from '../sentences'

export { join, revise } from '../flex/revise'

export const isLean = true

export function read({ text, file, chosen: { unapproved = 'missing' } }: Input): Grid {
  const cellsOf = (word: Element): string[] => [
    formOf(word),
    ...TIERS.map((tier) =>
      unapproved === 'missing' && isGuessed(word, tier) ? MISSING : cellOf(word, tier),
    ),
  ]
  const rows = new SliceColumns(text, file)
  /** The lines of words whose analysis is a guess. */
  const guessed: number[] = []
  const { phrases, documents, formless } = walkInterlinear(text, file, (word) => {
    if (TIERS.some((tier) => isGuessed(word, tier))) guessed.push(word.line)
    rows.addRow(cellsOf(word), word.line, word.end)
  })
  const { columns, lines } = rows.finish()
  if (lines.length === 0) throw new InputError('it holds no interlinear words.', { file })

  const fate =
    unapproved === 'missing'
      ? 'Those analyses are neither learned from nor scored.'
      : 'Those analyses are read as if they were.'
  const notes = [
    formless.length > 0 &&
      `skipped ${counted(formless.length, 'word')} without a form (lines ${listed(formless, 10)}).`,
    guessed.length > 0 &&
      `the analysis of ${counted(guessed.length, 'word')} is a guess that is not approved (${numbered('line', [...new Set(guessed)])}). ${fate}`,
  ].filter((note) => note !== false)
  const starts = [...new Set([0, ...phrases.keys()])]
  return {
    columns: columns.map((column, at) => ({ ...column, name: NAMES[at] })),
    lines,
    named: true,
    sentenceStarts: new Int32Array([...starts, lines.length]),
    translations: starts.map((start) => phrases.get(start) ?? ''),
    documents: namedApart(filledDocuments(documents, lines.length)),
    guesses: { unapproved },
    warnings: notes.map((note) => located(note, { file })),
  }
}

export function check(sheet: Sheet): void {
  refuseCells(sheet, 'flextext', [NO_CONTROL])
  refuseCells(sheet, 'flextext', [NO_GAP], sheet.columns.slice(0, 1))
}

/** Columns go by their names. If none is `tag`, the class takes its place. */
export function write(sheet: Sheet, isGuess?: IsGuess): Output {
  const { fields, written, lost } = matchFields(sheet, NAMES, 'tag')
  check({ ...sheet, columns: written })
  const guessedTiers = (row: number): Tier[] =>
    TIERS.filter((_, tier) => isGuess?.(sheet.columns[fields[tier + 1]]?.name, row))
  const rows = spelledRows(sheet).map((cells) => fields.map((at) => cells[at] ?? MISSING))
  const words = rows.map((cells, row) => wordXml(cells, guessedTiers(row)))
  const bare = rows.filter((cells) => cells.at(-1) && !cells.slice(1, -1).some(Boolean))
  const translations = translationLines(sheet)
  const paragraphs = bySentence(sheet, words).map((sentence, at) =>
    nested(
      ['paragraph', 'phrases', 'phrase'],
      nested(['words'], `\n${sentence.join('\n')}\n`) + itemXml('gls', translations[at] ?? ''),
    ),
  )
  const documents = Array.from(documentStarts(sheet), ([start, name]) => ({ start, name }))
  if (documents.length === 0) documents.push({ name: '', start: 0 })
  const firstSentences = documents.map(({ start }) => sheet.sentenceStarts?.indexOf(start))
  const elements = documents.map(({ name }, at) => {
    const own = paragraphs.slice(firstSentences[at], firstSentences[at + 1]).join('\n')
    return nested(['interlinear-text'], itemXml('title', name) + nested(['paragraphs'], own))
  })
  const content = `<?xml version="1.0" encoding="utf-8"?>\n<document version="2">\n${elements.join('\n')}\n</document>\n`
  return { content, lost, warnings: bareTagWarnings(bare.length) }
}

function wordXml([word, ...annotation]: readonly string[], guessed: readonly Tier[]): string {
  const items = TIERS.map((tier, at) => {
    const marks = { status: guessed.includes(tier) ? GUESS : undefined }
    return writtenParts(tier, annotation[at]).map((part) => itemXml(tier.type, part, marks))
  })
  const filled = TIERS.filter((_, at) => annotation[at])
  const isGuess = filled.every((tier) => guessed.includes(tier))
  const morphs = morphsXml(items.slice(0, MORPH_TIERS.length), partsOf(annotation[0]))
  const morphemes = morphemesXml(morphs, isGuess ? GUESS : undefined)
  const form = itemXml(isPunctuation(word) && filled.length === 0 ? 'punct' : 'txt', word)
  return nested(['word'], form + morphemes + items.slice(MORPH_TIERS.length).flat().join(''))
}

function nested(names: readonly string[], content: string): string {
  return names.reduceRight((inner, name) => `<${name}>${inner}</${name}>`, content)
}
