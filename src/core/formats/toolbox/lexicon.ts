// A Toolbox lexicon as a table, with a row for each sense.
import { cellOfParts, MISSING, MORPH_GLOSSES, MORPH_TAGS, partsOf } from '../../../sdk'
import type { Sheet } from '../../data/sheet'
import { InputError } from '../../errors'
import { NO_BREAK, NO_CONTROL, NO_GAP, refuseCells, spelledRows } from '../cells'
import type { Input, Output, Revised, Revision } from '../codec'
import { LEXICON_NAMES as NAMES } from '../interlinear'
import type { Reading } from '../reading'
import type { Row } from '../rows'
import { fieldsOf, isHeader, valueOf, type MarkedField } from './fields'
import { change, lineOf, rewritten, type Edits } from './rewrite'

const HEADWORDS = ['lx', 'se']
/** The marker of each column, and then others that may stand in for it. */
const MARKERS = [['lx'], ['a'], ['u'], ['ps'], ['ge', 'g', 'gl', 'gn', 'gr', 'de']]
const [ALLOMORPHS, UNDERLYING, TAG, GLOSS] = [1, 2, 3, 4]

/** A row, and the fields that give each of its cells. Senses share those of their entry. */
interface Sense {
  readonly entry: readonly MarkedField[]
  readonly sources: readonly (readonly MarkedField[])[]
  /** Where its own fields begin. */
  readonly first: MarkedField
}

export function isLexicon(fields: readonly MarkedField[]): boolean {
  const first = fields.find(({ marker }) => ['lx', 'tx', 't'].includes(marker))
  return first?.marker === 'lx'
}

/** The markers that are read: those of the columns, in their order, and that of a subentry. */
export function lexiconMarkers(
  fields: readonly MarkedField[],
  chosen: Reading['tiers'] = {},
): string[] {
  const used = new Set(fields.map(({ marker }) => marker))
  const wanted = { [TAG]: chosen[MORPH_TAGS], [GLOSS]: chosen[MORPH_GLOSSES] } as Record<
    number,
    readonly string[] | undefined
  >
  return [
    ...MARKERS.map(
      (usual, at) => wanted[at]?.at(0) ?? usual.find((own) => used.has(own)) ?? usual[0],
    ),
    'se',
  ]
}

export function lexiconRows(fields: readonly MarkedField[], markers: readonly string[]): Row[] {
  // An entry's senses share one string for each cell that they have in common.
  const cells = new Map<readonly MarkedField[], string>()
  const cellOf = (own: readonly MarkedField[], column: number): string => {
    const texts = cells.has(own) ? [] : own.map(valueOf).filter(Boolean)
    const cell = cells.get(own) ?? (column === ALLOMORPHS ? cellOfParts(texts) : texts.join(' '))
    cells.set(own, cell)
    return cell
  }
  return sensesOf(fields, markers).map(({ sources, first }) => ({
    cells: sources.map(cellOf),
    line: first.line,
  }))
}

function sensesOf(fields: readonly MarkedField[], markers: readonly string[]): Sense[] {
  const entries: MarkedField[][] = []
  for (const field of fields)
    if (HEADWORDS.includes(field.marker)) entries.push([field])
    else if (!isHeader(field)) entries.at(-1)?.push(field)
  return entries.filter(([head]) => valueOf(head)).flatMap((entry) => sensesIn(entry, markers))
}

/** A `\u` belongs to the form before it. A `\ps` holds for the glosses on the side where the first has them. */
function sensesIn(entry: readonly MarkedField[], markers: readonly string[]): Sense[] {
  const [head] = entry
  const withMarkers = (...columns: number[]): MarkedField[] =>
    entry.filter(({ marker }) => columns.some((at) => markers[at] === marker))
  const forms = [head, ...withMarkers(ALLOMORPHS, UNDERLYING)]
  const underlyingOf = (at: number): MarkedField[] =>
    forms
      .slice(at + 1, at + 2)
      .filter((next) => next.marker === markers[UNDERLYING] && valueOf(next))
  const alternates = forms.flatMap((form, at) =>
    form.marker === markers[ALLOMORPHS] ? { form, underlying: underlyingOf(at) } : [],
  )
  const allomorphs = alternates.flatMap(({ form, underlying }) =>
    underlying.length > 0 ? [] : form,
  )

  const meanings = withMarkers(TAG, GLOSS)
  const isGlossFirst = meanings.at(0)?.marker === markers[GLOSS]
  const pairs: { tag: MarkedField[]; gloss: MarkedField[] }[] = []
  for (const field of isGlossFirst ? meanings.toReversed() : meanings) {
    const last = pairs.at(-1)
    if (field.marker === markers[TAG]) pairs.push({ tag: [field], gloss: [] })
    else if (last?.gloss.length === 0) last.gloss.push(field)
    else pairs.push({ tag: last?.tag ?? [], gloss: [field] })
  }
  if (isGlossFirst) pairs.reverse()
  const shared = [[head], allomorphs, underlyingOf(0)]
  const senses = (pairs.length > 0 ? pairs : [{ tag: [], gloss: [] }]).map(
    ({ tag, gloss }, at) => ({
      entry,
      sources: [...shared, tag, gloss],
      first: at === 0 ? head : (gloss.at(0) ?? tag[0]),
    }),
  )
  // An alternate with its own underlying form, such as "went" for "go -ed", is no shape of the headword.
  const parsed = alternates
    .filter(({ form, underlying }) => underlying.length > 0 && valueOf(form))
    .map(({ form, underlying }) => ({
      entry,
      sources: [[form], [], underlying, [], []],
      first: form,
    }))
  return [...senses, ...parsed]
}

