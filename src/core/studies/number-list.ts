import { numberWithEitherMark } from '../data/numbers'

/**
 * The numbers in a list as people type it, or nothing if it holds anything else. Between whole
 * numbers any comma parts them. Otherwise a number may have one decimal comma, as in `0,5 1,5`.
 */
export function parseNumberList(text: string, isWhole = false): number[] | undefined {
  const words = text.replaceAll('%', ' ').split(/,?[\s;]+|,$/)
  const partsAtCommas = isWhole || text.includes('.')
  const numbers = words
    .flatMap((word) => (partsAtCommas || word.split(',').length > 2 ? word.split(',') : word))
    .filter((word) => word !== '')
    .map(numberWithEitherMark)
  return numbers.every(Number.isFinite) ? numbers : undefined
}
