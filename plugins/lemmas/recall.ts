// The lemmas that a word has had, counted in settings that are more and more like the token's.
import { kept } from '../library/maps'
import { small } from './changes'
import type { Reading } from './clues'
import { keyOf, type Lexicon } from './lexicon'
import type { Token } from './tokens'

interface Likeness {
  readonly name: string
  /** Tokens of one word are alike if this is equal. Nothing where it does not apply. */
  of(token: Token, reading: Reading): string | undefined
}

export const LIKENESSES: readonly Likeness[] = [
  { name: 'With any capitals', of: () => '' },
  { name: 'Written just so', of: ({ word, before }) => `${before === ''} ${word}` },
  {
    name: 'After the same word',
    of: ({ before }, { settings }) => (settings.neighbours ? small(before) : undefined),
  },
  {
    name: 'Before the same word',
    of: ({ after }, { settings }) => (settings.neighbours ? small(after) : undefined),
  },
  { name: 'With the same first feature', of: ({ further }) => further.at(0) },
  {
    name: 'With all the same features',
    of: ({ further }) => (further.length > 1 ? further.join('\t') : undefined),
  },
]

type Counts = Map<string, number>
const NONE: Counts = new Map()

export class Recall {
  /** By word, and then for each of `LIKENESSES` by its value. */
  private readonly known = new Map<string, Map<string, Counts>[]>()

  constructor(
    private readonly lexicons: readonly Lexicon[],
    private readonly reading: Reading,
  ) {}

  /** For each of `LIKENESSES`, the tokens of each lemma. */
  countsFor(token: Token): ReadonlyMap<string, number>[] {
    const known = kept(this.known, token.word, () => this.count(keyOf(token.word)))
    return LIKENESSES.map((likeness, at) => {
      const value = likeness.of(token, this.reading)
      return (value !== undefined && known[at].get(value)) || NONE
    })
  }

  private count(word: string): Map<string, Counts>[] {
    const examples = this.lexicons.flatMap((lexicon) => lexicon.examples.get(word) ?? [])
    return LIKENESSES.map((likeness) => {
      const byValue = new Map<string, Counts>()
      for (const example of examples) {
        const value = likeness.of(example, this.reading)
        if (value === undefined) break
        const counts = kept(byValue, value, () => new Map())
        counts.set(example.lemma, (counts.get(example.lemma) ?? 0) + 1)
      }
      return byValue
    })
  }
}
