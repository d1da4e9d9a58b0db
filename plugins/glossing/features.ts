// What the ranker knows of a word's analyses, whatever their context.
import { partsOf } from '../../src/sdk'
import { keyOfText, mix } from '../library/keys'
import { tokensOf, type Candidate, type Question } from './candidates'
import { STEM_HASH, type Lexicon } from './lexicon'

/** A word's candidates, ready to be ranked. */
export interface Choice {
  readonly question: Question
  readonly candidates: readonly Candidate[]
  readonly options: Options
  /** The candidate with the best `prior`, which is the word's first guess. */
  readonly first: number
}

/** All that the ranker sees of the candidates. Training keeps very many, so they share their lists. */
export interface Options {
  /** Hashes of what sets some candidates apart from others. Each is paired with each clue of the context. */
  readonly traits: readonly number[]
  /** Each one's score before anything is learned. */
  readonly priors: readonly number[]
  /** For one after another: the hashes of its features, and then its positions in `traits`. */
  readonly keys: readonly number[]
  /** Where each of those lists starts, and the last ends. */
  readonly starts: readonly number[]
  /** The values of the features, in the same order. */
  readonly values: readonly number[]
}

/** Of a candidate that has no rival, or of none. */
const NO_OPTIONS: Options = { traits: [], priors: [], keys: [], starts: [0, 0, 0], values: [] }

/** The traits that set one candidate apart. */
export function traitsAt({ traits, keys, starts }: Options, option: number): number[] {
  return keys.slice(starts[2 * option + 1], starts[2 * option + 2]).map((at) => traits[at])
}

/** The trait of an analysis whose stem is glossed with a capital. */
const NAME = keyOfText('\tname') >> 2
const STEMS = ['known', 'unknown', 'copied']
/** A candidate is taken to be at most this many nats less likely than the best. */
const FARTHEST = 15
/** A word with more tokens is judged by them, and not by how its morphs fit together. */
const FREQUENT = 4

/** 0, 1, 2, 3 to 4, 5 to 8, and so on. */
export function band(count: number): number {
  return count < 1 ? 0 : Math.min(7, 33 - Math.clz32(count - 1))
}

export function choiceOf(lexicon: Lexicon, question: Question, candidates: Candidate[]): Choice {
  if (candidates.length < 2) return { question, candidates, options: NO_OPTIONS, first: 0 }
  const total = tokensOf(candidates)
  const best = Math.max(-1e6, ...candidates.map(({ score }) => score))
  const own = candidates.map(traitsOf)
  const traits: number[] = []
  for (const some of own)
    for (const trait of some)
      if (!traits.includes(trait) && !own.every((other) => other.includes(trait)))
        traits.push(trait)
  const [keys, starts, values]: number[][] = [[], [0], []]
  const priors = candidates.map((candidate, at) => {
    const lag = Math.max(candidate.score - best, -FARTHEST)
    const share = Math.log((candidate.tokens + 0.03) / (total + 0.03))
    addFeatures(lexicon, candidate, { total, lag, share }, keys, values)
    starts.push(keys.length)
    for (const trait of own[at]) if (traits.includes(trait)) keys.push(traits.indexOf(trait))
    starts.push(keys.length)
    return share + (total > 0 ? 0.2 : 0.6) * lag
  })
  // A list that has grown keeps spare room.
  const options = { traits, priors, keys: keys.slice(), starts, values: values.slice() }
  return { question, candidates, options, first: priors.indexOf(Math.max(...priors)) }
}

function traitsOf({ pieces, glosses, stem }: Candidate): number[] {
  if (pieces.length === 0) return partsOf(glosses).map((gloss) => keyOfText(gloss) >> 2)
  const traits = pieces.map(({ meaning }) => meaning.hash >> 2)
  traits.push(mix(1, pieces[pieces.length - 1].meaning.slot.hash) >> 2)
  if (stem === 'copied' || pieces.some(({ form }) => form.isName)) traits.push(NAME)
  return traits
}

function addFeatures(
  lexicon: Lexicon,
  { pieces, tokens, ownTokens, stem, path }: Candidate,
  { total, lag, share }: { total: number; lag: number; share: number },
  features: number[],
  values: number[],
): void {
  const add = (template: number, one: number, other = 0, value = 1): void => {
    features.push(mix(mix(mix(0, template), one), other) >> 2)
    values.push(value)
  }
  const [kind, isSeen] = [STEMS.indexOf(stem), Number(total > 0)]
  add(1, isSeen, 0, lag / 3)
  add(2, 0, 0, share / 2)
  add(3, band(tokens), band(total))
  add(4, band(ownTokens))
  add(5, kind, isSeen)
  if (pieces.length === 0) add(7, 0)
  if (total > FREQUENT) return
  let [before, pattern, stems] = [lexicon.edge, 0, 0]
  for (let at = 0; at <= pieces.length && pieces.length > 0; at++) {
    const piece = pieces[at] ?? lexicon.edge
    const { meaning, allomorph, form } = piece
    pattern = mix(pattern, meaning.slot.hash)
    add(8, before.meaning.slot.hash, meaning.slot.hash)
    add(9, form.hash)
    if (tokens === 0) {
      const isAfterStem = Number(before.allomorph.isStem) + 2 * Number(allomorph.isStem)
      if (before !== lexicon.unknown && piece !== lexicon.unknown) {
        add(
          10,
          band(before.meaning.timesBefore(meaning)),
          mix(isAfterStem, band(before.meaning.words)),
        )
        add(11, band(before.timesBefore(piece)), isAfterStem)
      }
      add(12, band(before.meaning.slot.timesBefore(meaning.slot)))
      if (before.allomorph.isStem) add(13, before.meaning.usualNext, meaning.slot.hash)
      const { shape } = before.allomorph
      if (shape) add(14, shape.charCodeAt(shape.length - 1), form.hash)
      if (allomorph.isStem && piece !== lexicon.unknown) {
        add(15, Math.min(allomorph.shape.length, 7))
        if (piece.words === 0) add(6, band(10 * (allomorph.analogy ?? 0)))
        add(16, band(piece.words), band(meaning.words))
      } else if (piece !== lexicon.edge)
        add(17, band(piece.words), Math.min(allomorph.shape.length, 3))
    }
    if (meaning.slot.hash === STEM_HASH) stems++
    before = piece
  }
  add(18, pattern)
  add(19, stems, isSeen)
  add(20, pieces.length, kind)
  for (let step = path; step?.before; step = step.before)
    if (step.piece === lexicon.unknown) add(21, Math.min(step.end - step.before.end, 10), kind)
}
