import { commonest, isFilled, shareOf } from './lines'

/** How well a separator cuts lines into a table. */
export interface Fit {
  readonly separator: string
  readonly width: number
  /** The share of the lines that have this width. */
  readonly share: number
}

/** A space stands for any run of spaces and tabs. */
export function fitOf(lines: readonly string[], separator: string): Fit {
  const widths = lines
    .filter(isFilled)
    .map((line) => (separator === ' ' ? line.trim().split(/[ \t]+/) : line.split(separator)).length)
  const width = commonest(widths.filter((each) => each > 1)) ?? 1
  return { separator, width, share: width > 1 ? shareOf(widths, (each) => each === width) : 0 }
}

const QUOTED_CELL = /(?<=^|[\t;,|] *)"[^"]*(?:""[^"]*)*"(?= *(?:[\t;,|]|$))/gm

/** The delimiter that fits best. Tabs and semicolons win ties: cells often hold commas, but seldom those. */
export function bestDelimiter(lines: readonly string[], candidates = ['\t', ';', ',']): Fit {
  const unquoted = lines.join('\n').replace(QUOTED_CELL, 'x').split('\n')
  return candidates
    .map((delimiter) => {
      const [plain, quoted] = [fitOf(lines, delimiter), fitOf(unquoted, delimiter)]
      return delimiter === '\t' && plain.share > quoted.share ? plain : quoted
    })
    .reduce((best, fit) => (fit.share > best.share ? fit : best))
}

/** Whether a line is the header that R's `write.table` gives: quoted names with spaces between. */
export function isSpacedHeader(line: string): boolean {
  return /^"[^"\s][^"]*"( "[^"\s,;][^"]*")+$/.test(line)
}
