import { UNTAGGED, type Corpus, type Labelled, type Rule } from '../../../src/sdk'
import { startsWithCapital } from '../../library/tagging/spelling'
import { isKnown, type WordTags } from '../../library/tagging/word-tags'
import { learnRules } from '../learning/learn'
import type { Vocabulary } from '../model'
import { Layer, listLayer } from '../rules/layer'
import { textOf, type Text } from '../rules/text'
import { ownTag } from '../rules/transformation'
import { cluesOf, type ClueGroup } from '../clues'

/** A first guess is the usual tag of the most words of that kind; of equals, the first in training. */
export function vocabularyOf(
  { classes, features }: Labelled<Corpus>,
  wordTags: WordTags,
): Vocabulary {
  const tagNames = classes.values
  const { words, starts, tags } = wordTags
  const [plain, capitalised] = [0, 1].map(() => tagNames.map(() => 0))
  words.forEach((word, code) => {
    if (isKnown(wordTags, code))
      (startsWithCapital(word) ? capitalised : plain)[tags[starts[code]]]++
  })
  const commonest = (counts: number[], others: number[]): number => {
    const used = counts.some((count) => count > 0) ? counts : others
    return used.indexOf(used.reduce((a, b) => Math.max(a, b)))
  }
  const guesses = [commonest(plain, capitalised), commonest(capitalised, plain)] as const
  return { tagNames, columns: features.slice(1).map(({ name }) => name), wordTags, guesses }
}

/** Some rows of a corpus as unknown words, each with its first guess. */
export function unknownWords(
  vocabulary: Vocabulary,
  corpus: Corpus,
  rows: Int32Array,
  clues = cluesOf(corpus, vocabulary),
): Text {
  const { tagNames, guesses } = vocabulary
  const [{ values, codes }] = corpus.features
  const first = rows.map((row) => guesses[Number(startsWithCapital(values[codes[row]]))])
  const cues = clues.map(({ group, subject, read, isOfWord, offered }) => ({
    id: group,
    subject,
    offered,
    layer: () => listLayer(rows, read, isOfWord && codes),
    first: 0,
    last: 0,
  }))
  return textOf({ rows, tags: new Layer(first, tagNames) }, cues)
}

export interface Guessing {
  readonly clues: readonly ClueGroup[]
  readonly guesserMinScore: number
}

/** Learns from each pair of a word and a tag once, so that no one word makes a rule. */
export function learnGuesser(
  vocabulary: Vocabulary,
  data: Labelled<Corpus>,
  rows: Int32Array,
  { clues: groups, guesserMinScore }: Guessing,
  clues = cluesOf(data, vocabulary),
): Rule[] {
  const { codes: gold, values: tags } = data.classes
  const pairs = new Set<number>()
  const examples = rows.filter((row) => {
    const pair = data.features[0].codes[row] * tags.length + gold[row]
    if (gold[row] === UNTAGGED || pairs.has(pair)) return false
    pairs.add(pair)
    return true
  })
  const text = unknownWords(vocabulary, data, examples, clues)
  const cues = text.kinds
    .filter(({ id }) => groups.some((group) => group === id))
    .map(({ subject }) => text.cue(subject))
  const templates = [...cues.map((cue) => [ownTag(text), cue]), ...cues.map((cue) => [cue])]
  const learning = { templates, minScore: guesserMinScore, maxRules: 0, edges: true }
  return learnRules(
    text,
    examples.map((row) => gold[row]),
    learning,
  ).rules
}
