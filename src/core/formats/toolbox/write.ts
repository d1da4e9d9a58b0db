// A new Toolbox text, as Toolbox itself would save it.
import { MISSING, partsOf } from '../../../sdk'
import { documentStarts } from '../../data/documents'
import { placeOf, type Sheet } from '../../data/sheet'
import { InputError, type Place } from '../../errors'
import { matchFields, NO_BREAK, NO_CONTROL, NO_GAP, refuseCells, spelledRows } from '../cells'
import type { Output } from '../codec'
import { INTERLINEAR_NAMES as NAMES, MORPH_NAMES, translationLines } from '../interlinear'
import { RULERS } from './alignment'
import { analyse, isOfWords, NO_ANALYSIS, type Style } from './bundle'
import { laidOut, morphsAmong, spacedMorphs, spacedUnder, unbroken, type Tier } from './layout'

/** Toolbox's own markers for the columns. Those of whole words have no standard. */
export const MARKERS = ['tx', 'mb', 'ge', 'ps', 'wg', 'wp']

const STYLE: Style = { isJoined: false, isPadded: true, rulers: RULERS }
/** A sentence wraps after so many characters. */
const WIDTH = 80

export function checkCells(sheet: Sheet): void {
  refuseCells(sheet, 'toolbox', [NO_CONTROL, NO_BREAK])
  refuseCells(sheet, 'toolbox', [NO_GAP], sheet.columns.slice(0, 1))
}

/** Columns go by their names. If none is `tag`, the class takes its place. */
export function writeText(sheet: Sheet): Output {
  const { fields, written, lost } = matchFields(sheet, NAMES, 'tag')
  checkCells({ ...sheet, columns: written })
  const rows: Words = spelledRows(sheet).map((cells) => fields.map((at) => cells[at] ?? MISSING))
  const isFilled = NAMES.map((_, at) => rows.some((cells) => cells[at]))
  isFilled[1] = isFilled.slice(1, 1 + MORPH_NAMES.length).includes(true)
  const documents = documentStarts(sheet)
  const translations = translationLines(sheet)
  const starts = [...(sheet.sentenceStarts ?? [0, sheet.rows])]
  const records = starts.slice(0, -1).flatMap((start, at) => {
    const bundles = wrapped(rows.slice(start, starts[at + 1])).map((words) => {
      const lines = bundleOf(words, isFilled)
      const misread = misreadAmong(words, lines)
      if (misread) throw cannotHold(misread, placeOf(sheet, rows.indexOf(misread, start)))
      return lines.flatMap((line) => (line ? `\\${line.marker} ${line.text}\n` : [])).join('')
    })
    const name = documents.get(start)
    const title = name === undefined ? '' : `\\id ${name.replace(/\s+/g, ' ')}\n`
    const translation = translations[at] ? `\n\\ft ${translations[at]}\n` : ''
    return `${title}\\ref ${String(at + 1).padStart(3, '0')}\n${bundles.join('\n')}${translation}`
  })
  return { content: ['\\_sh v3.0  400  Text\n', ...records].join('\n'), lost }
}

export function cannotHold(cells: readonly string[], place: Place): InputError {
  const word = JSON.stringify(cells.filter(Boolean).join(' / ').slice(0, 120))
  const cause = `toolbox cannot hold ${word}, which would be read back as something else. A word needs a gloss for each morph, with no sign at either end, single spaces, and no ${NO_ANALYSIS}.`
  return new InputError(cause, place)
}

type Words = readonly (readonly string[])[]
type Lines = readonly ({ marker: string; text: string } | undefined)[]

function wrapped(words: Words): Words[] {
  const bundles: (readonly string[])[][] = []
  let used = Infinity
  for (const cells of words) {
    const width = Math.max(...laidOut(tiersOf([cells]), RULERS[0]).map(({ length }) => length)) + 1
    if ((used += width) > WIDTH) {
      bundles.push([])
      used = width
    }
    bundles[bundles.length - 1].push(cells)
  }
  return bundles
}

function tiersOf(words: Words): Tier[] {
  const texts = words.map(([word, ...cells]) => {
    const parts = cells.slice(0, MORPH_NAMES.length).map(partsOf)
    const slots = spacedMorphs(morphsAmong(parts))
    return [
      [unbroken(word)],
      slots,
      ...parts.slice(1).map((own) => spacedUnder(slots, own)),
      ...cells.slice(MORPH_NAMES.length).map((cell) => [unbroken(cell) || NO_ANALYSIS]),
    ]
  })
  return MARKERS.map((marker, at) => ({
    marker,
    under: texts.map((own) => own[at]),
    isWhole: at === 0 || isOfWords(at - 1),
  }))
}

function bundleOf(words: Words, isFilled: readonly boolean[]): Lines {
  const tiers = tiersOf(words).map((tier, at) =>
    isFilled[at] ? tier : { ...tier, under: words.map(() => []) },
  )
  return laidOut(tiers, RULERS[0]).map((text, at) =>
    isFilled[at] ? { marker: MARKERS[at], text } : undefined,
  )
}

function misreadAmong(words: Words, [first, ...others]: Lines): readonly string[] | undefined {
  const { cells } = analyse(first ?? { marker: '', text: '' }, others, STYLE)
  return words.find((own, word) => own.some((cell, at) => cell !== cells[word]?.[at]))
}
