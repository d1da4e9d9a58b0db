// The lines of one bundle, with some of its words' cells changed.
import { partsOf, signsOf } from '../../../sdk'
import { MORPH_NAMES } from '../interlinear'
import type { Items, Ruler } from './alignment'
import { analyse, isOfWords, NO_ANALYSIS, type Analysed, type Style } from './bundle'
import { joined } from './joined'
import { laidOut, morphsAmong, spacedMorphs, spacedUnder, unbroken } from './layout'

export type Cells = readonly string[]

export interface Bundled {
  /** The words' line, one for each other column, and any more that are aligned with them. */
  readonly lines: readonly Items['field'][]
  readonly before: Analysed
  /** The cells that each word is to have. Nothing, if it is left out. */
  readonly wanted: readonly (Cells | undefined)[]
}

export interface SetOut {
  /** The new text of each line that changes. */
  readonly texts: readonly (string | undefined)[]
  /** The words that would be read back as something else. */
  readonly misread: readonly number[]
}

/** What a word has on each line. */
type Texts = readonly (readonly string[])[]

/** Gaps and spaces in glosses are kept where the columns can show them. Otherwise they are filled. */
export function setOut(bundle: Bundled, style: Style): SetOut {
  const mayHaveGaps = style.isPadded || !style.isJoined
  const open = mayHaveGaps ? attempt(bundle, style, false) : undefined
  return open?.misread.length === 0 ? open : attempt(bundle, style, true)
}

function attempt({ lines, before, wanted }: Bundled, style: Style, isClosed: boolean): SetOut {
  const staying = wanted.flatMap((cells, word) => (cells ? { cells, word } : []))
  const earlier = (word: number): Texts => [
    [before.words[word]],
    ...before.under.map((line) => line?.[word] ?? []),
  ]
  const words = staying.map(({ cells, word }) =>
    cells.every((cell, at) => cell === before.cells[word][at])
      ? earlier(word)
      : changedTexts(earlier(word), before.cells[word], cells, style),
  )
  const isFilled = lines.map(
    ({ text }, line) =>
      staying.some(({ cells }) => cells[line]) ||
      (/\S/.test(text) && words.some((own) => own[line].length > 0)),
  )
  const tiers = lines.map(({ marker }, line) => {
    const isWhole = style.isJoined || line === 0 || isOfWords(line - 1)
    const under = words.map((own) => {
      if (!isFilled[line]) return []
      if (!isClosed) return own[line]
      if (own[line].some(Boolean)) return own[line].map((text) => unbroken(text) || NO_ANALYSIS)
      return isWhole || own[1].length === 0 ? [NO_ANALYSIS] : spacedUnder(own[1], [])
    })
    const isSame =
      staying.length === wanted.length &&
      (before.under[line - 1] !== undefined) === line > 0 &&
      words.every((own, word) => own[line].join(' ') === earlier(word)[line].join(' '))
    return { marker, under, isWhole, isSame }
  })
  const ruler: Ruler | undefined = before.ruler ?? (style.isPadded ? style.rulers[0] : undefined)
  const texts = laidOut(tiers, ruler).map((text, line) =>
    (!ruler && tiers[line].isSame) || text === lines[line].text.trimEnd() ? undefined : text,
  )

  const [first, ...others] = lines.map((own, line) => ({ ...own, text: texts[line] ?? own.text }))
  const after = analyse(first, others, style).cells
  const misread = staying.filter(
    ({ cells, word }, at) =>
      !(before.misfits.has(word) && cells === before.cells[word]) &&
      cells.some(
        (cell, column) => !isReadAs(cell, after[at]?.[column], style.isJoined && column === 1),
      ),
  )
  return { texts, misread: misread.map(({ word }) => word) }
}

/** Joined morphs cannot show which side of a hyphen is the affix. */
function isReadAs(cell: string, read: string | undefined, isJoined: boolean): boolean {
  const bare = (own = ''): string =>
    partsOf(own.normalize())
      .map((part) => signsOf(part).bare)
      .join(' ')
  return cell.normalize() === read?.normalize() || (isJoined && bare(cell) === bare(read))
}

function changedTexts(earlier: Texts, before: Cells, cells: Cells, { isJoined }: Style): Texts {
  const parts = cells.slice(1, 1 + MORPH_NAMES.length).map(partsOf)
  const morphs = morphsAmong(parts)
  const isCutAsBefore = cells[1] === before[1] && cells[1] !== ''
  const slots = isCutAsBefore ? earlier[1] : spacedMorphs(morphs)
  const isRecut = !isCutAsBefore && parts.some((own, at) => own.length > 0 || before[at + 1])
  return earlier.map((texts, line) => {
    if (line >= cells.length) return texts
    const isOfMorphs = line > 0 && line <= MORPH_NAMES.length
    if (cells[line] === before[line] && !(isOfMorphs && isRecut)) return texts
    if (!isOfMorphs) return [unbroken(cells[line]) || NO_ANALYSIS]
    if (!isJoined) return line === 1 ? slots : spacedUnder(slots, parts[line - 1])
    if (!cells[line]) return [NO_ANALYSIS]
    return [unbroken(joined(line === 1 ? morphs : parts[line - 1], morphs, NO_ANALYSIS))]
  })
}
