import type { Context, Corpus, LineChartView, RuleListView, View } from '../../../src/sdk'
import { lexiconView } from '../../library/tagging/word-views'
import type { ListId, Model } from '../model'

const MOST_POINTS = 300

export const TITLES = { context: 'Contextual rules', 'unknown-words': 'Rules for unknown words' }

export function modelViews(model: Model, context: Context): View[] {
  const { start, tagNames, lists } = model
  const ofList = (id: ListId): View[] =>
    lists[id].tokens > 0 && lists[id].rules.length > 0
      ? [listView(model, id), curveView(model, id)]
      : [listView(model, id)]
  if (start.kind === 'given') return ofList('context')
  if (start.kind === 'tagger') {
    const own = context.learner<Corpus>(start.tagger.id, start.tagger.settings).views(start.model)
    return [...ofList('context'), ...own.filter(isNoRuleList).map(asOfStart)]
  }
  const lookUps = start.kind === 'commonest' ? start.keys : []
  // The model opens on its first views, so those are of a list that has rules.
  const ids: ListId[] = ['context', 'unknown-words']
  if (lists.context.rules.length === 0 && lists['unknown-words'].rules.length > 0) ids.reverse()
  return [
    ...ids.flatMap(ofList),
    ...lookUps.map((key) => ({
      ...lexiconView(key.wordTags, tagNames),
      ...(key.column > 0 && { title: `The tags for column “${model.columns[key.column - 1]}”` }),
    })),
  ]
}

export function asOfStart(view: View): View {
  return { ...view, title: `Starting tagger: ${view.title}` }
}

/** Another tagger's rules could be neither edited nor traced through this model. */
function isNoRuleList({ kind }: View): boolean {
  return kind !== 'rule-list'
}

function listView(model: Model, id: ListId): RuleListView {
  const { rules, figures, subjects, tokens } = model.lists[id]
  const notes = [
    id === 'context' ? contextNote(model) : guesserNote(model),
    'The rules apply in this order.',
    ...(tokens > 0 ? [`The figures count tokens of ${dataOf(model)}.`] : []),
  ]
  return {
    kind: 'rule-list',
    id,
    title: TITLES[id],
    note: notes.join(' '),
    wording: 'becomes',
    rules,
    columns: tokens > 0 ? ['Fixed', 'Broken', 'Changed'] : [],
    figures: tokens > 0 ? figures : rules.map(() => []),
    parts: { subjects, outcomes: model.tagNames },
  }
}

function contextNote({ start, trusted, wordTags }: Model): string {
  if (start.kind === 'possible-tags')
    return 'Each word starts with all of its possible tags, and a rule chooses one of them.'
  const bound = [
    ...(trusted > 0
      ? [trusted === 1 ? 'occurs in training' : `has ${trusted} or more tokens in training`]
      : []),
    ...(wordTags.listed.includes(1) ? ['is in the dictionary'] : []),
  ]
  return bound.length > 0
    ? `A word that ${bound.join(' or ')} changes only to a tag that it is known to have.`
    : 'Any word can change to any tag.'
}

function guesserNote({ tagNames, guesses }: Model): string {
  const [plain, capitalised] = guesses.map((tag) => tagNames[tag])
  const exception = capitalised === plain ? '' : `, or as ${capitalised} if it has a capital`
  return `An unknown word starts as ${plain}${exception}.`
}

function dataOf({ isScoredOnTraining, heldOut }: Model): string {
  if (!isScoredOnTraining) return 'the text on which the rules were last scored'
  return heldOut
    ? 'the training text, each part first tagged from the other parts alone'
    : 'the training text'
}

function curveView(model: Model, id: ListId): LineChartView {
  const { accuracies } = model.lists[id]
  const step = Math.ceil(accuracies.length / MOST_POINTS)
  const points = accuracies
    .map((accuracy, rules) => [rules, 100 * accuracy] as const)
    .filter(([rules]) => rules < 50 || rules % step === 0 || rules === accuracies.length - 1)
  const notes = [
    `Measured on ${dataOf(model)}.`,
    ...(model.sets.length > 0 ? ['Undecided tokens count as if a tag were drawn at random.'] : []),
    ...(model.isScoredOnTraining
      ? ['The rules were learned there, so new text may do worse.']
      : []),
  ]
  return {
    kind: 'line-chart',
    title: `Accuracy as ${TITLES[id].toLowerCase()} are added`,
    note: notes.join(' '),
    along: 'Rules',
    measure: 'Accuracy (%)',
    lines: [{ label: id === 'context' ? 'All words' : 'Unknown words', points }],
  }
}
