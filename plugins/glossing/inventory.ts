// Gathers the words and morphs of glossed text.
import { isGrammatical, partsOf, signsOf, UNKNOWN_GLOSS, type MorphEntry } from '../../src/sdk'
import { align, nameOf, type Analysed, type ShapeCounts } from './alignment'
import { increase, kept } from './maps'
import type { Allomorph, Entry, Inventory } from './model'
import { LONGEST_WORD, MOST_MORPHS, plainShape } from './spelling'
import { glossesIn, isBlank, type Token } from './tokens'

export const EMPTY: Inventory = { allomorphs: [], entries: [] }

interface Part {
  readonly morph: string
  readonly gloss: string
  readonly plain?: string
}

/** A gloss in small letters is an affix's if this many words have it, and few of them as their root. */
const AFFIX = { words: 4, rootShare: 0.15 }

/** Equal for the tokens of one entry. */
export function entryName({ key, morphs, glosses, morphTags, gloss, tag }: Token | Entry): string {
  return `${key}\t${morphs}\t${glosses}\t${morphTags}\t${gloss}\t${tag}`
}

/** The inventory with an entry for each word and analysis among these tokens, and their allomorphs. */
export function withTokens(
  inventory: Inventory,
  tokens: readonly Token[],
  isCorrection: boolean,
): Inventory {
  const groups = new Map<string, { token: Token; count: number }>()
  for (const token of tokens)
    if (token.glosses) kept(groups, entryName(token), () => ({ token, count: 0 })).count++
  const plainOf = remembering(plainShape)
  const words = [...groups.values()].map(({ token, count }) => ({
    token,
    count,
    key: token.key,
    parts: partsIn(token, plainOf),
  }))
  const shapes = align(words, shapeCountsOf(inventory, words))
  const isStem = stemTest(inventory, words, shapes)
  const list = new AllomorphList(inventory.allomorphs)
  const entries = words.map(({ token, count, parts }, at): Entry => {
    const { word, key, morphs, glosses, morphTags, gloss, tag } = token
    const positions = parts.map(({ morph, gloss }, part) =>
      list.positionOf({ shape: shapes[at][part], morph, gloss, isStem: isStem(parts[part]) }),
    )
    const cells = { morphs, glosses, morphTags, gloss, tag }
    return { word, key, ...cells, parts: positions, tokens: count, isCorrection }
  })
  return { allomorphs: list.allomorphs, entries: [...inventory.entries, ...entries] }
}

/** The inventory with the shapes that a lexicon lists, and with each morph's own form as a shape. */
export function withListed(inventory: Inventory, lexicon: readonly MorphEntry[]): Inventory {
  const list = new AllomorphList(inventory.allomorphs)
  const inCorpus = new Map(
    inventory.allomorphs.map((own) => [nameOf({ ...own, plain: plainShape(own.morph) }), own]),
  )
  for (const { morph, shapes, gloss, tag } of lexicon) {
    if (isBlank(gloss) || !morph) continue
    const { morph: written = morph, isStem = mayBeStem({ morph, gloss }) } =
      inCorpus.get(nameOf({ gloss, plain: plainShape(morph) })) ?? {}
    for (const shape of [morph, ...shapes].map(plainShape)) {
      const listed = { shape, morph: written, gloss, isStem, listedTag: tag }
      list.allomorphs[list.positionOf(listed)] = listed
    }
  }
  return { ...inventory, allomorphs: list.allomorphs }
}

class AllomorphList {
  readonly allomorphs: Allomorph[] = []
  private readonly positions = new Map<string, number>()

  constructor(known: readonly Allomorph[]) {
    for (const allomorph of known) this.positionOf(allomorph)
  }

  positionOf(allomorph: Allomorph): number {
    const name = `${allomorph.shape}\t${allomorph.morph}\t${allomorph.gloss}`
    return kept(this.positions, name, () => this.allomorphs.push(allomorph) - 1)
  }
}

function remembering(work: (text: string) => string): (text: string) => string {
  const done = new Map<string, string>()
  return (text) => kept(done, text, () => work(text))
}

function partsIn(token: Token, plainOf: (morph: string) => string): Part[] {
  const [morphs, glosses] = [partsOf(token.morphs), glossesIn(token.glosses)]
  const isTooLong = Math.max(token.key.length, token.morphs.length / 3) > LONGEST_WORD
  if (isTooLong || glosses.length > MOST_MORPHS) return []
  if (morphs.length === 0) return glosses.map((gloss) => ({ morph: '', gloss }))
  if (morphs.length !== glosses.length) return []
  return glosses.map((gloss, at) => ({ morph: morphs[at], gloss, plain: plainOf(morphs[at]) }))
}

/** The shapes that the inventory has for the glosses of these words. */
function shapeCountsOf(
  { allomorphs, entries }: Inventory,
  words: readonly Analysed[],
): ShapeCounts {
  const wanted = new Set(words.flatMap(({ parts }) => parts.map(({ gloss }) => gloss)))
  const uses = new Int32Array(allomorphs.length)
  for (const { parts } of entries) for (const part of parts) uses[part]++
  const counts: ShapeCounts = new Map()
  allomorphs.forEach(({ shape, morph, gloss }, at) => {
    if (!wanted.has(gloss)) return
    for (const name of new Set([nameOf({ gloss, plain: plainShape(morph) }), nameOf({ gloss })]))
      increase(
        kept(counts, name, () => new Map()),
        shape,
        Math.max(1, uses[at]),
      )
  })
  return counts
}

function mayBeStem({ morph, gloss }: Part): boolean {
  const { before, after } = signsOf(morph)
  return !before && !after && !isGrammatical(gloss)
}

/** Many corpora have no signs, and gloss some affixes with words: "also", "pl". */
function stemTest(
  inventory: Inventory,
  words: readonly { parts: readonly Part[] }[],
  shapes: readonly (readonly string[])[],
): (part: Part) => boolean {
  const [uses, roots] = [new Map<string, number>(), new Map<string, number>()]
  const possible = new Set(words.flatMap(({ parts }) => parts.filter(mayBeStem)))
  words.forEach(({ parts }, word) => {
    let root = -1
    parts.forEach((part, at) => {
      if (!possible.has(part)) return
      increase(uses, part.gloss)
      if (root < 0 || shapes[word][at].length > shapes[word][root].length) root = at
    })
    if (root >= 0) increase(roots, parts[root].gloss)
  })
  const settled = new Map(inventory.allomorphs.map((own) => [`${own.morph}\t${own.gloss}`, own]))
  return (part) => {
    const count = uses.get(part.gloss) ?? 0
    const isAffix = count >= AFFIX.words && (roots.get(part.gloss) ?? 0) < AFFIX.rootShare * count
    const isStem = possible.has(part) && (!isAffix || part.gloss === UNKNOWN_GLOSS)
    return settled.get(`${part.morph}\t${part.gloss}`)?.isStem ?? isStem
  }
}
