import type { ChosenLearner, Context, Delegate, Prediction, Table } from '../../src/sdk'
import {
  columnOf,
  headingsFor,
  instancesOf,
  tableOf,
  type Dispute,
  type Heading,
  type Names,
} from './disputes'
import { byScore, probabilityOf, proposals, vote } from './opinions'

/** A classifier that has learned which proposals are right. */
export interface SecondStage {
  readonly learner: ChosenLearner
  readonly model: unknown
  readonly headings: readonly Heading[]
  /** The code of the class "right". */
  readonly right: number
}

/** A dispute in the training text, with the tag that it should have had. */
export interface Settled extends Dispute {
  readonly gold: number
}

/** The vote counts for this much beside the second stage: only enough to settle its ties. */
const TIE_BREAK = 1e-9

/** Gives nothing if no dispute had a right proposal to learn from. */
export function trainSecondStage(
  learner: ChosenLearner,
  disputes: readonly Settled[],
  names: Names,
  context: Context,
): SecondStage | undefined {
  const useful = disputes.filter(({ opinions, gold }) => proposals(opinions).includes(gold))
  if (useful.length === 0) return
  const table = tableOf(
    useful.flatMap((dispute) => instancesOf(dispute, names)),
    headingsFor(names),
  )
  const classes = columnOf(
    { name: 'verdict', type: 'text', values: [] },
    useful.flatMap(({ opinions, gold }) =>
      proposals(opinions).map((tag) => (tag === gold ? 'right' : 'wrong')),
    ),
  )
  return {
    learner,
    model: context.learner(learner.id, learner.settings).train({ ...table, classes }),
    headings: table.features.map(({ name, type, values }) => ({ name, type, values })),
    right: classes.values.indexOf('right'),
  }
}

export function classifierOf({ learner }: SecondStage, context: Context): Delegate {
  return context.learner(learner.id, learner.settings)
}

export function instanceTable(
  { headings }: SecondStage,
  disputes: readonly Dispute[],
  names: Names,
): Table {
  return tableOf(
    disputes.flatMap((dispute) => instancesOf(dispute, names)),
    headings,
  )
}

/** Each dispute goes to the proposal that is most probably right. */
export function settle(
  stage: SecondStage,
  disputes: readonly Dispute[],
  names: Names,
  context: Context,
): Prediction[] {
  if (disputes.length === 0) return []
  const classifier = classifierOf(stage, context)
  const verdicts = [...classifier.predict(stage.model, instanceTable(stage, disputes, names))]
  let next = 0
  return disputes.map(({ opinions }) => {
    const votes = vote(opinions)
    return byScore(
      proposals(opinions).map((tag) => [
        tag,
        probabilityOf(verdicts[next++], stage.right) + TIE_BREAK * probabilityOf(votes, tag),
      ]),
    )
  })
}
