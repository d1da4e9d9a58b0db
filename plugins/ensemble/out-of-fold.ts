import { UNTAGGED, type Corpus, type Delegate, type Labelled } from '../../src/sdk'
import { stretchesOf, tagHeldOut, wordTagsOutside } from '../library/tagging/held-out'
import { isKnown } from '../library/tagging/word-tags'
import { inStep, proposals } from './opinions'
import type { Settled } from './stacking'

/** How the members did on training text that they had not seen. */
export interface OutOfFoldPredictions {
  readonly tokens: number
  /** For each member. */
  readonly correct: readonly number[]
  readonly disputes: readonly Settled[]
}

/** The second stage gains little from more disputes, so no further stretch is tagged for it. */
const ENOUGH_DISPUTES = 10_000

export function predictOutOfFold(
  members: readonly Delegate<Corpus>[],
  data: Labelled<Corpus>,
  folds: number,
  progress: (share: number) => void,
): OutOfFoldPredictions {
  const stretches = stretchesOf(data, folds)
  const correct = members.map(() => 0)
  const disputes: Settled[] = []
  let tokens = 0
  let done = 0
  for (const { wordTags, ...stretch } of wordTagsOutside(data, stretches)) {
    if (stretches.length === 1 || disputes.length >= ENOUGH_DISPUTES) break
    let row = stretch.start
    for (const opinions of inStep(members.map((member) => tagHeldOut(member, data, stretch)))) {
      const [gold, word] = [data.classes.codes[row], data.features[0].codes[row++]]
      if (gold === UNTAGGED) continue
      tokens++
      opinions.forEach(({ label }, member) => (correct[member] += Number(label === gold)))
      if (proposals(opinions).length > 1)
        disputes.push({ opinions, gold, isKnown: isKnown(wordTags, word) })
    }
    progress(++done / stretches.length)
  }
  return { tokens, correct, disputes }
}
