// The utterances of all speakers in order of time, each with its words.
import { tokenise } from '../../text/tokeniser'
import type { Input } from '../codec'
import { WORD } from '../sentences'
import { annotationsFor, timesOf, unitOf, valueFor, type Annotation, type Tier } from './elements'
import { around } from './hierarchy'
import type { Speaker } from './speakers'

export interface Sentence {
  readonly speaker: Speaker
  readonly utterance: Annotation
  /** Those that have a form. There are none if the utterance is still to be cut. */
  readonly words: readonly Annotation[]
  /** What is to be cut into words, if it has none. */
  readonly text: string
}

export function sentencesOf(speakers: readonly Speaker[]): Sentence[] {
  const sentences = speakers.flatMap((speaker) => {
    const forms = speaker.tiers[WORD]
    return speaker.utterances.annotations.map((utterance): Sentence => {
      const all = annotationsFor(utterance, forms && unitOf(forms))
      const words = all.filter((word) => valueFor(word, forms))
      const text = words.length > 0 ? '' : valueFor(utterance, speaker.text)
      return { speaker, utterance, words, text }
    })
  })
  return sentences
    .filter(({ words, text }) => words.length > 0 || /[^\s\p{C}]/u.test(text))
    .sort((a, b) => timesOf(a.utterance)[0] - timesOf(b.utterance)[0])
}

/** For each sentence that has no words yet, those that running text would be cut into. */
export function cutWords(
  sentences: readonly Sentence[],
  { file, chosen: { wordCharacters }, knownWords }: Input,
): Map<Sentence, string[]> {
  const uncut = sentences.filter(({ text }) => text)
  const cuts = uncut.map((): string[] => [])
  // As one text, since the tokeniser studies the known words anew for each.
  const paragraphs = uncut.map(({ text }) => text.replace(/[\s\p{Cc}]+/gu, ' ')).join('\n\n')
  const { words, lines } = tokenise(paragraphs, file, { wordCharacters, knownWords })
  words.forEach((word, at) => cuts[(lines[at] - 1) >> 1].push(word))
  return new Map(
    uncut.map((sentence, at) => [sentence, cuts[at].length ? cuts[at] : [sentence.text]]),
  )
}

export function translationsOf(sentences: readonly Sentence[]): string[] {
  const byTime = new Map<Annotation | undefined, string>()
  for (const { utterances, tiers } of new Set(sentences.map(({ speaker }) => speaker)))
    for (const one of isIndependent(tiers.translation) ? tiers.translation.annotations : []) {
      const utterance = around(one, utterances.annotations)
      if (utterance) byTime.set(utterance, `${byTime.get(utterance) ?? ''} ${one.value}`)
    }
  return sentences.map(
    ({ utterance, speaker }) =>
      valueFor(utterance, speaker.tiers.translation) || (byTime.get(utterance) ?? ''),
  )
}

function isIndependent(tier?: Tier): tier is Tier {
  return tier !== undefined && !tier.parent
}
