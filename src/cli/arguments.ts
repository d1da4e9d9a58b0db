import { InvalidArgumentError } from 'commander'

/** A parser for an option that takes a whole number. */
export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN
    if (number >= least && number <= most) return number
    const bounds = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`
    throw new InvalidArgumentError(`Give a whole number ${bounds}.`)
  }
}

/** A parser for an option that may be given many times. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text]
}
