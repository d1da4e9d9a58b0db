// Morphs and glosses that are joined into words, as the Leipzig rules print them: `kun-y=la`.
import { boundariesOf, signsOf } from '../../../sdk'

const ONLY_SIGNS = /^[-=~]+$/
/** It looks like a hyphen, but stands inside a morph or a gloss. */
const INNER_HYPHEN = '\u2011'

/**
 * A plain hyphen is dropped, and any other sign stays before the next morph.
 * @example joinedMorphs('kun-y=la') // ['kun', 'y', '=la']
 */
export function joinedMorphs(word: string): string[] {
  return ONLY_SIGNS.test(word) ? [word] : word.split(/(?<=.)(?:-(?=.)|(?=[=~].))/).map(withHyphens)
}

/**
 * A gloss for each morph, if they can be paired. A reduplicant may have none of its own.
 * @param morphs Empty, if they are not known.
 * @example joinedGlosses('eat-CVB', ['iš', '~uti', 'n']) // ['eat', '', 'CVB']
 */
export function joinedGlosses(word: string, morphs: readonly string[]): string[] | undefined {
  if (morphs.length === 1 || ONLY_SIGNS.test(word))
    return morphs.length > 1 ? undefined : [withHyphens(word)]
  const glosses = word.split(/(?<=.)[-=~](?=.)/).map(withHyphens)
  if (morphs.length === 0 || glosses.length === morphs.length) return glosses
  const isGlossed = morphs.map((morph, at) => at === 0 || !morph.startsWith('~'))
  if (isGlossed.filter(Boolean).length !== glosses.length) {
    // A tilde may also hold the words of one gloss together.
    const longer = word.split(/(?<=.)[-=](?=.)/).map(withHyphens)
    return longer.length === morphs.length ? longer : undefined
  }
  let next = 0
  return isGlossed.map((has) => (has ? glosses[next++] : ''))
}

/**
 * A word's morphs, or their glosses or tags, as one item.
 * @param nothing What stands for a part that is empty.
 * @example joined(['2', 'be', 'Q'], ['m-', 'esi', '=ka'], '***') // '2-be=Q'
 */
export function joined(
  parts: readonly string[],
  morphs: readonly string[],
  nothing: string,
): string {
  const boundaries = ['', ...boundariesOf(morphs)]
  const texts = morphs.map((morph, at) => {
    const part = parts === morphs && morphs.length > 1 ? signsOf(morph).bare : (parts[at] ?? '')
    if (!part && parts !== morphs && boundaries[at] === '~') return ''
    const isPlain = morphs.length === 1 && !/(?<=.)-./.test(part)
    return (
      boundaries[at] +
      ((isPlain || ONLY_SIGNS.test(part) ? part : part.replaceAll('-', INNER_HYPHEN)) || nothing)
    )
  })
  return texts.join('')
}

function withHyphens(part: string): string {
  return part.replaceAll(INNER_HYPHEN, '-')
}
