import { remembered } from '../remembered'
import { OUTSIDE, type Layer } from '../rules/layer'
import type { Test } from '../rules/transformation'

/** Stands for all the values of a layer that no test mentions. */
const UNMENTIONED = -2

/** A kind of token, by an example of its code in each layer. */
export type Token = (layer: Layer) => number

/** For a layer that the tests ask about: the one that has the same information in the text to be read. */
export type LayerFor = (layer: Layer) => Layer

/** The values of one layer, in classes that no test tells apart. */
export interface Digit {
  readonly layer: Layer
  /** Unmentioned values are in class 0. */
  readonly classes: ReadonlyMap<number, number>
  readonly examples: readonly number[]
  readonly weight: number
}

/** The kinds of token that some tests tell apart. A symbol has a digit for each layer. */
export class Alphabet {
  readonly size: number = 1
  readonly digits: Digit[] = []

  constructor(readonly tests: readonly Test[]) {
    for (const layer of new Set(tests.map(({ cue }) => cue.layer))) {
      const mentions = new Map<number, string>()
      tests.forEach(({ cue, codes }, at) => {
        if (cue.layer !== layer) return
        for (const code of codes) mentions.set(code, `${mentions.get(code) ?? ''} ${at}`)
      })
      const examples = [UNMENTIONED]
      const byMentions = new Map<string, number>()
      const classes = new Map<number, number>()
      mentions.forEach((own, code) =>
        classes.set(
          code,
          remembered(byMentions, own, () => examples.push(code) - 1),
        ),
      )
      this.digits.push({ layer, classes, examples, weight: this.size })
      this.size *= examples.length
    }
  }

  tokenOf(symbol: number): Token {
    return (layer) => {
      const digit = this.digits.find((one) => one.layer === layer)
      if (!digit) return UNMENTIONED
      return digit.examples[Math.floor(symbol / digit.weight) % digit.examples.length]
    }
  }

  symbolOf(token: Token): number {
    return this.digits.reduce(
      (symbol, { layer, classes, weight }) => symbol + weight * (classes.get(token(layer)) ?? 0),
      0,
    )
  }

  /** Writes the symbol of every place in a text. */
  read(symbols: Int32Array, layerFor: LayerFor): void {
    symbols.fill(0)
    for (const { layer, classes, weight } of this.digits) {
      const read = layerFor(layer)
      const { codes, values } = read
      // One up, since the code outside a sentence is -1.
      const worth = new Int32Array(values.length + 1)
      classes.forEach((own, code) => {
        const same = code === OUTSIDE || read === layer ? code : read.codeOf(layer.values[code])
        if (same !== undefined) worth[same + 1] = own * weight
      })
      for (let place = 0; place < codes.length; place++) symbols[place] += worth[codes[place] + 1]
    }
  }
}
