import { describeTimeLeft, secondsLeft } from '../core/evaluation/time-left'

export function print(text: string): void {
  process.stdout.write(`${text}\n`)
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2))
}

export function warn(messages: readonly string[]): void {
  for (const message of messages) process.stderr.write(`kindred: note: ${message}\n`)
}

/** Lines up cells in columns. A column that holds only figures is set flush right. */
export function aligned(rows: readonly (readonly string[])[]): string {
  const pads = rows[0].map((_, column) => {
    const cells = rows.map((row) => row[column])
    const width = cells.reduce((widest, cell) => Math.max(widest, cell.length), 0)
    const figures = rows.length > 1 && cells.slice(1).every((cell) => /^[\d,.%]*$/.test(cell))
    return (cell: string): string => (figures ? cell.padStart(width) : cell.padEnd(width))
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

const CLEAR_LINE = '\r\x1b[K'
const REDRAW_MS = 100

/** A line of progress on standard error, on a terminal only. */
export class ProgressLine {
  private readonly startedAt = Date.now()
  private drawnAt = this.startedAt

  show(share: number): void {
    const now = Date.now()
    if (now - this.drawnAt < REDRAW_MS || !process.stderr.isTTY) return
    this.drawnAt = now
    const seconds = secondsLeft(share, now - this.startedAt)
    const left = seconds === undefined ? '' : `, ${describeTimeLeft(seconds)}`
    process.stderr.write(`${CLEAR_LINE}${Math.floor(100 * share)}%${left}`)
  }

  clear(): void {
    if (this.drawnAt > this.startedAt) process.stderr.write(CLEAR_LINE)
  }
}
