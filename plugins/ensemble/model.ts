import type { ChosenLearner, Context, Corpus, Delegate, Prediction } from '../../src/sdk'
import { isKnown, lookUpWords, type WordTags } from '../library/tagging/word-tags'
import type { Dispute, Names } from './disputes'
import { inStep, proposals, vote, type Opinions } from './opinions'
import { settle, type SecondStage } from './stacking'

export interface Member extends ChosenLearner {
  readonly model: unknown
}

export interface Model {
  readonly members: readonly Member[]
  readonly names: Names
  readonly wordTags: WordTags
  /** Without one, the members vote. */
  readonly secondStage?: SecondStage
  readonly heldOut?: {
    readonly tokens: number
    readonly disputes: number
    readonly correct: readonly number[]
  }
  readonly size: number
}

export function taggerFor({ id, settings }: ChosenLearner, context: Context): Delegate<Corpus> {
  return context.learner<Corpus>(id, settings)
}

export function opinionsOn(
  { members }: Model,
  items: Corpus,
  context: Context,
): Iterable<Opinions> {
  return inStep(members.map((member) => taggerFor(member, context).predict(member.model, items)))
}

/** The answer for each token, and by row the disputes that the second stage has settled. */
export function combine(
  model: Model,
  items: Corpus,
  allOpinions: Iterable<Opinions>,
  context: Context,
): { answers: Prediction[]; disputes: Map<number, Dispute> } {
  const { wordTags, secondStage, names } = model
  const words = lookUpWords(wordTags, items)
  const answers: Prediction[] = []
  const disputes = new Map<number, Dispute>()
  for (const opinions of allOpinions) {
    const row = answers.push(vote(opinions)) - 1
    if (row % 4096 === 0) context.progress(row / items.rows)
    if (secondStage && proposals(opinions).length > 1)
      disputes.set(row, {
        opinions,
        isKnown: isKnown(wordTags, words[items.features[0].codes[row]]),
      })
  }
  const settled = secondStage ? settle(secondStage, [...disputes.values()], names, context) : []
  Array.from(disputes.keys()).forEach((row, at) => (answers[row] = settled[at]))
  return { answers, disputes }
}
