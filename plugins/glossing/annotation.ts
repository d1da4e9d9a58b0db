// The cells that go with a word's glosses: its morphs, their tags, and its own tag and gloss.
import { cellOfParts, MORPH_TAGS, MORPHS, partsOf, UNKNOWN_GLOSS } from '../../src/sdk'
import { ownMorph, type Candidate, type Question } from './candidates'
import type { Lexicon, Piece } from './lexicon'
import { WORD_GLOSS, WORD_TAG } from './manifest'
import { commonest, increase, kept } from '../library/maps'
import type { Allomorph, Cells, Inventory } from './model'
import { morphName } from './morphs'
import { stepsOf } from './search'
import { LONGEST_WORD, printed } from './spelling'
import { isBlank, isWhollyGlossed } from './tokens'

export const CELLS = {
  [MORPHS]: 'morphs',
  [MORPH_TAGS]: 'morphTags',
  [WORD_GLOSS]: 'gloss',
  [WORD_TAG]: 'tag',
} as const satisfies Record<string, keyof Cells>

export class Annotator {
  /** For each kind of morph or word, how often it has had each tag or gloss. */
  private readonly counts = new Map<string, Map<string, number>>()

  constructor(
    private readonly lexicon: Lexicon,
    { allomorphs, entries }: Inventory,
  ) {
    // The corpus has the last word on a tag.
    for (const own of allomorphs) if (own.listedTag) this.count(morphKind(own), own.listedTag, 0.01)
    for (const { parts, morphTags, tokens } of entries)
      if (morphTags && partsOf(morphTags).length === parts.length)
        partsOf(morphTags).forEach((tag, at) =>
          this.count(morphKind(allomorphs[parts[at]]), tag, tokens),
        )
    for (const { parts, glosses, gloss, tag, tokens } of entries) {
      if (gloss && isWhollyGlossed(glosses)) this.count(`gloss\t${glosses}`, gloss, tokens)
      if (!tag) continue
      const pieces = parts.map((part) => lexicon.pieces[part])
      for (const kind of this.wordKinds(glosses, pieces)) this.count(kind, tag, 1)
    }
  }

  /** A cell is empty where there is no basis for it. */
  cellsOf(question: Question, candidate: Candidate): Cells {
    const { entry, glosses, pieces } = candidate
    const known = (cell = ''): string => (isBlank(cell) ? '' : cell)
    const [tag = ''] = this.wordKinds(glosses, pieces).flatMap((kind) => this.usual(kind) || [])
    return {
      glosses,
      morphs: question.morphs || entry?.morphs || this.morphsOf(question, candidate),
      morphTags:
        entry?.morphTags || cellOfParts(pieces.map(({ allomorph }) => this.tagOf(allomorph))),
      gloss: known(entry?.gloss) || this.usual(`gloss\t${glosses}`),
      tag: known(entry?.tag) || tag,
    }
  }

  tagOf(allomorph: Allomorph): string {
    return allomorph.gloss === UNKNOWN_GLOSS ? '' : this.usual(morphKind(allomorph))
  }

  private morphsOf(question: Question, { path, pieces, glosses }: Candidate): string {
    const written = ({ allomorph }: Piece): string => allomorph.morph || printed(allomorph.shape)
    if (path)
      return cellOfParts(
        stepsOf(path).map((step) =>
          step.piece === this.lexicon.unknown ? ownMorph(question, step) : written(step.piece),
        ),
      )
    if (glosses.includes(' ')) return cellOfParts(pieces.map(written))
    return question.word.length > LONGEST_WORD ? '' : cellOfParts([question.word])
  }

  /** What a word's part of speech may follow from, the surest first. */
  private wordKinds(glosses: string, pieces: readonly Piece[]): string[] {
    const stem = pieces.find(({ allomorph }) => allomorph.isStem)?.allomorph
    const affixes = pieces.map(({ allomorph }) => (allomorph.isStem ? '' : allomorph.gloss))
    const stemTag = stem && this.tagOf(stem)
    const kinds = isWhollyGlossed(glosses) ? [`word\t${glosses}`] : []
    if (stemTag) kinds.push(`pattern\t${stemTag}\t${affixes.join(' ')}`)
    if (stem && stem.gloss !== UNKNOWN_GLOSS) kinds.push(`stem\t${stem.morph}\t${stem.gloss}`)
    if (stemTag) kinds.push(`stem tag\t${stemTag}`)
    if (affixes.some(Boolean)) kinds.push(`affixes\t${affixes.join(' ')}`)
    return kinds
  }

  private count(kind: string, value: string, by: number): void {
    if (isBlank(value)) return
    const counts = kept(this.counts, kind, () => new Map<string, number>())
    increase(counts, value, by)
  }

  private usual(kind: string): string {
    return commonest(this.counts.get(kind)) ?? ''
  }
}

function morphKind(allomorph: Allomorph): string {
  return `morph\t${morphName(allomorph)}`
}
