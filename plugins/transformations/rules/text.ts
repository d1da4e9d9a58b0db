import type { Corpus } from '../../../src/sdk'
import { remembered } from '../remembered'
import { OUTSIDE, type Layer } from './layer'

/** How many tokens to either side a rule can see. */
export const REACH = 3

/** What a condition looks at: a layer, from `first` to `last` places after the token. */
export interface Cue {
  readonly subject: string
  readonly layer: Layer
  readonly first: number
  readonly last: number
}

/** The tags to which tokens must keep. */
export class Limits {
  /** A row for the places that may have any tag and one for each set, with a 1 for each tag. */
  readonly table: Uint8Array

  /** @param layer Each place's entry in `sets`, or `OUTSIDE` if it may have any tag. */
  constructor(
    readonly layer: Layer,
    readonly sets: readonly (readonly number[])[],
    private readonly tags: number,
  ) {
    this.table = new Uint8Array((sets.length + 1) * tags).fill(1, 0, tags)
    sets.forEach((set, code) => set.forEach((tag) => (this.table[(code + 1) * tags + tag] = 1)))
  }

  /** Where a place's row starts in the table. */
  rowOf(place: number): number {
    return (this.layer.codes[place] + 1) * this.tags
  }

  permit(place: number, tag: number): boolean {
    const row = this.rowOf(place)
    return row === 0 || this.table[row + tag] === 1
  }

  /** Whether the place can have no tag but this one. */
  pin(place: number, tag: number): boolean {
    const set = this.layer.codes[place]
    return set !== OUTSIDE && this.sets[set].length === 1 && this.sets[set][0] === tag
  }
}

/** Tokens as rules see them. Applying a rule changes `tags`, and nothing else. */
export interface Text {
  /** The row of the corpus at each place, or `OUTSIDE`. */
  readonly rows: Int32Array
  readonly tags: Layer
  readonly limits?: Limits
  /** All that rules can ask about. */
  readonly kinds: readonly CueSource[]
  cue(subject: string): Cue
}

/** A cue whose layer is made when it is first needed. */
export interface CueSource extends Omit<Cue, 'layer'> {
  /** Its name in the settings. */
  readonly id: string
  readonly layer: () => Layer
  /** Values to offer to someone who writes a rule. */
  readonly offered?: readonly string[]
}

export function textOf(tokens: Omit<Text, 'kinds' | 'cue'>, kinds: readonly CueSource[]): Text {
  const cues = new Map<string, Cue>()
  const cue = (subject: string): Cue => {
    const kind = kinds.find((one) => one.subject === subject)
    if (!kind) throw new Error(`a rule asks about "${subject}", which these rules cannot see.`)
    return { subject, layer: kind.layer(), first: kind.first, last: kind.last }
  }
  return { ...tokens, kinds, cue: (subject) => remembered(cues, subject, cue) }
}

/** The rows of a corpus, with enough places around each sentence that no rule sees the next. */
export function spacedRows({ rows, sentenceStarts }: Corpus): Int32Array {
  const spaced = new Int32Array(rows + REACH * sentenceStarts.length).fill(OUTSIDE)
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    for (let row = sentenceStarts[sentence - 1]; row < sentenceStarts[sentence]; row++) {
      spaced[row + REACH * sentence] = row
    }
  }
  return spaced
}

/** Turns a code for each row into a code for each place. */
export function atPlaces(rows: Int32Array, codes: Int32Array): Int32Array {
  const placed = new Int32Array(rows.length)
  for (let place = 0; place < rows.length; place++) {
    placed[place] = rows[place] === OUTSIDE ? OUTSIDE : codes[rows[place]]
  }
  return placed
}