export function reviseLexicon(
  input: Input,
  fields: readonly MarkedField[],
  { stays, fields: columns }: Revision,
): Revised {
  const markers = lexiconMarkers(fields, input.chosen.tiers)
  const senses = sensesOf(fields, markers)
  const staying = senses.filter((_, row) => stays[row])
  const needed = new Set([...new Set(staying.flatMap(({ sources }) => sources))].flat())
  const entries = new Set(staying.map(({ entry }) => entry))
  const edits: Edits = new Map()
  const added = new Set<string>()
  senses.forEach(({ entry, sources, first }, row) => {
    if (!stays[row]) {
      const own = entries.has(entry)
        ? [
            ...sources.slice(TAG).flat(),
            ...(first.marker === markers[ALLOMORPHS] ? [first, ...sources[UNDERLYING]] : []),
          ]
        : entry
      for (const field of own) if (!needed.has(field)) change(edits, field, { text: null })
      return
    }
    columns.forEach(({ changes }, at) => {
      const cell = changes[row]
      if (cell === undefined) return
      const texts = at === ALLOMORPHS ? partsOf(cell) : [cell]
      sources[at].forEach((field, place) => change(edits, field, { text: texts[place] ?? null }))
      const anchor =
        sources[at].at(-1) ?? (at === GLOSS ? sources[TAG].at(0) : undefined) ?? sources[0][0]
      const after = texts.slice(sources[at].length).map((text) => lineOf(markers[at], text))
      const key = `${anchor.line} ${at}`
      if (!added.has(key)) change(edits, anchor, { after })
      added.add(key)
    })
  })
  const content = rewritten(input, fields, edits)
  const after = lexiconRows(fieldsOf(content), markers)
  const rows = stays.flatMap((stay, row) => (stay ? row : []))
  const misread = rows.find((row, at) =>
    columns.some(({ cells }, column) => cells[row] !== after[at]?.cells[column].normalize()),
  )
  if (misread === undefined) return { content }
  const cause = `the senses of "${valueOf(senses[misread].entry[0])}" share their fields, and so cannot be changed like this. Write a table instead.`
  throw new InputError(cause, { file: input.file, line: senses[misread].first.line })
}

/** Rows that follow each other, and differ only in their tags and glosses, are the senses of one entry. */
export function writeLexicon(sheet: Sheet): Output {
  const own = NAMES.map((name) =>
    sheet.columns.find((column) => column.name.toLowerCase() === name),
  )
  const written = own.filter((column) => column !== undefined)
  refuseCells(
    sheet,
    'toolbox',
    [NO_CONTROL, NO_BREAK, [/\s\s|\t/, 'more than one space in a row']],
    written,
  )
  refuseCells(sheet, 'toolbox', [NO_GAP], written.slice(0, 1))
  const places = own.map((column) => (column ? sheet.columns.indexOf(column) : -1))
  const rows = spelledRows(sheet).map((cells) => places.map((at) => cells[at] ?? MISSING))
  const lines = rows.flatMap((cells, row) => {
    const [morph, allomorphs, underlying, tag, gloss] = cells
    const isSense = cells.slice(0, TAG).every((cell, at) => cell === rows[row - 1]?.[at])
    const head = [
      '',
      lineOf('lx', morph),
      ...(underlying ? [lineOf('u', underlying)] : []),
      ...partsOf(allomorphs).map((shape) => lineOf('a', shape)),
    ]
    return [...(isSense ? [] : head), lineOf('ps', tag).trimEnd(), lineOf('ge', gloss).trimEnd()]
  })
  return {
    content: `\\_sh v3.0  400  MDF 4.0\n${lines.join('\n')}\n`,
    lost: sheet.columns.filter((column) => !written.includes(column)),
  }
}
