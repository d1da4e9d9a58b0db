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
