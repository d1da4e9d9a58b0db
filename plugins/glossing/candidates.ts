// The analyses that a word could have: those that it has had, and those that the search finds.
import { cellOfParts, partsOf, UNKNOWN_GLOSS } from '../../src/sdk'
import { startsWithCapital } from '../library/tagging/spelling'
import type { Lexicon, Piece, Remembered } from './lexicon'
import type { Entry } from './model'
import { cutsOf, readingsOf, scoreOf, stepsOf, type Path } from './search'
import {
  hasLetter,
  isPunctuation,
  LONGEST_WORD,
  MOST_MORPHS,
  stretchOf,
  withoutHyphen,
} from './spelling'

export class Candidate {
  /** The commonest entry that has it. */
  entry: Entry | undefined = undefined
  /** How often the word, or with given morphs any word that has them, was glossed so. */
  tokens = 0
  /** How many of those tokens were this very word. */
  ownTokens = 0
  /** How many of those the user has corrected or confirmed. */
  corrections = 0

  constructor(
    /** The cell of its glosses. */
    readonly glosses: string,
    /** None if it is remembered from cells that disagree. */
    readonly pieces: readonly Piece[],
    /** The logarithm of the chance of its pieces. */
    readonly score: number,
    /** Whether its stem is known, is `???`, or is its own gloss. */
    readonly stem: 'known' | 'unknown' | 'copied',
    /** The path that the search found, if it is not remembered. */
    readonly path?: Path,
  ) {}
}

/** A word, with its morphs if they are given. */
export interface Question {
  readonly word: string
  readonly key: string
  readonly morphs: string
}

/** A word with more tokens than this keeps to the analyses that it has had. */
const RARE = 15
/** How many new analyses a known word gets, and how far behind the best they may be, in nats. */
const FURTHER = { count: 3, reach: 5 }
const MOST_REMEMBERED = 12
export const MOST_CANDIDATES = 20

export function candidatesFor(lexicon: Lexicon, question: Question, names: boolean): Candidate[] {
  const { word, key, morphs } = question
  const remembered = morphs ? lexicon.wordsWith(morphs) : (lexicon.byWord.get(key) ?? [])
  const candidates = fromMemory(lexicon, remembered, key)
  if (tokensOf(candidates) > RARE) return candidates
  const isLong = key.length > LONGEST_WORD || partsOf(morphs).length > MOST_MORPHS
  if (isLong || !hasLetter(word + morphs))
    return candidates.length > 0 ? candidates : uncut(lexicon, question, isLong)
  const isNew = candidates.length === 0
  const paths = morphs ? readingsOf(lexicon, partsOf(morphs)) : cutsOf(lexicon, key, isNew)
  const mayCopy = names && lexicon.copies.names > 0 && startsWithCapital(word)
  const add = (candidate: Candidate): void => {
    if (!candidates.some(({ glosses }) => glosses === candidate.glosses)) candidates.push(candidate)
  }
  const most = isNew ? MOST_CANDIDATES - 1 : candidates.length + FURTHER.count
  for (const path of paths) {
    if (!isNew && (path.hasUnknown || path.score < paths[0].score - FURTHER.reach)) continue
    if (candidates.length >= most) break
    add(fromPath(lexicon, path))
    if (path.hasUnknown && mayCopy) add(fromPath(lexicon, path, question))
  }
  return candidates.length > 0 ? candidates : uncut(lexicon, question, true)
}

export function tokensOf(candidates: readonly Candidate[]): number {
  return candidates.reduce((sum, { tokens }) => sum + tokens, 0)
}

/** The morph that a step of a path stands for where its stem is not known. */
export function ownMorph({ word, morphs }: Question, { before, end }: Path): string {
  return morphs ? partsOf(morphs)[end - 1] : withoutHyphen(stretchOf(word, before?.end ?? 0, end))
}

function fromMemory(lexicon: Lexicon, remembered: readonly Remembered[], key: string): Candidate[] {
  const candidates = new Map<string, Candidate>()
  const inOrder = remembered.toSorted(
    (one, other) =>
      Number(other.entry.isCorrection) - Number(one.entry.isCorrection) ||
      other.tokens - one.tokens,
  )
  for (const { entry, tokens } of inOrder) {
    const { glosses } = entry
    let candidate = candidates.get(glosses)
    if (!candidate) {
      if (candidates.size === MOST_REMEMBERED) continue
      const pieces = entry.parts.map((part) => lexicon.pieces[part])
      const score = pieces.length > 0 ? scoreOf(lexicon, pieces) : -Infinity
      candidate = new Candidate(glosses, pieces, score, 'known')
      candidate.entry = entry
      candidates.set(glosses, candidate)
    }
    candidate.tokens += tokens
    if (entry.key === key) candidate.ownTokens += tokens
    if (entry.isCorrection) candidate.corrections += tokens
  }
  return [...candidates.values()]
}

/** @param copied The word, if an unknown stem is to be its own gloss. */
function fromPath(lexicon: Lexicon, path: Path, copied?: Question): Candidate {
  const steps = stepsOf(path)
  const glosses = steps.map((step) =>
    copied && step.piece === lexicon.unknown
      ? cellOfParts([ownMorph(copied, step)])
      : step.piece.form.cell,
  )
  const stem = copied ? 'copied' : path.hasUnknown ? 'unknown' : 'known'
  const pieces = steps.map(({ piece }) => piece)
  return new Candidate(glosses.join(' '), pieces, path.score, stem, path)
}

/** A number or punctuation is its own gloss if the corpus does that. Otherwise punctuation has none. */
function uncut(lexicon: Lexicon, { word, morphs }: Question, isLong: boolean): Candidate[] {
  if (word && !isLong && lexicon.copies.signs > 0 && !morphs.includes(' '))
    return [new Candidate(cellOfParts([word]), [lexicon.unknown], 0, 'copied')]
  if (isPunctuation(word)) return []
  const count = Math.min(partsOf(morphs).length || 1, MOST_MORPHS)
  return [
    new Candidate(cellOfParts(Array(count).fill(UNKNOWN_GLOSS)), [lexicon.unknown], 0, 'unknown'),
  ]
}
