// A transducer's symbols in words: "NN (word = to, may be VB)".
import { OUTSIDE } from '../rules/layer'
import type { Digit } from '../transducers/alphabet'
import type { Stage } from '../transducers/cascade'
import type { Compiled } from '../transducers/compiled'

const EDGE = 'the sentence edge'

/** One way in which tokens differ. */
interface Property {
  /** For each of the symbols that a token can be, which of the property's cases it is. */
  readonly cases: Int32Array
  readonly count: number
  /** For a property that says whether the word may have a tag: that tag. */
  readonly permits?: number
  /** The tokens that are of the cases with a 1. */
  words(included: Uint8Array): string
}

/** For each property, a 1 for each of its cases that is included. */
type Description = Uint8Array[]

export class TokenKinds {
  /** The symbols that a token can be. The others mix a token's values with those of the edge. */
  readonly symbols: readonly number[]
  readonly edge: number
  /** The tag comes first. */
  private readonly properties: readonly Property[]

  constructor({ alphabet, targets }: Stage, { pattern, subjects }: Compiled) {
    const { tags, limits } = pattern
    const classOf = ({ weight, examples }: Digit, symbol: number): number =>
      Math.floor(symbol / weight) % examples.length
    const named = alphabet.digits
      .filter(({ layer }) => layer !== limits?.layer)
      .sort((a, b) => Number(b.layer === tags) - Number(a.layer === tags))
      .map((digit) => {
        const members = digit.examples.map((): string[] => [])
        digit.layer.values.forEach((value, code) =>
          members[digit.classes.get(code) ?? 0].push(value),
        )
        return { digit, members, isOpen: digit.layer !== tags }
      })
    this.edge = alphabet.symbolOf(() => OUTSIDE)
    const symbols = [...Array(alphabet.size).keys()].filter((symbol) =>
      named.every(({ digit, members, isOpen }) => {
        const own = classOf(digit, symbol)
        return members[own].length > 0 || (isOpen && own === 0)
      }),
    )
    this.symbols = symbols

    const ofValues = named.map(({ digit, members }): Property => {
      const name = subjects.get(digit.layer)?.replace(/^the | of the word$/g, '')
      return {
        cases: Int32Array.from(symbols, (symbol) => classOf(digit, symbol)),
        count: members.length,
        words(included) {
          // The values that no rule mentions are too many to list.
          const isNegative = included[0] === 1
          const values = members.filter((_, own) => (included[own] === 1) !== isNegative).flat()
          const set = values.length > 1 ? `{${values.join(', ')}}` : values[0]
          if (name) return `${name} ${isNegative ? '≠' : '='} ${set}`
          return isNegative ? `any tag but ${set}` : set
        },
      }
    })
    const ofLimits = [...new Set(limits && targets)].map((tag): Property => ({
      cases: Int32Array.from(symbols, (symbol) => {
        const set = limits ? alphabet.tokenOf(symbol)(limits.layer) : OUTSIDE
        return set === OUTSIDE || limits?.sets[set]?.includes(tag) ? 1 : 0
      }),
      count: 2,
      permits: tag,
      words: (included) => `${included[1] ? 'may' : 'cannot'} be ${tags.values[tag]}`,
    }))
    this.properties = [...ofValues, ...ofLimits]
  }

  /**
   * Descriptions that between them fit just the symbols of which something holds, the shortest first.
   * @param given A tag that the token is to get, so that it goes without saying that it may have it.
   */
  describe(holds: (symbol: number) => boolean, given?: number): string[] {
    const isWanted = Uint8Array.from(this.symbols, (symbol) => Number(holds(symbol)))
    const timesFitted = new Int32Array(isWanted.length)
    const found: { words: string; fitted: number[] }[] = []
    for (let seed = 0; seed < isWanted.length; seed++) {
      if (!isWanted[seed] || timesFitted[seed] > 0) continue
      const { description, fitted } = this.widened(seed, isWanted)
      for (const at of fitted) timesFitted[at]++
      found.push({ words: this.inWords(description, given), fitted })
    }
    // The longest are the first to go where the others say it all.
    const needed = found
      .sort((a, b) => b.words.length - a.words.length)
      .filter(({ fitted }) => {
        if (fitted.some((at) => timesFitted[at] === 1)) return true
        for (const at of fitted) timesFitted[at]--
        return false
      })
    return [...needed.map(({ words }) => words).reverse(), ...(holds(this.edge) ? [EDGE] : [])]
  }

  /** From one symbol, takes in each case of each property that lets in no unwanted symbol. The tag comes last. */
  private widened(
    seed: number,
    isWanted: Uint8Array,
  ): { description: Description; fitted: number[] } {
    const { properties } = this
    /** For each symbol, how many of its properties the description leaves out. */
    const misfits = new Uint8Array(isWanted.length)
    for (const { cases } of properties)
      for (let at = 0; at < cases.length; at++) if (cases[at] !== cases[seed]) misfits[at]++
    const widen = ({ cases, count }: Property): Uint8Array => {
      const included = new Uint8Array(count).fill(1)
      const own = cases[seed]
      for (let at = 0; at < cases.length; at++)
        if (misfits[at] === 1 && !isWanted[at] && cases[at] !== own) included[cases[at]] = 0
      for (let at = 0; at < cases.length; at++)
        if (cases[at] !== own && included[cases[at]]) misfits[at]--
      return included
    }
    const description = properties.toReversed().map(widen).reverse()
    const fitted: number[] = []
    for (let at = 0; at < misfits.length; at++) if (misfits[at] === 0) fitted.push(at)
    return { description, fitted }
  }

  private inWords(description: Description, given?: number): string {
    const [tag, ...others] = this.properties.map((property, at) => {
      const goesWithoutSaying = given !== undefined && property.permits === given
      const isNarrowed = description[at].includes(0) && !goesWithoutSaying
      return isNarrowed ? property.words(description[at]) : ''
    })
    const further = others.filter(Boolean)
    return `${tag || 'any token'}${further.length > 0 ? ` (${further.join(', ')})` : ''}`
  }
}
