// An interlinear text with only its changed bundles written anew.
import { cellOfParts, partsOf } from '../../../sdk'
import { InputError, type Place } from '../../errors'
import { counted, numbered } from '../../wording'
import type { Input, Revised, Revision } from '../codec'
import { stemOf } from '../formats'
import { INTERLINEAR_NAMES as NAMES, MORPH_NAMES, stayingMorphs } from '../interlinear'
import { isFilled } from '../lines'
import { WORD } from '../sentences'
import { RULERS } from './alignment'
import { analyse, type Analysed, type Style } from './bundle'
import { isSingleByte } from './bytes'
import { isHeader, type MarkedField } from './fields'
import { linesUp, pairsUnder, type Markers } from './markers'
import { allMarkers, DOCUMENT_MARKER, interlinearOf, type Bundle } from './records'
import { setOut, type Cells } from './revise-bundle'
import { change, lineOf, rewritten, type Edits } from './rewrite'
import { cannotHold, MARKERS } from './write'

/** The shared task's markers, for a file whose words have a marker of one letter. */
const SHORT_MARKERS = ['t', 'm', 'g', 'p', 'wg', 'wp']
const NOTE_MARKER = 'nt'

/** A cell that is to change. */
type Change = { readonly cell: string; readonly isGuess: boolean } | undefined

/** What the bundles of one file share, and what becomes of them. */
interface Revising {
  readonly file: string
  readonly style: Style
  /** The marker of each column, which the file may not have yet. */
  readonly markers: readonly string[]
  readonly edits: Edits
  /** The line of each word whose suggestion is left out. */
  readonly skipped: number[]
  /** The lines of bundles whose earlier analysis is kept in notes. */
  readonly noted: number[]
}

export function reviseText(
  input: Input,
  fields: readonly MarkedField[],
  revision: Revision,
): Revised {
  const { file } = input
  const { records, markers, style } = interlinearOf(fields, file, input.chosen.tiers)
  const rulers = RULERS.filter(({ unit }) => unit === 'characters')
  const revising: Revising = {
    ...{ file, markers: markersToWrite(fields, markers), edits: new Map(), skipped: [], noted: [] },
    style: isSingleByte(input) ? { ...style, rulers } : style,
  }
  const aligned = alignedMarkers(fields, markers)
  const { edits, skipped, noted } = revising
  let row = 0
  for (const record of records) {
    const first = row
    for (const bundle of record.bundles) {
      const others = bundle.others.filter(({ marker }) => aligned.has(marker))
      const before = analyse(bundle.words, [...bundle.lines, ...others], revising.style)
      if (
        revision.lines[row + before.words.length - 1] !== bundle.words.line &&
        before.words.length > 0
      )
        throw new InputError('its markers no longer give its words. Write another format.', {
          file,
        })
      const changes = before.words.map((_, word) => changesOf(revision, row + word))
      row += changes.length
      if (changes.some((own) => own?.some(Boolean) ?? true))
        reviseBundle({ ...bundle, others }, before, changes, revising)
    }
    if (row > first && !revision.stays.slice(first, row).includes(true))
      for (const field of record.fields)
        if (field.marker !== DOCUMENT_MARKER && !isHeader(field))
          change(edits, field, { text: null })
  }

  const content = rewritten(input, fields, edits)
  const isUnnamed = revision.part && !fields.some(({ marker }) => marker === DOCUMENT_MARKER)
  const notes = [
    skipped.length > 0 &&
      `left out ${counted(skipped.length, 'suggestion')} that would not line up with the rest of the record (${numbered('line', [...new Set(skipped)])}).`,
    noted.length > 0 &&
      `lines that did not line up were corrected, and are kept as they were in \\${NOTE_MARKER} notes (${numbered('line', noted)}).`,
  ]
  return {
    content: isUnnamed ? withTitle(content, stemOf(file)) : content,
    warnings: notes.filter((note) => note !== false),
  }
}

/** Nothing, for a word that is left out. */
function changesOf({ stays, fields }: Revision, row: number): Change[] | undefined {
  if (!stays[row]) return
  return fields.map(({ changes, guessed }) => {
    const cell = changes[row]
    return cell === undefined ? undefined : { cell, isGuess: guessed[row] }
  })
}

/** A new line never takes a marker that the file uses for something else. */
function markersToWrite(fields: readonly MarkedField[], markers: Markers): string[] {
  const used = new Set(allMarkers(fields))
  const usual = markers[WORD][0].length === 1 ? SHORT_MARKERS : MARKERS
  return NAMES.map((name, at) => {
    let marker = usual[at]
    for (let number = 2; used.has(marker); number++) marker = usual[at] + number
    return markers[name].at(0) ?? marker
  })
}

