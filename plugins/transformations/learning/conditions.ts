import { enlarged } from '../../library/enlarged'
import { OUTSIDE } from '../rules/layer'
import type { Cue } from '../rules/text'
import { LEAST_WIDTH } from './packed-table'

/** What a rule tests. If it changes only one tag, the token's own tag is the first cue. */
export type Template = readonly Cue[]

const WORD_BITS = 31
/** The one bit that no field has. It is set in every word of a key, which is thus never 0. */
const PRESENT = 1 << WORD_BITS

/** Where a code lies in a key. It is kept plus one, since `OUTSIDE` is −1. */
interface Field {
  readonly word: number
  readonly shift: number
  readonly mask: number
}

/**
 * How a template's rules are packed into keys of a few integers: a value for each cue, and last the
 * new tag, which is blank in the key of a condition. Keys sort as those values do.
 */
export class Packing {
  readonly width: number
  readonly fields: readonly Field[]
  private readonly tag: Field

  constructor(
    readonly template: Template,
    tagCount: number,
  ) {
    let [word, shift] = [0, WORD_BITS]
    const fieldFor = (codes: number): Field => {
      const bits = 32 - Math.clz32(codes)
      if (bits > shift) [word, shift] = [word + 1, WORD_BITS]
      shift -= bits
      return { word, shift, mask: 2 ** bits - 1 }
    }
    this.fields = template.map(({ layer }) => fieldFor(layer.values.length))
    this.tag = fieldFor(tagCount)
    this.width = Math.max(LEAST_WIDTH, word + 1)
  }

  /** The code of each cue, in the key that starts at `start`. */
  codesOf(keys: Int32Array, start: number): number[] {
    return this.fields.map((field) => codeAt(field, keys, start))
  }

  tagOf(keys: Int32Array, start: number): number {
    return codeAt(this.tag, keys, start)
  }

  /** Makes a condition's key a rule's, or with the same tag again a condition's. */
  toggleTag(keys: Int32Array, start: number, tag: number): void {
    keys[start + this.tag.word] ^= (tag + 1) << this.tag.shift
  }
}

function codeAt({ word, shift, mask }: Field, keys: Int32Array, start: number): number {
  return ((keys[start + word] >> shift) & mask) - 1
}

/** Keys, each with the place where it holds. */
class Batch {
  size = 0
  keys: Int32Array = new Int32Array(0)
  places: Int32Array = new Int32Array(0)

  reserve(size: number, width: number): void {
    if (this.places.length < size) this.places = enlarged(this.places, 2 * size)
    if (this.keys.length < size * width) this.keys = enlarged(this.keys, 2 * size * width)
  }
}

/** Finds the conditions that hold at many places, a cue at a time, which keeps each loop simple. */
export class Conditions {
  private batch = new Batch()
  private spare = new Batch()

  /** @param edges Whether a condition may ask for a place outside the sentence. */
  constructor(private readonly edges: boolean) {}

  /** They last until the next call. */
  at(places: Int32Array, { template, fields, width }: Packing): Readonly<Batch> {
    this.begin(places, width)
    for (let at = 0; at < template.length; at++) {
      const { layer, first, last } = template[at]
      const isSingle = !layer.starts && first === last && (this.edges || first === 0)
      if (isSingle) this.fillIn(template[at], fields[at], width)
      else if (!layer.starts && width === LEAST_WIDTH) this.scan(template[at], fields[at])
      else this.branch(template[at], fields[at], width)
    }
    return this.batch
  }

  private begin(places: Int32Array, width: number): void {
    const { batch } = this
    batch.reserve(places.length, width)
    batch.size = places.length
    batch.places.set(places)
    batch.keys.fill(PRESENT, 0, places.length * width)
  }

  private fillIn({ layer: { codes }, first }: Cue, { word, shift }: Field, width: number): void {
    const { keys, places, size } = this.batch
    for (let at = 0, to = word; at < size; at++, to = (to + width) | 0)
      keys[to] |= (codes[(places[at] + first) | 0] + 1) << shift
  }

  /** As `branch`, for a stretch of places and keys of two words. It needs no branch of its own. */
  private scan({ layer: { codes }, first, last }: Cue, { word, shift }: Field): void {
    const { batch, spare } = this
    spare.reserve(batch.size * (last - first + 1), LEAST_WIDTH)
    const { keys: oldKeys, places: oldPlaces, size: oldSize } = batch
    const { keys, places } = spare
    const barred = this.edges ? OUTSIDE - 1 : OUTSIDE
    let size = 0
    for (let offset = first; offset <= last; offset++) {
      for (let from = 0; from < oldSize; from++) {
        const place = oldPlaces[from]
        const at = (place + offset) | 0
        const code = codes[at]
        let isNew = +(code !== barred)
        for (let earlier = (place + first) | 0; earlier < at; earlier++)
          isNew &= +(codes[earlier] !== code)
        keys[size << 1] = oldKeys[from << 1]
        keys[(size << 1) | 1] = oldKeys[(from << 1) | 1]
        keys[(size << 1) | word] |= (code + 1) << shift
        places[size] = place
        size = (size + isNew) | 0
      }
    }
    this.replaceBatch(size)
  }

  private replaceBatch(size: number): void {
    this.spare.size = size
    ;[this.batch, this.spare] = [this.spare, this.batch]
  }

  /** Makes a copy of each key for each distinct value that the cue has there. */
  private branch({ layer, first, last }: Cue, { word, shift }: Field, width: number): void {
    const { batch, spare, edges } = this
    const { codes, starts } = layer
    let size = 0
    for (let from = 0; from < batch.size; from++) {
      const place = batch.places[from]
      const start = starts ? starts[place] : place + first
      const end = starts ? starts[place + 1] : place + last + 1
      spare.reserve(size + end - start, width)
      const { keys, places } = spare
      for (let at = start; at < end; at++) {
        let earliest = start
        while (codes[earliest] !== codes[at]) earliest++
        if (earliest < at || (codes[at] === OUTSIDE && !edges)) continue
        for (let part = 0; part < width; part++)
          keys[size * width + part] = batch.keys[from * width + part]
        keys[size * width + word] |= (codes[at] + 1) << shift
        places[size++] = place
      }
    }
    this.replaceBatch(size)
  }
}
