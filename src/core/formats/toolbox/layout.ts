// Sets out the lines of a bundle, so that each item stands under what it belongs to.
import { signsOf } from '../../../sdk'
import { widthOf, type Ruler } from './alignment'
import { NO_ANALYSIS, type Under } from './bundle'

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
 * What Toolbox would write under a word's morphs: each part with its morph's signs, and a lone hyphen
 * between two morphs that have none.
 * @param parts The morphs themselves, or their glosses or tags.
 * @example spacedTexts(['sun', 'flower', 'PL'], ['sun', 'flower', '-s']) // ['sun', '-', 'flower', '-PL']
 */
export function spacedTexts(parts: readonly string[], morphs: readonly string[]): string[] {
  return morphs.flatMap((morph, at) => {
    const { before, after } = signsOf(morph)
    const text = parts === morphs && morph ? morph : before + (parts[at] || NO_ANALYSIS) + after
    return at > 0 && !before && !signsOf(morphs[at - 1]).after ? ['-', text] : [text]
  })
}

/** A space would end the item, unless the columns hold it together. */
export function unbroken(text: string): string {
  return text.replaceAll(' ', '\u00a0')
}
