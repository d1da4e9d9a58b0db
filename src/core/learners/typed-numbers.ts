// What people type into a field for one number, or for several.
import { isZeroPadded, numberWithEitherMark, parseNumberList } from '../data/numbers'
import { unmetNumber, type ExpectedNumber } from './expectations'

export interface Typed<Value> {
  /** Absent if the text spells none, or may spell either of two. */
  readonly value?: Value
  /** What the user must mend. */
  readonly fault?: string
  /** What an ambiguous text may mean. */
  readonly meanings?: readonly Value[]
}

const MAY_BE_THOUSANDS = /^[-+−]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/

/** Either decimal mark is understood. A number that is out of bounds has a value and a fault. */
export function readNumber(typed: string, expected: ExpectedNumber): Typed<number> {
  const text = typed.trim().replace(/\s*%$/, '')
  const decimal = numberWithEitherMark(text)
  const mark = MAY_BE_THOUSANDS.exec(text)?.[1]
  const thousands = mark ? numberWithEitherMark(text.replaceAll(mark, '')) : decimal
  const fits = (number: number): boolean => !unmetNumber(expected, number)
  // Kindred itself prints a decimal point, so only a comma is in doubt.
  const isOpen = mark === ',' && thousands !== decimal && fits(decimal) && fits(thousands)
  if (isOpen && expected.type === 'number')
    return { fault: `“${text}” may be ${thousands} or ${decimal}.`, meanings: [thousands, decimal] }
  const number = expected.type === 'integer' ? thousands : decimal
  const unmet = unmetNumber(expected, number)
  return { value: Number.isNaN(number) ? undefined : number, fault: unmet && `Give ${unmet}.` }
}

/** A comma may part two numbers, or be a decimal mark. If both make sense, neither is taken. */
export function readNumbers(text: string, expected: ExpectedNumber): Typed<number[]> {
  const usual = parseNumberList(text, expected.type === 'integer')
  const parted = parseNumberList(text, true)
  if (!usual || !parted) return { fault: 'Give numbers, with spaces between them.' }
  const misfitIn = (list: number[]): number | undefined =>
    list.find((number) => unmetNumber(expected, number))
  const mayBeParted =
    parted.length > usual.length &&
    misfitIn(parted) === undefined &&
    new Set(parted).size === parted.length &&
    !text.split(',').some(isZeroPadded)
  const misfit = misfitIn(usual)
  if (misfit === undefined && mayBeParted) {
    const fault = 'A comma may part two numbers, or be a decimal mark. Which do you mean?'
    return { fault, meanings: [parted, usual] }
  }
  if (misfit === undefined) return { value: usual }
  if (mayBeParted) return { value: parted }
  return { fault: `${misfit} is not ${unmetNumber(expected, misfit)}.` }
}
