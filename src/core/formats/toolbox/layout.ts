// Sets out the lines of a bundle, so that each item stands under what it belongs to.
import { signsOf } from '../../../sdk'
import { widthOf, type Ruler } from './alignment'
import { isMorphAt, NO_ANALYSIS, type Under } from './bundle'

export interface Tier {
  readonly marker: string
  readonly under: Under
  /** Whether it has one text for each word, rather than for each morph. */
  readonly isWhole: boolean
}

/**
 * The text of each line, after its marker and a space.
 * @param ruler Without one, single spaces part the items.
 */
export function laidOut(tiers: readonly Tier[], ruler?: Ruler): string[] {
  if (!ruler) return tiers.map(({ under }) => under.flat().filter(Boolean).join(' '))
  const lines = tiers.map(() => '')
  const ends = tiers.map(({ marker }) => (ruler.countsMarker ? marker.length : 0))
  const put = (tier: number, text: string | undefined, column: number): number => {
    if (!text) return column
    lines[tier] += ' '.repeat(column - ends[tier]) + text
    ends[tier] = column + widthOf(text, ruler.unit)
    return ends[tier] + 1
  }
  let start = Math.max(...ends)
  tiers[0].under.forEach((_, word) => {
    const texts = tiers.map(({ under }) => under[word])
    const slots = Math.max(...texts.map((own) => own.length))
    let [column, end] = [start, start]
    for (let slot = 0; slot < slots; slot++) {
      const nexts = texts.map((own, tier) => put(tier, own[slot], column))
      column = Math.max(column, ...nexts.filter((_, tier) => !tiers[tier].isWhole))
      end = Math.max(end, ...nexts)
    }
    start = end
  })
  return lines
}

/**
 * A word's morphs as Toolbox writes them, with a lone hyphen between two that have no sign.
 * @example spacedMorphs(['sun', 'flower', '-s']) // ['sun', '-', 'flower', '-s']
 */
export function spacedMorphs(morphs: readonly string[]): string[] {
  return morphs.flatMap((morph, at) => {
    const isBare = at > 0 && !signsOf(morph).before && !signsOf(morphs[at - 1]).after
    return [...(isBare ? ['-'] : []), unbroken(morph) || NO_ANALYSIS]
  })
}

/**
 * The glosses or tags that go under those, each with its morph's signs.
 * @example spacedUnder(['sun', '-', 'flower', '-s'], ['n', 'n', 'sfx']) // ['n', '-', 'n', '-sfx']
 */
export function spacedUnder(slots: readonly string[], parts: readonly string[]): string[] {
  let next = 0
  return slots.map((slot, at) => {
    if (!isMorphAt(slots, at)) return slot
    const { before, after } = signsOf(slot)
    return before + (parts[next++] || NO_ANALYSIS) + after
  })
}

/** The morphs of a word, or an empty string for each part of its glosses or tags. */
export function morphsAmong([morphs, ...others]: readonly (readonly string[])[]): string[] {
  const count = Math.max(1, morphs.length, ...others.map(({ length }) => length))
  return Array.from({ length: count }, (_, at) => morphs[at] ?? '')
}

/** A space would end the item, unless the columns hold it together. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0')
}
