// Ranks the lemmas that a word could have as if it were new, by a log-linear model of their clues.
import { keyOfText, mix } from '../library/keys'
import { kept } from '../library/maps'
import { randomOrder } from '../library/shuffle'
import { candidatesFor, type Candidate } from './candidates'
import { lettersOf } from './changes'
import { GROUPS, type Note, type Reading } from './clues'
import { type Lexicon } from './lexicon'
import { sharesOf } from './shares'
import type { Example, Token } from './tokens'

/** The hashes of some clues, for each of `GROUPS`. */
type Keys = readonly (readonly number[])[]

interface Options {
  readonly candidates: readonly Candidate[]
  readonly keys: readonly Keys[]
}

/** A token to learn from, and which of its candidates is right. */
interface Choice {
  readonly token: Keys
  readonly options: readonly Keys[]
  readonly right: number
}

export interface Descent {
  readonly passes: number
  /** The squared gradient that each weight starts with. More makes the first steps smaller. */
  readonly caution: number
  random(): number
}

const RATE = 0.15
/** A candidate whose probability is this near to the truth teaches nothing. */
const NEGLIGIBLE = 0.002
/** The candidates of so many words are kept for their next tokens. */
const MOST_KEPT = 3000
const SLOTS_FOR_A_WORD = 128
const [FEWEST_BITS, MOST_BITS] = [14, 22]

/** Pairs of clues share these by their hashes. */
export function emptyWeights(words: number): Float32Array {
  const bits = Math.ceil(Math.log2(words * SLOTS_FOR_A_WORD))
  return new Float32Array(2 ** Math.min(Math.max(bits, FEWEST_BITS), MOST_BITS))
}

export class Analogy {
  private readonly options = new Map<string, Options>()
  private readonly mask: number

  constructor(
    private readonly weights: Float32Array,
    private readonly lexicons: readonly Lexicon[],
    private readonly reading: Reading,
  ) {
    this.mask = weights.length - 1
  }

  /** Each candidate with its probability, given that one of them is right. */
  rank(token: Token): { candidates: readonly Candidate[]; shares: Float64Array } {
    const { candidates, keys } = this.optionsFor(token.word)
    const ofToken = this.keysOfToken(token)
    return { candidates, shares: sharesOf(keys, (own) => this.score(own, ofToken)) }
  }

  /** What each of `GROUPS` adds to a candidate's score. */
  weigh(token: Token, candidate: Candidate): number[] {
    const [own, ofToken] = [keysOfCandidate(candidate), this.keysOfToken(token)]
    return GROUPS.map((_, group) => this.score([own[group]], [ofToken[group]]))
  }

  /** Changes the weights, by stochastic gradient descent with AdaGrad's steps. */
  learn(examples: readonly Example[], { passes, caution, random }: Descent): void {
    const choices = examples.flatMap((example) => this.choiceOf(example))
    const squares = new Float32Array(this.weights.length).fill(caution)
    for (let pass = 0; pass < passes; pass++)
      for (const at of randomOrder(choices.length, random)) {
        const { token, options, right } = choices[at]
        sharesOf(options, (own) => this.score(own, token)).forEach((share, option) => {
          const error = Number(option === right) - share
          if (Math.abs(error) > NEGLIGIBLE) this.step(options[option], token, error, squares)
        })
      }
  }

  private choiceOf(example: Example): Choice[] {
    const { candidates, keys } = this.optionsFor(example.word)
    const lemma = lettersOf(example.lemma).join('')
    const right = candidates.findIndex(({ letters }) => letters.join('') === lemma)
    return right < 0 ? [] : [{ token: this.keysOfToken(example), options: keys, right }]
  }

  private optionsFor(word: string): Options {
    if (this.options.size > MOST_KEPT) this.options.clear()
    return kept(this.options, word, () => {
      const candidates = candidatesFor(word, this.lexicons)
      return { candidates, keys: candidates.map(keysOfCandidate) }
    })
  }

  private keysOfToken(token: Token): Keys {
    return GROUPS.map((group, at) =>
      keysOf(-1 - at, (note) => group.ofToken(token, this.reading, note)),
    )
  }

  private score(candidate: Keys, token: Keys): number {
    const { weights, mask } = this
    let sum = 0
    for (let group = 0; group < candidate.length; group++)
      for (const own of candidate[group])
        for (const other of token[group]) sum += weights[(own + other) & mask]
    return sum
  }

  private step(candidate: Keys, token: Keys, error: number, squares: Float32Array): void {
    const { weights, mask } = this
    for (let group = 0; group < candidate.length; group++)
      for (const own of candidate[group])
        for (const other of token[group]) {
          const slot = (own + other) & mask
          weights[slot] += (RATE * error) / Math.sqrt((squares[slot] += error * error))
        }
  }
}

function keysOfCandidate(candidate: Candidate): Keys {
  return GROUPS.map((group, at) => keysOf(at, (note) => group.ofCandidate(candidate, note)))
}

const nameKeys = new Map<string, number>()

function keysOf(side: number, list: (note: Note) => void): number[] {
  const keys: number[] = []
  list((name, value) => {
    const ofName = mix(
      kept(nameKeys, name, () => keyOfText(name)),
      side,
    )
    // The high bits are the best mixed, and a small integer takes no memory of its own.
    keys.push(mix(ofName, typeof value === 'number' ? value : keyOfText(value)) >>> 8)
  })
  // A list that has grown keeps spare room, and training holds a million of these.
  return keys.slice()
}
