import type { ModelAccount, TableView, View } from '../../src/sdk'
import { kept } from '../library/maps'
import { changeText, spelled, type Change } from './changes'
import { GROUPS } from './clues'
import { keyOf, Lexicon, type Entry } from './lexicon'
import { lexiconsOf, rankerOf, type Model, type Ranked } from './model'
import { LIKENESSES } from './recall'
import { examplesOf, type Example, type Token } from './tokens'

const MOST_ROWS = 500
const MOST_EXAMPLES = 3

export function modelViews(model: Model): View[] {
  const examples = model.corpora.flatMap(examplesOf)
  const ambiguous = grouped(examples, 'word', 'lemma').filter(({ counts }) => counts.size > 1)
  return [
    changesView(new Lexicon(examples)),
    countsView('Lemmas and their words', ['Lemma', 'Words'], grouped(examples, 'lemma', 'word')),
    countsView('Words with several lemmas', ['Word', 'Lemmas'], ambiguous),
  ]
}

function changesView({ byChange }: Lexicon): TableView {
  const changes = [...byChange.values()].sort((a, b) => b.entries.length - a.entries.length)
  return {
    kind: 'table',
    title: 'Changes from word to lemma',
    note: `${extentOf(changes.length)} An ellipsis is the stem, and a dot any one letter.`,
    columns: ['Change', 'Words', 'Examples'],
    rows: changes
      .slice(0, MOST_ROWS)
      .map(({ change, entries }) => [changeText(change), entries.length, examplesText(entries)]),
  }
}

interface Grouped {
  readonly head: string
  readonly tokens: number
  readonly counts: ReadonlyMap<string, number>
}

function grouped(
  examples: readonly Example[],
  by: 'word' | 'lemma',
  counted: 'word' | 'lemma',
): Grouped[] {
  const groups = new Map<string, { head: string; tokens: number; counts: Map<string, number> }>()
  for (const { [by]: head, [counted]: member } of examples) {
    const group = kept(groups, head, () => ({ head, tokens: 0, counts: new Map() }))
    group.tokens++
    group.counts.set(member, (group.counts.get(member) ?? 0) + 1)
  }
  return [...groups.values()].sort((a, b) => b.tokens - a.tokens)
}

function countsView(title: string, [head, members]: string[], groups: Grouped[]): TableView {
  const listed = ({ counts }: Grouped): string =>
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .map(([member, count]) => `${member} (${count})`)
      .join(', ')
  return {
    kind: 'table',
    title,
    note: extentOf(groups.length),
    columns: [head, 'Tokens', members],
    rows: groups.slice(0, MOST_ROWS).map((group) => [group.head, group.tokens, listed(group)]),
  }
}

function extentOf(rows: number): string {
  return rows > MOST_ROWS ? `The ${MOST_ROWS} commonest of ${rows}.` : 'The commonest first.'
}

function examplesText(entries: readonly Entry[]): string {
  const shown = entries.slice(0, MOST_EXAMPLES)
  return shown.map(({ word, lemma }) => `${spelled([word])} → ${spelled([lemma])}`).join('; ')
}

export function explain(model: Model, token: Token): View[] {
  const { rank, analogy } = rankerOf(model)
  const ranked = rank(token)
  const recalled = ranked.filter(({ counts }) => counts[0] > 0)
  const suggested = ranked.flatMap(({ lemma, candidate }) =>
    candidate ? [{ lemma, weights: analogy.weigh(token, candidate) }] : [],
  )
  const [first, second] = suggested
  const clues: TableView[] = second
    ? [
        {
          kind: 'table',
          title: `Why analogy would choose “${first.lemma}” or “${second.lemma}”`,
          note: 'The weights are log odds, and add up.',
          columns: ['Clues', 'Favour', 'Weight'],
          rows: GROUPS.map(({ title }, at) => ({
            title,
            lead: first.weights[at] - second.weights[at],
          }))
            .filter(({ lead }) => lead !== 0)
            .sort((a, b) => Math.abs(b.lead) - Math.abs(a.lead))
            .map(({ title, lead }) => [title, (lead > 0 ? first : second).lemma, Math.abs(lead)]),
        },
      ]
    : []
  return [
    ...(recalled.length > 0 ? [recalledView(token, recalled)] : []),
    suggestedView(model, token, ranked),
    ...clues,
  ]
}

function recalledView({ word }: Token, recalled: readonly Ranked[]): TableView {
  const shown = [...LIKENESSES.keys()].filter((at) => recalled.some(({ counts }) => counts[at] > 0))
  return {
    kind: 'table',
    title: `The lemmas of “${word}” in training`,
    note: 'The numbers are tokens.',
    columns: ['Lemma', ...shown.map((at) => LIKENESSES[at].name)],
    rows: recalled.map(({ lemma, counts }) => [lemma, ...shown.map((at) => counts[at])]),
  }
}

function suggestedView(model: Model, { word }: Token, ranked: readonly Ranked[]): TableView {
  const sharedEnding = (other: string): number => {
    let length = 0
    while (length < word.length && other.at(-1 - length) === word.at(-1 - length)) length++
    return length
  }
  const nearest = ({ id }: Change): Entry[] =>
    lexiconsOf(model)
      .flatMap(({ byChange }) => byChange.get(id)?.entries ?? [])
      .filter((entry) => entry.word !== keyOf(word))
      .sort((a, b) => sharedEnding(b.word) - sharedEnding(a.word))
  return {
    kind: 'table',
    title: 'What other words suggest',
    note: 'The probability is by analogy alone, as if the word were new.',
    columns: ['Lemma', 'Probability', 'Change', 'As in', 'Known as the lemma of'],
    rows: ranked.flatMap(({ lemma, share, candidate }) => {
      if (!candidate) return []
      const { change, support } = candidate
      const forms = support.forms.slice(0, MOST_EXAMPLES).map((form) => spelled([form.word]))
      return [[lemma, share, changeText(change), examplesText(nearest(change)), forms.join(', ')]]
    }),
  }
}

export function account({ settings, further, heldOut }: Model): ModelAccount {
  const clues = [
    `the word’s last ${settings.ending} and first ${settings.beginning} letters`,
    ...(settings.neighbours ? ['its two neighbours'] : []),
    ...further,
  ]
  return {
    methods: `Candidate lemmas were made by applying the changes between the training words and their lemmas, and were ranked by a log-linear model of ${clues.join(', ')} and the known lemmas. A second log-linear model weighed this ranking against the lemmas that the word itself had in training. Its weights were fitted to ${heldOut} training tokens that had been held out of the first.`,
  }
}
