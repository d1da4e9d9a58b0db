// Morphs and glosses that are joined into words, as the Leipzig rules print them: `kun-y=la`.

const ONLY_SIGNS = /^[-=~]+$/

/**
 * A plain hyphen is dropped, and any other sign stays before the next morph.
 * @example joinedMorphs('kun-y=la') // ['kun', 'y', '=la']
 */
export function joinedMorphs(word: string): string[] {
  return ONLY_SIGNS.test(word) ? [word] : word.split(/(?<=.)(?:-(?=.)|(?=[=~].))/)
}

/**
 * A gloss for each morph, if they can be paired. A reduplicant may have none of its own.
 * @param morphs Empty, if they are not known.
 * @example joinedGlosses('eat-CVB', ['iš', '~uti', 'n']) // ['eat', '', 'CVB']
 */
export function joinedGlosses(word: string, morphs: readonly string[]): string[] | undefined {
  if (morphs.length === 1 || ONLY_SIGNS.test(word)) return morphs.length > 1 ? undefined : [word]
  const glosses = word.split(/(?<=.)[-=~](?=.)/)
  if (morphs.length === 0 || glosses.length === morphs.length) return glosses
  const isGlossed = morphs.map((morph, at) => at === 0 || !morph.startsWith('~'))
  if (isGlossed.filter(Boolean).length !== glosses.length) return
  let next = 0
  return isGlossed.map((has) => (has ? glosses[next++] : ''))
}
