// An inventory counted up: the analyses of each word, and which morphs follow which.
import { cellOfParts, signsOf, UNKNOWN_GLOSS } from '../../src/sdk'
import { keyOfText, mix } from '../library/keys'
import { startsWithCapital } from '../library/tagging/spelling'
import { append, commonest, increase, kept } from '../library/maps'
import type { Allomorph, Entry, Inventory } from './model'
import { hasLetter, plainShape } from './spelling'
import { isWhollyGlossed, keyOfMorphs } from './tokens'

/** Something that stands in words, and what follows it. Each word counts once, however frequent. */
class Tally<Next> {
  words = 0
  next: Map<Next, number> | undefined = undefined

  add(next: Next): void {
    this.words++
    increase((this.next ??= new Map()), next)
  }

  timesBefore(next: Next): number {
    return this.next?.get(next) ?? 0
  }

  /** The chance of what comes next, leaning on `fallback` by Witten and Bell's rule. */
  chanceOf(next: Next, fallback: number, leaning: number): number {
    if (!this.next) return fallback
    const weight = leaning * this.next.size
    return (this.timesBefore(next) + weight * fallback) / (this.words + weight)
  }
}

/** A place in the order of a word's morphs. All stems share one, and each affix's gloss has its own. */
export class Slot extends Tally<Slot> {
  silent: readonly Piece[] | undefined = undefined

  constructor(readonly hash: number) {
    super()
  }
}

/** A gloss, whatever morph has it. */
export class Meaning extends Tally<Meaning> {
  /** The summed `weight` of its pieces. */
  weight = 0
  private usual?: number

  constructor(
    readonly hash: number,
    readonly slot: Slot,
  ) {
    super()
  }

  /** The hash of the slot that most often follows. It stands for a stem's class. */
  get usualNext(): number {
    return (this.usual ??= commonest(this.next)?.slot.hash ?? 0)
  }
}

/** An allomorph, as the search joins it to others. */
export class Piece extends Tally<Piece> {
  /** Its words, or a fraction for a shape that none has. With 0 it is not tried. */
  weight = 0

  constructor(
    readonly id: number,
    readonly allomorph: Allomorph,
    readonly form: Form,
    readonly meaning: Meaning,
  ) {
    super()
  }
}

/** What follows from an allomorph's spelling. It is worked out once for all the folds. */
interface Form {
  readonly plain: string
  /** Its gloss as a cell has it. */
  readonly cell: string
  readonly hash: number
  readonly glossHash: number
  readonly isName: boolean
  /** Of its morph and gloss, and 30 bits long. */
  readonly morphHash: number
  readonly side: 'prefix' | 'suffix' | ''
}

/** The shapes that begin with some letters. */
export interface Branch {
  /** The positions of the allomorphs that have just those letters. */
  readonly ends: number[]
  next: Map<number, Branch> | undefined
}

/** The weight of a shape that only a lexicon has, and the most for one that only follows from its morph. */
const [LISTED, LIKELY] = [0.5, 0.5]
/** How far pieces, meanings and slots lean on what is more general. */
const LEANING = { piece: 4, meaning: 3, slot: 0.5 }
/** What is left of the chance of a suffix that starts a word, or of a prefix that ends one. */
const MISPLACED = 1e-4
export const STEM_HASH = 2

/** How many pairs of pieces have their scores kept at a time. */
const CACHED = 1 << 15

const forms = new WeakMap<Allomorph, Form>()
const tries = new WeakMap<readonly Allomorph[], Branch>()

function trieOf(allomorphs: readonly Allomorph[]): Branch {
  const twig = (): Branch => ({ ends: [], next: undefined })
  const root = twig()
  allomorphs.forEach(({ shape }, position) => {
    let branch = root
    for (let at = 0; at < shape.length; at++)
      branch = kept((branch.next ??= new Map()), shape.charCodeAt(at), twig)
    branch.ends.push(position)
  })
  return root
}

