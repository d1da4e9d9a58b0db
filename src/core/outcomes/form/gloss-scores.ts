// How many of the glosses of a corpus's morphs are right.
import { isGrammatical, partsOf, UNKNOWN_GLOSS } from '../../../sdk'
import type { Dataset } from '../../data/dataset'
import { matchScore, pooledMatches, type MatchScore } from '../../data/tally'
import { isOfKind } from '../familiarity'
import type { TestedFold } from '../results'
import { wordsOf } from './words'

/** `morphs` are the other two together. */
export const GLOSS_KINDS = ['morphs', 'stems', 'grammatical'] as const
export type GlossKind = (typeof GLOSS_KINDS)[number]

export const GLOSS_LABELS: Readonly<Record<GlossKind, string>> = {
  morphs: 'Morphs',
  stems: 'Stems',
  grammatical: 'Grammatical glosses',
}

/** The words whose glosses are counted. */
export const WORD_GROUPS = ['all', 'known', 'unknown'] as const
export type WordGroup = (typeof WORD_GROUPS)[number]

export type GlossScore = Readonly<Record<GlossKind, Readonly<Record<WordGroup, MatchScore>>>>

/** For notes and methods. */
export const HOW_GLOSSES_PAIR = `Glosses are paired in order where a prediction has as many morphs as the word, and otherwise each with an equal one in the word, at most once. “${UNKNOWN_GLOSS}” is never right, and punctuation is not counted among the morphs.`

interface Paired {
  readonly gold: readonly string[]
  readonly predicted: readonly string[]
  readonly correct: readonly string[]
}

export function scoreGlosses(dataset: Dataset, fold: TestedFold): GlossScore {
  const words = wordsOf(dataset, fold).flatMap(({ gold, predicted }, item) =>
    gold === undefined ? [] : { ...paired(gold, predicted), item },
  )
  return glossScoreOf((kind, group) => {
    const own = words.filter(
      ({ item }) => group === 'all' || isOfKind(fold.result.familiarity?.[item] ?? '', group),
    )
    const count = (part: keyof Paired): number =>
      own.flatMap((word) => word[part]).filter(COUNTED[kind]).length
    return matchScore(count('gold'), count('predicted'), count('correct'))
  })
}

export function pooledGlosses(folds: readonly GlossScore[]): GlossScore {
  return glossScoreOf((kind, group) => pooledMatches(folds.map((fold) => fold[kind][group])))
}

/** Whether a word's glosses admit that one of them is not known, which makes the word wrong. */
export function hasUnknownGloss(glosses: string): boolean {
  return partsOf(glosses).includes(UNKNOWN_GLOSS)
}

function paired(goldCell: string, predictedCell: string): Paired {
  const [gold, predicted] = [partsOf(goldCell), partsOf(predictedCell)]
  const known = (gloss: string): boolean => gloss !== UNKNOWN_GLOSS
  if (gold.length === predicted.length)
    return {
      gold,
      // Nobody can say whether the gloss of a morph that the corpus leaves bare is right.
      predicted: predicted.filter((_, at) => gold[at] !== ''),
      correct: predicted.filter((gloss, at) => gloss === gold[at]).filter(known),
    }
  const unpaired = [...gold]
  const correct = predicted.filter(known).filter((gloss) => {
    const at = unpaired.indexOf(gloss)
    if (at >= 0) unpaired.splice(at, 1)
    return at >= 0
  })
  return { gold, predicted, correct }
}

function isGloss(text: string): boolean {
  return text === UNKNOWN_GLOSS || /[\p{L}\p{N}]/u.test(text)
}

const COUNTED: Readonly<Record<GlossKind, (gloss: string) => boolean>> = {
  morphs: isGloss,
  stems: (gloss) => isGloss(gloss) && !isGrammatical(gloss),
  grammatical: isGrammatical,
}

function glossScoreOf(score: (kind: GlossKind, group: WordGroup) => MatchScore): GlossScore {
  const ofKind = (kind: GlossKind): unknown =>
    Object.fromEntries(WORD_GROUPS.map((group) => [group, score(kind, group)]))
  return Object.fromEntries(GLOSS_KINDS.map((kind) => [kind, ofKind(kind)])) as GlossScore
}
