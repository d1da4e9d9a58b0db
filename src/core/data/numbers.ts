export type DecimalMark = '.' | ','

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i

/** The finite number that a text spells in decimal notation, or NaN. */
export function parseNumber(text: string, mark: DecimalMark = '.'): number {
  if (mark === ',' && text.includes('.')) return NaN
  const plain = mark === ',' ? text.replace(',', '.') : text
  const number = DECIMAL.test(plain) ? Number(plain) : NaN
  return Number.isFinite(number) ? number : NaN
}

export function numberWithEitherMark(text: string): number {
  return parseNumber(text, text.includes(',') ? ',' : '.')
}

/** Whether digits start with a zero that no number needs, as in the code `007`. */
export function isZeroPadded(text: string): boolean {
  return /^0\d/.test(text)
}
