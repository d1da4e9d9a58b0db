/** A whole number with commas between thousands. `Intl` would add 15 ms to each command's start. */
export function whole(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** "1 row", "2,999 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${whole(count)} ${count === 1 ? noun : plural}`
}

/** A share of nothing is shown as a dash. */
export function percent(share: number): string {
  return Number.isNaN(share) ? '–' : `${(100 * share).toFixed(2)}%`
}

/** "a, b, c and 4 more". */
export function listed(items: readonly (string | number)[], most = 20): string {
  const shown = items.slice(0, most).join(', ')
  return items.length > most ? `${shown} and ${whole(items.length - most)} more` : shown
}

/** "line 3", "lines 3, 8". */
export function numbered(noun: string, numbers: readonly number[]): string {
  return `${noun}${numbers.length === 1 ? '' : 's'} ${listed(numbers, 10)}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** Of what a manifest gives as its `sizeUnit`: "box" for "boxes". */
export function singular(plural: string): string {
  return plural.replace(/ies$/, 'y').replace(/(?<=x)es$|s$/, '')
}

const FIGURE = /^((< |[-−])?[\d,.%∞]+(e[-+]\d+)?)?$/

/** Vowel points and accents that combine take no room in a terminal. */
function widthOf(text: string): number {
  return text.replace(/\p{Mn}/gu, '').length
}

/**
 * Lines up cells in columns. A column that holds only figures is set flush right.
 * @param most A wider cell pushes the rest of its own row along, and no other.
 */
export function aligned(rows: readonly (readonly string[])[], most = Infinity): string {
  const pads = rows[0].map((_, column) => {
    const cells = rows.map((row) => row[column])
    const width = cells
      .map(widthOf)
      .reduce((widest, own) => (own > most ? widest : Math.max(widest, own)), 0)
    const figures = rows.length > 1 && cells.slice(1).every((cell) => FIGURE.test(cell))
    return (cell: string): string => {
      const padding = ' '.repeat(Math.max(0, width - widthOf(cell)))
      return figures ? padding + cell : cell + padding
    }
  })
  return rows
    .map((row) =>
      row
        .map((cell, column) => pads[column](cell))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

/** A number for reading: whole if it is, and otherwise with four decimals, or an exponent if it is tiny. */
export function readable(value: number): string {
  if (!Number.isFinite(value)) return String(value).replace('Infinity', '∞')
  if (Number.isInteger(value)) return whole(value)
  return Math.abs(value) < 0.001 ? value.toExponential(3) : value.toFixed(4)
}

/** As `readable`, but with fewer decimals the larger it is. */
export function rounded(value: number): string {
  if (Math.abs(value) >= 1000) return whole(value)
  return Math.abs(value) >= 1 && !Number.isInteger(value) ? value.toFixed(2) : readable(value)
}

/**
 * A number in the user's own unit, with the decimals that give `scale` so many digits. One that is
 * too small for them keeps a digit, so that it does not read 0.
 */
export function amount(value: number, scale = value, digits = 4): string {
  if (!Number.isFinite(value)) return readable(value)
  const decimals = Math.max(0, digits - 1 - Math.floor(Math.log10(Math.abs(scale) || 1)))
  const size = Math.abs(value)
  let text = decimals > 8 ? size.toExponential(digits - 1) : size.toFixed(decimals)
  if (Number(text) === 0 && size > 1e-9 * Math.abs(scale)) text = size.toPrecision(1)
  const grouped = text.replace(/^\d+/, (integer) => whole(Number(integer)))
  return value < 0 && Number(text) > 0 ? `−${grouped}` : grouped
}

/** "a, b and c", or "a, b or c". */
export function inWords(
  items: Iterable<string>,
  type: Intl.ListFormatType = 'conjunction',
): string {
  return new Intl.ListFormat('en-GB', { type }).format(items)
}