export function formOf(allomorph: Allomorph): Form {
  return kept(forms, allomorph, () => newForm(allomorph))
}

function newForm(allomorph: Allomorph): Form {
  const { shape, morph, gloss } = allomorph
  const { before, after } = signsOf(morph)
  const glossHash = keyOfText(gloss)
  const side = Boolean(before) === Boolean(after) ? '' : before ? 'suffix' : 'prefix'
  return {
    isName: allomorph.isStem && startsWithCapital(gloss),
    morphHash: mix(glossHash, keyOfText(morph)) >> 2,
    plain: plainShape(morph),
    cell: cellOfParts([gloss]),
    hash: mix(glossHash, keyOfText(shape)),
    glossHash,
    side,
  }
}

/** An entry, with its tokens in the text that is counted. */
export interface Remembered {
  readonly entry: Entry
  readonly tokens: number
}

export class Lexicon {
  /** For each of the inventory's allomorphs. */
  readonly pieces: readonly Piece[]
  readonly byWord = new Map<string, Remembered[]>()
  readonly shapes: Branch
  /** The start and the end of a word. */
  readonly edge: Piece
  /** Any stem that is not known. */
  readonly unknown: Piece
  /** How many words are their own gloss, among those with letters and those without. */
  readonly copies = { names: 0, signs: 0 }
  private readonly stems = new Slot(STEM_HASH)
  private readonly remembered: Remembered[] = []
  private readonly meanings = [new Map<string, Meaning>(), new Map<string, Meaning>()]
  private readonly letters = new Map<number, number>()
  private morphIndex?: { words: Map<string, Remembered[]>; pieces: Map<string, Piece[]> }
  private readonly pairs = new Float64Array(CACHED)
  private readonly scores = new Float64Array(CACHED)
  private made = 0
  private totals = { morphs: 0, stems: 0, letters: 0, rareStems: 0 }

  /** @param tokens For each entry, if they are not all to count. */
  constructor({ allomorphs, entries }: Inventory, tokens?: Int32Array) {
    this.edge = this.pieceFor({ shape: '', morph: '', gloss: '', isStem: false })
    this.unknown = this.pieceFor({ shape: '', morph: '', gloss: UNKNOWN_GLOSS, isStem: true })
    this.pieces = allomorphs.map((allomorph) => this.pieceFor(allomorph))
    entries.forEach((entry, at) => this.count(entry, tokens?.[at] ?? entry.tokens))
    this.addShapes()
    this.shapes = kept(tries, allomorphs, () => trieOf(allomorphs))
  }

  /** The logarithm of the chance that one piece comes straight after another. */
  scoreAfter(before: Piece, piece: Piece): number {
    const pair = before.id * this.made + piece.id
    const slot = (before.id * 181 + piece.id) & (CACHED - 1)
    if (this.pairs[slot] !== pair + 1) {
      this.pairs[slot] = pair + 1
      this.scores[slot] = Math.log(this.chanceAfter(before, piece))
    }
    return this.scores[slot]
  }

  private chanceAfter(before: Piece, piece: Piece): number {
    const { meaning } = piece
    const { slot } = meaning
    const { morphs, stems, rareStems } = this.totals
    const ofSlot = before.meaning.slot.chanceOf(
      slot,
      (slot.words + 0.5) / (morphs + 1),
      LEANING.slot,
    )
    const stemWeight = piece === this.unknown ? rareStems + 1 : meaning.weight
    const inSlot = slot === this.stems ? stemWeight / (stems + rareStems + 1) : 1
    const ofMeaning = before.meaning.chanceOf(meaning, ofSlot * inSlot, LEANING.meaning)
    const inMeaning = piece.weight > 0 ? piece.weight / meaning.weight : 1
    const chance = before.chanceOf(piece, ofMeaning * inMeaning, LEANING.piece)
    const isMisplaced =
      (before === this.edge && piece.form.side === 'suffix') ||
      (piece === this.edge && before.form.side === 'prefix')
    return isMisplaced ? chance * MISPLACED : chance
  }