/** The markers that are not read, but stand under the words, such as glosses in a second language. */
function alignedMarkers(fields: readonly MarkedField[], markers: Markers): Set<string> {
  const read = Object.values(markers).flat()
  const samples = [...pairsUnder(fields, markers[WORD])]
  return new Set(
    samples.flatMap(([marker, own]) => (!read.includes(marker) && linesUp(own) ? marker : [])),
  )
}

function reviseBundle(
  bundle: Bundle,
  before: Analysed,
  changes: readonly (readonly Change[] | undefined)[],
  { file, style, markers, edits, skipped, noted }: Revising,
): void {
  const place = { file, line: bundle.words.line }
  const own = [bundle.words, ...bundle.lines, ...bundle.others]
  if (!changes.some(Boolean))
    return own.forEach((field) => field && change(edits, field, { text: null }))
  const settled = (word: number, takesGuesses: boolean): Cells | undefined => {
    const all = changes[word]
    if (!all?.some(Boolean)) return all && before.cells[word]
    const taken = all.map((one) => (one?.isGuess && !takesGuesses ? undefined : one))
    const cells = fitted(before.cells[word], taken, place)
    if (all.some((one, at) => one && one.cell !== cells[at])) refused.add(word)
    return cells.some((cell, at) => cell !== before.cells[word][at]) ? cells : before.cells[word]
  }
  const refused = new Set<number>()
  // A guess never takes the place of what someone wrote, although that could not be placed.
  let wanted = changes.map((_, word) => settled(word, !before.misfits.has(word)))
  // A further line that does not line up stays as it is.
  const isSetOut = own.map((_, line) => line < NAMES.length || before.under[line - 1] !== undefined)
  const fields = own.filter((_, line) => isSetOut[line])
  const lines = fields.map((field, line) => field ?? { marker: markers[line], text: '' })
  const placed = { ...before, under: before.under.filter((_, line) => isSetOut[line + 1]) }
  let { texts, misread } = setOut({ lines, before: placed, wanted }, style)
  if (misread.length > 0) {
    wanted = wanted.map((cells, word) => (misread.includes(word) ? settled(word, false) : cells))
    ;({ texts, misread } = setOut({ lines, before: placed, wanted }, style))
  }
  refused.forEach(() => skipped.push(place.line))
  const isChanged = wanted.map((cells, word) => cells !== before.cells[word])
  if (!isChanged.includes(true)) return
  if (misread.length > 0) throw cannotHold(wanted[misread[0]] ?? [], place)

  let last = bundle.words
  fields.forEach((field, line) => {
    const text = texts[line]
    if (text !== undefined && field) change(edits, field, { text })
    else if (text) change(edits, last, { after: [lineOf(markers[line], text)] })
    last = field ?? last
  })
  if (!isChanged.some((is, word) => is && before.misfits.has(word))) return
  const lost = fields.filter(
    (field, line) => texts[line] !== undefined && isFilled(field?.text ?? ''),
  )
  const after = lost.flatMap((field) =>
    field ? lineOf(NOTE_MARKER, lineOf(field.marker, field.text.replaceAll('\n', ' '))) : [],
  )
  const end = own.reduce((a, b) => (b && a && b.line > a.line ? b : a)) ?? last
  change(edits, end, { after })
  if (after.length > 0) noted.push(place.line)
}

/**
 * A word's cells after its changes, with as many glosses and tags as morphs. A guess that does not
 * fit is left out. When a word is cut anew, the morphs that stay keep what they had.
 */
function fitted(before: Cells, changes: readonly Change[], place: Place): Cells {
  const cells = before.map((cell, at) => changes[at]?.cell ?? cell)
  const filled = MORPH_NAMES.map((_, at) => at + 1).filter((at) => cells[at])
  const lead = filled.find((at) => !changes[at]?.isGuess) ?? filled.at(0) ?? 1
  const count = partsOf(cells[lead]).length
  for (const at of filled.filter((own) => partsOf(cells[own]).length !== count)) {
    if (changes[at]?.isGuess) cells[at] = before[at]
    else if (changes[at] || !changes[1]) {
      const cause = `"${cells[0]}" has ${counted(count, 'morph')}, so "${cells[at]}" cannot be its ${NAMES[at]}. Give one for each morph, with spaces between them.`
      throw new InputError(cause, place)
    } else {
      const parts = partsOf(before[at])
      const places = stayingMorphs(
        partsOf(before[1].normalize()),
        partsOf(cells[1]),
        partsOf(before[2]),
        partsOf(cells[2]),
      )
      cells[at] = cellOfParts(places.map((earlier) => parts[earlier] ?? ''))
    }
  }
  return cells
}

/** Each of several files that become one is a document of it. */
function withTitle(content: string, name: string): string {
  const end = /\r\n?|\n/.exec(content)?.[0] ?? '\n'
  return content.replace(
    /^(\s*\\_[^\r\n]*)*\s*/,
    (header) => header + lineOf(DOCUMENT_MARKER, name) + end,
  )
}
