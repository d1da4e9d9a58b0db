import { MISSING } from '../../../sdk'
import { classesOf, type Dataset } from '../../data/dataset'
import {
  matchScore,
  pooled,
  pooledMatches,
  tally,
  type MatchScore,
  type Tally,
} from '../../data/tally'
import { isOfKind, WORD_KINDS, type WordKind } from '../familiarity'
import type { TestedFold } from '../results'
import { areChunkTags, chunksOf } from './chunks'
import { classPredictions, labelsOf } from './predictions'

export interface CorpusScore extends Readonly<Record<WordKind, Tally>> {
  /** Those in which every tagged word is right. */
  readonly sentences: Tally
  /** Where the tags mark chunks. One is correct if its start, end and type are. Only wholly tagged sentences count. */
  readonly chunks?: MatchScore
}

/** The scores that a fold has if its dataset is a corpus. */
export function scoreCorpus(dataset: Dataset, fold: TestedFold): CorpusScore | undefined {
  const { test, result } = fold
  const { familiarity } = result
  const { sentenceStarts } = dataset
  if (!sentenceStarts || familiarity === undefined) return undefined
  const predictions = classPredictions(result)
  const classes = classesOf(dataset)
  const missing = classes.values.indexOf(MISSING)
  const isRight = (item: number): boolean =>
    classes.codes[test[item]] === predictions.predicted[item]

  const scored: number[] = []
  const sentences: { items: number[]; length: number }[] = []
  for (let item = 0, next = 0; item < test.length; item++) {
    if (classes.codes[test[item]] === missing) continue
    if (sentenceStarts[next] <= test[item]) {
      while (sentenceStarts[next] <= test[item]) next++
      sentences.push({ items: [], length: sentenceStarts[next] - sentenceStarts[next - 1] })
    }
    sentences[sentences.length - 1].items.push(item)
    scored.push(item)
  }

  const labels = labelsOf(classes, result)
  const chunksIn = ({ items }: { items: number[] }): MatchScore => {
    const gold = new Set(chunksOf(items.map((item) => labels[classes.codes[test[item]]])))
    const found = chunksOf(items.map((item) => labels[predictions.predicted[item]]))
    return matchScore(gold.size, found.length, found.filter((chunk) => gold.has(chunk)).length)
  }
  return {
    ...byKind((kind) => {
      const items = scored.filter((item) => isOfKind(familiarity[item], kind))
      return tally(items.filter(isRight).length, items.length)
    }),
    sentences: tally(
      sentences.filter(({ items }) => items.every(isRight)).length,
      sentences.length,
    ),
    ...(areChunkTags(classes.values) && {
      chunks: pooledMatches(
        sentences.filter(({ items, length }) => items.length === length).map(chunksIn),
      ),
    }),
  }
}

export function pooledCorpus(folds: readonly CorpusScore[]): CorpusScore {
  const chunks = folds.flatMap((fold) => fold.chunks ?? [])
  return {
    ...byKind((kind) => pooled(folds.map((fold) => fold[kind]))),
    sentences: pooled(folds.map((fold) => fold.sentences)),
    ...(chunks.length > 0 && { chunks: pooledMatches(chunks) }),
  }
}

function byKind(score: (kind: WordKind) => Tally): Record<WordKind, Tally> {
  return Object.fromEntries(WORD_KINDS.map((kind) => [kind, score(kind)])) as Record<
    WordKind,
    Tally
  >
}