  /** The affixes without letters that have followed a piece's slot. */
  silentAfter({ meaning: { slot } }: Piece): readonly Piece[] {
    return (slot.silent ??= this.shapes.ends
      .map((position) => this.pieces[position])
      .filter(({ weight, allomorph }) => weight > 0 && !allomorph.isStem)
      .filter(({ meaning }) => slot.timesBefore(meaning.slot) > 0))
  }

  /** The logarithm of the chance that an unknown stem goes on with this letter. */
  letterScore(code: number): number {
    const { letters, stems } = this.totals
    return Math.log(((this.letters.get(code) ?? 0) + 1) / (letters + stems / 4 + 30))
  }

  /** The words that were cut into these morphs. */
  wordsWith(morphs: string): readonly Remembered[] {
    return this.byMorphs().words.get(keyOfMorphs(morphs)) ?? []
  }

  piecesOf(morph: string): readonly Piece[] {
    return this.byMorphs().pieces.get(plainShape(morph)) ?? []
  }

  private byMorphs(): NonNullable<Lexicon['morphIndex']> {
    if (this.morphIndex) return this.morphIndex
    const [words, pieces] = [new Map<string, Remembered[]>(), new Map<string, Piece[]>()]
    for (const own of this.remembered) append(words, keyOfMorphs(own.entry.morphs), own)
    for (const piece of this.pieces) {
      const { morph, shape } = piece.allomorph
      if (piece.weight > 0) append(pieces, morph ? piece.form.plain : shape, piece)
    }
    return (this.morphIndex = { words, pieces })
  }

  private pieceFor(allomorph: Allomorph): Piece {
    const { gloss, isStem } = allomorph
    const form = formOf(allomorph)
    const meaning = kept(
      this.meanings[Number(isStem)],
      gloss,
      () => new Meaning(form.glossHash, isStem ? this.stems : new Slot(form.glossHash)),
    )
    return new Piece(this.made++, allomorph, form, meaning)
  }

  private count(entry: Entry, tokens: number): void {
    if (tokens === 0) return
    if (isWhollyGlossed(entry.glosses)) {
      const remembered = { entry, tokens }
      this.remembered.push(remembered)
      append(this.byWord, entry.key, remembered)
      if (entry.glosses === entry.word) this.copies[hasLetter(entry.word) ? 'names' : 'signs']++
    }
    if (entry.parts.length === 0) return
    let before = this.edge
    for (let at = 0; at <= entry.parts.length; at++) {
      const piece = at < entry.parts.length ? this.pieces[entry.parts[at]] : this.edge
      before.add(piece)
      before.meaning.add(piece.meaning)
      before.meaning.slot.add(piece.meaning.slot)
      this.totals.morphs++
      before = piece
    }
  }

  private addShapes(): void {
    for (const piece of this.pieces) {
      const { gloss, listedTag } = piece.allomorph
      if (gloss !== UNKNOWN_GLOSS)
        this.addShape(piece, piece.words || (listedTag === undefined ? 0 : LISTED))
    }
    const attested = new Set<number>()
    for (const { weight, form } of this.pieces) if (weight > 0) attested.add(form.morphHash)
    for (const piece of this.pieces) {
      const { analogy } = piece.allomorph
      if (piece.weight === 0 && analogy && attested.has(piece.form.morphHash))
        this.addShape(piece, LIKELY * analogy)
    }
    for (const { words } of this.meanings[1].values()) if (words === 1) this.totals.rareStems++
  }

  private addShape(piece: Piece, weight: number): void {
    if (weight === 0) return
    const { shape, isStem } = piece.allomorph
    piece.weight = weight
    piece.meaning.weight += weight
    if (isStem) this.totals.stems += weight
    if (isStem && piece.words > 0) {
      this.totals.letters += shape.length
      for (let at = 0; at < shape.length; at++) increase(this.letters, shape.charCodeAt(at))
    }
  }
}
