// Gathers the words and morphs of glossed text.
import { isGrammatical, partsOf, signsOf, UNKNOWN_GLOSS, type MorphEntry } from '../../src/sdk'
import { align, nameOf, type Analysed, type ShapeCounts } from './alignment'
import { shapeGuesser } from './changes'
import { formOf } from './lexicon'
import { increase, kept } from '../library/maps'
import type { Allomorph, Entry, Inventory } from './model'
import { morphName } from './morphs'
import { LONGEST_WORD, MOST_MORPHS, plainShape, withoutHyphen } from './spelling'
import { glossesIn, isBlank, type Sentence, type Token } from './tokens'

export const EMPTY: Inventory = { allomorphs: [], entries: [], sentences: [] }

interface Part {
  readonly morph: string
  readonly gloss: string
  readonly plain?: string
}

/** A gloss in small letters is an affix's if this many words have it, and few of them as their root. */
const AFFIX = { words: 4, rootShare: 0.15 }

/** Equal for the tokens of one entry. */
function entryName({ key, morphs, glosses, morphTags, gloss, tag }: Token): string {
  return `${key}\t${morphs}\t${glosses}\t${morphTags}\t${gloss}\t${tag}`
}

/** The inventory with an entry for each word and analysis in these sentences, and their allomorphs. */
export function withSentences(
  inventory: Inventory,
  sentences: readonly Sentence[],
  isCorrection: boolean,
): Inventory {
  const groups = new Map<string, { token: Token; count: number; at: number }>()
  const positions = sentences.map(({ tokens }) =>
    tokens
      .filter(({ glosses }) => glosses)
      .map((token) => {
        const group = kept(groups, entryName(token), () => ({ token, count: 0, at: groups.size }))
        group.count++
        return group.at
      }),
  )
  const plainOf = remembering(plainShape)
  const words = [...groups.values()].map(({ token, count }) => ({
    token,
    count,
    key: token.key,
    parts: partsIn(token, plainOf),
  }))
  const shapes = align(words, shapeCountsOf(inventory, words))
  const isStem = stemTest(inventory, words, shapes)
  const list = new AllomorphList(
    inventory.allomorphs,
    words.flatMap(({ parts }) => parts),
  )
  const entries = words.map(({ token, count, parts }, at): Entry => {
    const { word, key, morphs, glosses, morphTags, gloss, tag } = token
    const positions = parts.map(({ morph, gloss }, part) =>
      list.positionOf({
        shape: withoutHyphen(shapes[at][part]),
        morph,
        gloss,
        isStem: isStem(parts[part]),
      }),
    )
    const cells = { morphs, glosses, morphTags, gloss, tag }
    return { word, key, ...cells, parts: positions, tokens: count, isCorrection }
  })
  return {
    allomorphs: list.allomorphs,
    entries: [...inventory.entries, ...entries],
    sentences: isCorrection ? inventory.sentences : positions,
  }
}

/** The inventory with the shapes that a lexicon lists. */
export function withListed(inventory: Inventory, lexicon: readonly MorphEntry[]): Inventory {
  if (lexicon.length === 0) return inventory
  const list = new AllomorphList(inventory.allomorphs, lexicon)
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

/**
 * The inventory with the shapes that its morphs are likely to have as well: their own forms, and
 * for stems those that like stems have.
 * @param from The first of the allomorphs that are new.
 */
export function withLikelyShapes(inventory: Inventory, from = 0): Inventory {
  const isAttested = ({ morph, gloss, isGuess }: Allomorph): boolean =>
    morph !== '' && gloss !== UNKNOWN_GLOSS && !isGuess
  const added = inventory.allomorphs.slice(from).filter(isAttested)
  if (added.length === 0) return inventory
  const stems = inventory.allomorphs.filter((own) => own.isStem && isAttested(own))
  const guess = shapeGuesser(stems.map((own) => [formOf(own).plain, own.shape]))
  const list = new AllomorphList(inventory.allomorphs, added)
  for (const allomorph of added) {
    const { morph, gloss, isStem } = allomorph
    const { plain } = formOf(allomorph)
    if (!plain) continue
    for (const [shape, analogy] of [[plain, 1] as const, ...(isStem ? guess(plain) : [])]) {
      const at = list.positionOf({ shape, morph, gloss, isStem, isGuess: true })
      if (at >= from && !list.allomorphs[at].analogy)
        list.allomorphs[at] = { ...list.allomorphs[at], analogy }
    }
  }
  return { ...inventory, allomorphs: list.allomorphs }
}

class AllomorphList {
  readonly allomorphs: Allomorph[]
  private readonly positions = new Map<string, number>()

  /** @param wanted Whatever has the glosses that will be looked up. */
  constructor(known: readonly Allomorph[], wanted: readonly { gloss: string }[]) {
    const glosses = new Set(wanted.map(({ gloss }) => gloss))
    this.allomorphs = [...known]
    known.forEach((own, at) => glosses.has(own.gloss) && this.positions.set(allomorphName(own), at))
  }

  positionOf(allomorph: Allomorph): number {
    return kept(this.positions, allomorphName(allomorph), () => this.allomorphs.push(allomorph) - 1)
  }
}

function allomorphName(allomorph: Allomorph): string {
  return `${allomorph.shape}\t${morphName(allomorph)}`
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
  allomorphs.forEach(({ shape, morph, gloss, isGuess }, at) => {
    if (!wanted.has(gloss) || (isGuess && uses[at] === 0)) return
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
  const settled = new Map<string, Allomorph>()
  for (const own of inventory.allomorphs)
    if (uses.has(own.gloss))
      settled.set(morphName(own), own).set(morphName({ ...own, morph: '' }), own)
  return (part) => {
    const count = uses.get(part.gloss) ?? 0
    const isAffix = count >= AFFIX.words && (roots.get(part.gloss) ?? 0) < AFFIX.rootShare * count
    const isStem = possible.has(part) && (!isAffix || part.gloss === UNKNOWN_GLOSS)
    return settled.get(morphName(part))?.isStem ?? isStem
  }
}
