// An inventory counted up: the analyses of each word, and which morphs follow which.
import { signsOf, UNKNOWN_GLOSS } from '../../src/sdk'
import { keyOfText, mix } from '../library/keys'
import { append, commonest, increase, kept } from './maps'
import type { Allomorph, Entry, Inventory } from './model'
import { hasLetter, plainShape } from './spelling'
import { isWhollyGlossed, keyOfMorphs } from './tokens'

/** Something that stands in words, and what follows it. Each word counts once, however frequent. */
class Tally<Next> {
  words = 0
  next?: Map<Next, number>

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
  /** Its words, or a fraction for a shape that none has. */
  weight = 0

  constructor(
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
  readonly hash: number
  readonly glossHash: number
  readonly side: 'prefix' | 'suffix' | ''
}

/** The pieces whose shapes begin with some letters. */
export interface Branch {
  pieces?: Piece[]
  next?: Map<number, Branch>
}

/** The weights of a shape that only a lexicon has, and of a morph's own form where no word has it. */
const [LISTED, UNCHANGED] = [0.5, 0.3]
/** How far pieces, meanings and slots lean on what is more general. */
const LEANING = { piece: 4, meaning: 3, slot: 0.5 }
/** What is left of the chance of a suffix that starts a word, or of a prefix that ends one. */
const MISPLACED = 1e-4
export const STEM_HASH = 2

const forms = new WeakMap<Allomorph, Form>()

function formOf(allomorph: Allomorph): Form {
  let form = forms.get(allomorph)
  if (form) return form
  const { shape, morph, gloss } = allomorph
  const { before, after } = signsOf(morph)
  const glossHash = keyOfText(gloss)
  const side = Boolean(before) === Boolean(after) ? '' : before ? 'suffix' : 'prefix'
  form = { plain: plainShape(morph), hash: mix(glossHash, keyOfText(shape)), glossHash, side }
  forms.set(allomorph, form)
  return form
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
  readonly shapes: Branch = {}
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
  private totals = { morphs: 0, stems: 0, letters: 0, rareStems: 0 }

  /** @param tokens For each entry, if they are not all to count. */
  constructor({ allomorphs, entries }: Inventory, tokens?: Int32Array) {
    this.edge = this.pieceFor({ shape: '', morph: '', gloss: '', isStem: false })
    this.unknown = this.pieceFor({ shape: '', morph: '', gloss: UNKNOWN_GLOSS, isStem: true })
    this.pieces = allomorphs.map((allomorph) => this.pieceFor(allomorph))
    entries.forEach((entry, at) => this.count(entry, tokens?.[at] ?? entry.tokens))
    this.addShapes()
  }

  /** The chance that one piece comes straight after another. */
  chanceAfter(before: Piece, piece: Piece): number {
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
    return new Piece(allomorph, form, meaning)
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
    for (const piece of this.pieces) {
      const { allomorph, form } = piece
      if (piece.words === 0 || piece.weight === 0 || !form.plain) continue
      const isThere = this.branchAt(form.plain).pieces?.some((own) => own.meaning === piece.meaning)
      if (!isThere) this.addShape(this.pieceFor({ ...allomorph, shape: form.plain }), UNCHANGED)
    }
    for (const { words } of this.meanings[1].values()) if (words === 1) this.totals.rareStems++
  }

  private addShape(piece: Piece, weight: number): void {
    if (weight === 0) return
    const { shape, isStem } = piece.allomorph
    piece.weight = weight
    piece.meaning.weight += weight
    if (isStem) {
      this.totals.stems += weight
      this.totals.letters += shape.length
      for (let at = 0; at < shape.length; at++) increase(this.letters, shape.charCodeAt(at))
    }
    const branch = this.branchAt(shape)
    branch.pieces ??= []
    branch.pieces.push(piece)
  }

  private branchAt(shape: string): Branch {
    let branch = this.shapes
    for (let at = 0; at < shape.length; at++)
      branch = kept((branch.next ??= new Map()), shape.charCodeAt(at), () => ({}))
    return branch
  }
}
