import type { Context, Corpus, Rule, View } from '../../../src/sdk'
import { citing } from '../../library/views'
import type { ListId, Model } from '../model'
import type { Text } from '../rules/text'
import { apply } from '../rules/sites'
import { bind } from '../rules/transformation'
import { initialTaggingOf, rowsToGuess, textAfterGuessing } from '../start/initial-tagging'
import { unknownWords } from '../start/guesser'
import { asOfStart, TITLES } from './model'

interface Change {
  readonly list: ListId
  /** Counted from 1. */
  readonly number: number
  readonly rule: Rule
}

/** Where a token's tag started, and the rules that changed it. */
export function explanation(model: Model, items: Corpus, context: Context, row: number): View[] {
  const { start, lists, tagNames } = model
  const initial = initialTaggingOf(model, items, context)
  const unknown = unknownWords(model, items, rowsToGuess(initial))
  const text = textAfterGuessing(model, initial, lists['unknown-words'].rules)
  const tagIn = ({ tags, rows }: Text): string => tags.values[tags.codes[rows.indexOf(row)]]

  const isGuessed = unknown.rows.includes(row)
  const first = isGuessed ? tagIn(unknown) : text.tags.values[initial.tags[row]]
  const steps = [[isGuessed ? 'First guess for an unknown word' : originOf(model), first]]
  const changes: Change[] = []
  const follow = (list: ListId, own: Text): void => {
    const place = own.rows.indexOf(row)
    lists[list].rules.forEach((rule, at) => {
      if (!apply(bind(rule, own), own).includes(place)) return
      changes.push({ list, number: at + 1, rule })
      steps.push([`${TITLES[list]}, number ${at + 1}`, rule.outcome])
    })
  }
  follow('unknown-words', unknown)
  if (tagIn(text) !== steps[steps.length - 1][1])
    steps.push(['The dictionary does not allow that tag', tagIn(text)])
  follow('context', text)
  const undecided = model.sets[text.tags.codes[text.rows.indexOf(row)] - tagNames.length]
  if (undecided) steps.push(['The commonest of the tags that are left', tagNames[undecided[0]]])

  const [{ values, codes }] = items.features
  const views: View[] = [
    {
      kind: 'table',
      title: `How “${values[codes[row]]}” got its tag`,
      ...(changes.length === 0 && { note: 'No rule changed it.' }),
      columns: ['Step', 'Tag'],
      rows: steps,
    },
  ]
  if (changes.length > 0) views.push(changesView(changes))
  if (start.kind !== 'tagger') return views
  const tagger = context.learner<Corpus>(start.tagger.id, start.tagger.settings)
  return [...views, ...citing(tagger.explain(start.model, items, row)).map(asOfStart)]
}

function originOf({ start, columns }: Model): string {
  switch (start.kind) {
    case 'commonest': {
      const keys = start.keys.map(({ column }) =>
        column === 0 ? 'the word' : `column “${columns[column - 1]}”`,
      )
      return `The commonest tag for ${keys.join(', or failing that for ')}`
    }
    case 'tagger':
      return `The starting tagger, ${start.tagger.id}`
    case 'given':
      return 'The earlier model'
    case 'possible-tags':
      return 'The dictionary'
  }
}

function changesView(changes: readonly Change[]): View {
  return {
    kind: 'rule-list',
    id: 'applied',
    title: 'The rules that changed it, in order',
    wording: 'becomes',
    rules: changes.map(({ rule }) => rule),
    columns: ['List', 'Number'],
    figures: changes.map(({ list, number }) => [TITLES[list], number]),
  }
}
