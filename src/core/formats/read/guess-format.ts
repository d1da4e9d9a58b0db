import { LIMITS } from '../../limits'
import { STOP } from '../../text/sentence-ends'
import { UNSPACED } from '../../text/unspaced'
import { NAMES_LINE } from '../column-names'
import { sampleFor } from '../delimited/comments'
import { bestDelimiter, fitOf, isSpacedHeader, type Fit } from '../delimited/separators'
import { FORMAT_IDS, FORMATS, type FormatId } from '../formats'
import { isFilled, sampleOf, shareOf } from '../lines'
import type { Reading } from '../reading'
import { isWordList, layoutOf } from './guess-layout'

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte)
}

/** In characters: room for a long list of classes. */
const NAMES_SAMPLE = 1_000_000

/** Whether a `.names` file is C4.5's: classes, then a feature. Many are only prose. */
export function declaresFeatures(names: string): boolean {
  const statements = names
    .slice(0, NAMES_SAMPLE)
    .replace(/(?<!\\)\|.*/g, '')
    .trim()
  return /^(?:[^:\\]|\\.)+[\r\n](?:[^:\\\r\n]|\\.)+:/.test(statements)
}

/** A spreadsheet keeps the name `.tsv` when it saves the file again with other delimiters. */
export function isCsvInstead(text: string, chosen: Partial<Reading>): boolean {
  const sample = sampleFor(text, chosen)
  return !sample.some((line) => line.includes('\t')) && bestDelimiter(sample).share === 1
}

/** TiMBL's rule: commas, if the first line has at least as many of them as runs of spaces. */
export function guessTimblFormat(text: string): FormatId {
  const line = (/\S.*/.exec(text)?.[0] ?? '').slice(0, LIMITS.line.most).trim()
  return line.split(',').length >= line.split(/[ \t]+/).length ? 'timbl' : 'columns'
}

/**
 * The format of a file that goes with another. A short file says little about itself, so it has
 * the other's format if it has that format's separator.
 */
export function formatLike(
  other: FormatId | undefined,
  text: string,
  chosen: Partial<Reading> = {},
): FormatId {
  if (NAMES_LINE.test(text)) return 'conll'
  const layout = chosen.guessing ? undefined : layoutOf(text, other)
  // Only a table is said to have a header.
  if (layout && !(chosen.header && FORMATS[layout].holds === 'words')) return layout
  const own = formatByContent(text, chosen)
  if (!other || FORMATS[own].starts) return own
  if (other === 'text' || (other === 'conll' && own === 'tsv')) return other
  const separator = SEPARATORS[other]
  return separator && fitOf(sampleOf(text), separator).share === 1 ? other : own
}

const SEPARATORS: Partial<Record<FormatId, string>> = {
  timbl: ',',
  columns: ' ',
  conll: ' ',
  tsv: '\t',
}

/** The format that the first lines suggest. */
function formatByContent(text: string, chosen: Partial<Reading>): FormatId {
  const sample = sampleFor(text, chosen)
  const lines = sample.filter(isFilled)
  const first = lines.find((line) => !/^\s*[#%]/.test(line)) ?? ''
  const plain = FORMAT_IDS.find((id) => FORMATS[id].starts?.(first, text))
  if (plain) return plain
  if (/^"?sep=.\W*$/i.test(first) || isSpacedHeader(first)) return 'csv'

  const fit = bestFit(lines)
  if (isTagged(lines, fit)) return 'slash'
  if (isProse(lines, fit) || (!chosen.guessing && isOtherProse(lines, fit))) return 'text'
  if (fit.share === 0) return 'columns'
  if (fit.separator === ';') return 'csv'
  if (fit.separator === ',') return fit.share < 1 || isFromSpreadsheet(lines) ? 'csv' : 'timbl'
  if (hasSentences(sample, fit) && (chosen.guessing || !isWordList(lines, fit.separator)))
    return 'conll'
  return fit.separator === '\t' ? 'tsv' : 'columns'
}

function bestFit(lines: readonly string[]): Fit {
  const spaced = fitOf(lines, ' ')
  const delimited = bestDelimiter(lines)
  if (delimited.separator === '\t' && delimited.share >= 0.9) return delimited
  if (spaced.share !== delimited.share) return spaced.share > delimited.share ? spaced : delimited
  const isPadded = lines.every((line) => line.includes(` ${delimited.separator} `))
  const cells = isPadded ? (spaced.width + 1) / 2 : spaced.width
  return delimited.separator === '\t' || delimited.width >= cells ? delimited : spaced
}

function isTagged(lines: readonly string[], fit: Fit): boolean {
  if (fit.share === 1 && fit.separator !== ' ' && lines.length > 2 && fit.width > 2) return false
  if (shareOf(lines, (line) => line.includes('/')) < 0.9) return false
  const tokens = lines.flatMap((line) => line.trim().split(/\s+/))
  const isOneCell = tokens.length === lines.length && fit.share === 1
  return !isOneCell && shareOf(tokens, (token) => token.includes('/', 1)) >= 0.9
}

function isProse(lines: readonly string[], fit: Fit): boolean {
  if (fit.share >= 0.8) {
    const isSentence = (line: string): boolean => /[^\s,;] \S+[.!?]["'”’)]?\s*$/.test(line)
    return (
      (fit.separator === ' ' || lines.length <= 2) && lines.length > 0 && lines.every(isSentence)
    )
  }
  if (fit.separator === '\t') return false
  const hasStop = (line: string): boolean => / \S*[^\s\d][.!?]["'”’)]?(\s|$)|[。！？।]/.test(line)
  return shareOf(lines, hasStop) >= 0.3 || (fit.share < 0.5 && fit.width >= 6)
}

/** The end of a sentence of several words, with more to follow. */
const INNER_STOP = /[\p{L}\p{M}] [\p{L}\p{M}]{2,40}[.!?]["'”’)]? +\p{L}/u

/** Prose with the stops of another script, with neither stops nor spaces, or in long lines that end anyhow. */
function isOtherProse(lines: readonly string[], { separator, share }: Fit): boolean {
  if (separator === '\t' || (separator !== ' ' && share >= 0.8 && lines.length > 1)) return false
  const otherStop = new RegExp(String.raw`[\p{L}\p{M}](?![.!?…])${STOP.source}`, 'u')
  const unspacedClause = new RegExp(String.raw`(?:${UNSPACED}\p{M}*){20}`, 'v')
  const isSentence = (line: string): boolean =>
    [otherStop, unspacedClause, INNER_STOP].some((sign) => sign.test(line))
  return shareOf(lines, isSentence) >= (share >= 0.8 ? 1 : 0.3)
}

/** TiMBL's files have no empty or quoted cells. A quotation mark that is a whole cell is a word. */
function isFromSpreadsheet(lines: readonly string[]): boolean {
  const text = lines.join('\n')
  if (/^,|,(,|$)/m.test(text)) return true
  return /(^|,) *"[^"]*" *(,|$)/m.test(text) && !/(^|,)"(,|$)/m.test(text)
}

const MOST_CONLL_COLUMNS = 4

/** Few columns, and blank lines that come again and again, but not after every line. */
function hasSentences(sample: readonly string[], { separator, width }: Fit): boolean {
  const isToken = (line: string): boolean => fitOf([line], separator).width === width
  if (width > MOST_CONLL_COLUMNS) return false
  const firsts = sample.filter((line, at) => !isFilled(sample[at - 1] ?? '') && isToken(line))
  return firsts.length >= (width === 2 ? 2 : 3) && sample.filter(isFilled).length > firsts.length
}
