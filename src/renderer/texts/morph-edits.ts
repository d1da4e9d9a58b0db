// Cutting a word anew.
import { signsOf } from '../../sdk'

/** What the user types between two morphs. */
export const CUTS = ['-', '=', '~', ' ']

/**
 * A morph cut in two at a place. Where the corpus marks its affixes, so are these: the first as a
 * prefix if that is known, and otherwise the second as a suffix.
 */
export function splitMorph(
  morph: string,
  at: number,
  cut: string,
  known: readonly string[],
): [string, string] {
  const [first, second] = [morph.slice(0, at), morph.slice(at)]
  const isMarked = known.some((one) => signsOf(one).before === '-' || signsOf(one).after === '-')
  const sign = cut === ' ' || (cut === '-' && !isMarked) ? '' : cut
  const isPrefix = signsOf(morph).after !== '' || known.includes(first + sign)
  return sign && isPrefix ? [first + sign, second] : [first, sign + second]
}

/** Two neighbours as one morph, which is an affix only if both were. */
export function joinMorphs(first: string, second: string): string {
  const [one, other] = [signsOf(first), signsOf(second)]
  return one.before + one.bare + other.bare + other.after
}
