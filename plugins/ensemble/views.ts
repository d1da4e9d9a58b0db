import type { Context, Corpus, Prediction, TableView, View } from '../../src/sdk'
import { borrowed, citing } from '../library/views'
import { combine, opinionsOn, taggerFor, type Model } from './model'
import { probabilityOf, proposals } from './opinions'
import { classifierOf, instanceTable } from './stacking'

export function modelViews(model: Model, context: Context): View[] {
  const { members, names, secondStage: stage } = model
  const stageViews = stage && classifierOf(stage, context).views(stage.model)
  return [
    memberView(model),
    ...borrowed('Second stage', stageViews ?? []),
    ...members.flatMap((member, at) =>
      borrowed(names.members[at], taggerFor(member, context).views(member.model)),
    ),
  ]
}

function memberView({ names, heldOut }: Model): TableView {
  if (!heldOut) {
    const rows = names.members.map((name) => [name])
    return {
      kind: 'table',
      title: 'Members',
      note: 'Each has one vote.',
      columns: ['Member'],
      rows,
    }
  }
  const { tokens, disputes, correct } = heldOut
  return {
    kind: 'table',
    title: 'Members',
    note: `How they did on ${tokens} tokens of training text that they had not seen. They disagreed on ${disputes}, from which the second stage has learned.`,
    columns: ['Member', 'Right', 'Accuracy (%)'],
    rows: names.members.map((name, at) => [name, correct[at], (100 * correct[at]) / tokens]),
  }
}

export function explanation(model: Model, items: Corpus, context: Context, row: number): View[] {
  const { members, names, secondStage: stage } = model
  const allOpinions = [...opinionsOn(model, items, context)]
  const { answers, disputes } = combine(model, items, allOpinions, context)
  const [opinions, answer, dispute] = [allOpinions[row], answers[row], disputes.get(row)]
  const tags = proposals(opinions)
  const rowOf = (name: string, prediction: Prediction): TableView['rows'][number] => [
    name,
    names.tags[prediction.label],
    ...tags.map((tag) => probabilityOf(prediction, tag)),
  ]
  const decision = dispute ? 'The second stage chose among their tags.' : 'They voted.'
  const opinionView: TableView = {
    kind: 'table',
    title: 'What the members say',
    note: `Each one’s tag, and its probability for each proposed tag. ${tags.length > 1 ? decision : 'They all agree.'}`,
    columns: ['Member', 'Tag', ...tags.map((tag) => names.tags[tag])],
    rows: [
      ...opinions.map((opinion, at) => rowOf(names.members[at], opinion)),
      rowOf('(Together)', answer),
    ],
  }
  const verdict =
    stage && dispute
      ? classifierOf(stage, context).explain(
          stage.model,
          instanceTable(stage, [dispute], names),
          tags.indexOf(answer.label),
        )
      : []
  return [
    opinionView,
    ...borrowed(`Second stage on ${names.tags[answer.label]}`, verdict),
    ...members.flatMap((member, at) =>
      borrowed(
        names.members[at],
        citing(taggerFor(member, context).explain(member.model, items, row)),
      ),
    ),
  ]
}
