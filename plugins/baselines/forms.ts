import {
  aroundShared,
  guessSegmenting,
  joinSegments,
  segmenterOf,
  type FormPrediction,
  type Labelled,
  type Pair,
  type Table,
  type Transducer,
  type View,
} from '../../src/sdk'
import { groupsOf } from '../library/groups'
import { firstNumbers } from '../library/splitter'

type Cuttings = NonNullable<Labelled['cutting']>
/** The segments that go and come at the start of a word, and those at its end. */
type Change = readonly [start: Pair, end: Pair]
type Counted<Thing> = readonly (readonly [thing: Thing, count: number])[]

interface Rules {
  readonly cutting: Cuttings
  /** By the values of the further features, the commonest first. */
  readonly changes: ReadonlyMap<string, Counted<Change>>
  /** In place of changes: what each letter stands for, the commonest first. */
  readonly sounds: ReadonlyMap<string, Counted<string>>
}

/** A model is plain data, so its maps are lists. */
interface Model {
  readonly cutting: Cuttings
  readonly changes: readonly (readonly [key: string, changes: Counted<Change>])[]
  readonly sounds: readonly (readonly [letter: string, sounds: Counted<string>])[]
}

const MOST_FORMS = 5
const NOTHING: Pair = [[], []]

/**
 * Makes the commonest change of the rows with the same further features. In a lexicon, where no
 * change recurs, it gives each letter its commonest sound instead.
 */
export const formBaseline: Transducer<Model> = {
  train(data) {
    const cutting = data.cutting ?? {
      word: { segments: guessSegmenting(data.features[0].values) },
      form: { segments: guessSegmenting(data.classes.values) },
    }
    const pairs = pairsOf(data, cutting)
    const changes = countBy(pairs.map((pair, row) => [keyAt(data, row), changeOf(pair)]))
    const byChange: Model = { cutting, changes: [...changes], sounds: [] }
    if (data.features.length > 1) return byChange

    const linedUp = pairs.filter(isLinedUp)
    const sounds = countBy(
      linedUp.flatMap(([word, form]) => word.map((letter, at) => [letter, form[at]] as const)),
    )
    const spelled = linedUp.filter(([word, form]) =>
      word.every((letter, at) => sounds.get(letter)?.[0][0] === form[at]),
    )
    const changed = changes.get(keyAt(data, 0))?.[0][1] ?? 0
    return spelled.length > changed ? { cutting, changes: [], sounds: [...sounds] } : byChange
  },

  *predict(model, items): Iterable<FormPrediction> {
    const [rules, cut] = [rulesOf(model), segmenterOf(model.cutting.word)]
    for (let row = 0; row < items.rows; row++)
      yield predictionOf(formsOf(rules, cut(wordAt(items, row)), keyAt(items, row)))
  },

  summarise: ({ changes, sounds }) => ({
    size: changes.reduce((sum, [, { length }]) => sum + length, sounds.length),
  }),

  views: (model) => [
    model.sounds.length > 0
      ? soundTable(rulesOf(model), model.sounds.map(([letter]) => letter).sort())
      : changeTable(model),
  ],

  explain(model, items, _, row) {
    const word = segmenterOf(model.cutting.word)(wordAt(items, row))
    if (model.sounds.length > 0) return [soundTable(rulesOf(model), word)]
    const key = keyAt(items, row)
    return [
      {
        kind: 'table',
        title: 'The commonest changes that fit',
        note: 'They are counted in the training rows with the same further features. If none fits, the word stays as it is.',
        columns: ['Form', 'Training rows'],
        rows: changedForms(rulesOf(model), word, key)
          .slice(0, MOST_FORMS)
          .map(([form, count]) => [form, count]),
      },
    ]
  },

  leaveOneOut: {
    *predict({ cutting }, data): Iterable<FormPrediction> {
      const pairs = pairsOf(data, cutting)
      const changes = pairs.map(changeOf)
      const alike = groupsOf(pairs.keys(), (row) => keyAt(data, row) + JSON.stringify(changes[row]))
      const byKey = new Map(
        groupsOf(alike.keys(), (at) => keyAt(data, alike[at][0])).map((own) => [
          keyAt(data, alike[own[0]][0]),
          own.map((at) => ({ rows: alike[at], has: new Set(alike[at]) })),
        ]),
      )
      for (const [row, [word]] of pairs.entries()) {
        const key = keyAt(data, row)
        const counted = (byKey.get(key) ?? [])
          .map(({ rows, has }) => ({
            first: rows[rows[0] === row ? 1 : 0],
            count: rows.length - Number(has.has(row)),
          }))
          .filter(({ count }) => count > 0)
          .sort((a, b) => b.count - a.count || a.first - b.first)
          .map(({ first, count }) => [changes[first], count] as const)
        const rules: Rules = { cutting, changes: new Map([[key, counted]]), sounds: new Map() }
        yield predictionOf(formsOf(rules, word, key))
      }
    },

    retrained({ cutting, changes }, data) {
      // Sounds win only where they spell more words than the commonest change makes.
      const changed = (changes[0]?.[1][0][1] ?? 0) - 1
      const isByChange =
        data.features.length > 1 || pairsOf(data, cutting).filter(isLinedUp).length <= changed
      return firstNumbers(isByChange && data.cutting ? 0 : data.rows)
    },
  },
}

function pairsOf(data: Labelled, cutting: Cuttings): Pair[] {
  const [cutWord, cutForm] = [segmenterOf(cutting.word), segmenterOf(cutting.form)]
  return Array.from(data.classes.codes, (code, row) => [
    cutWord(wordAt(data, row)),
    cutForm(data.classes.values[code]),
  ])
}

function isLinedUp([word, form]: Pair): boolean {
  return word.length === form.length
}

function predictionOf(forms: Counted<string>): FormPrediction {
  const total = forms.reduce((sum, [, count]) => sum + count, 0)
  return { forms: forms.slice(0, MOST_FORMS).map(([form, count]) => [form, count / total]) }
}

function rulesOf({ cutting, changes, sounds }: Model): Rules {
  return { cutting, changes: new Map(changes), sounds: new Map(sounds) }
}

function wordAt({ features: [{ values, codes }] }: Table, row: number): string {
  return values[codes[row]]
}

function keyAt({ features }: Table, row: number): string {
  return JSON.stringify(features.slice(1).map(({ values, codes }) => values[codes[row]]))
}

function changeOf(pair: Pair): Change {
  const { before = NOTHING, after = pair } = aroundShared(pair) ?? {}
  return [before, after]
}

/** For each key, its different things. Of equally common ones, the first seen leads. */
function countBy<Thing>(
  entries: readonly (readonly [key: string, thing: Thing])[],
): Map<string, Counted<Thing>> {
  const byKey = new Map<string, Map<string, [Thing, number]>>()
  for (const [key, thing] of entries) {
    const counts = byKey.get(key) ?? new Map<string, [Thing, number]>()
    const name = JSON.stringify(thing)
    byKey.set(key, counts.set(name, [thing, (counts.get(name)?.[1] ?? 0) + 1]))
  }
  return new Map([...byKey].map(([key, own]) => [key, commonestFirst(own.values())]))
}

function commonestFirst<Thing>(counts: Iterable<readonly [Thing, number]>): Counted<Thing> {
  return [...counts].sort((a, b) => b[1] - a[1])
}

function formsOf(model: Rules, word: readonly string[], key: string): Counted<string> {
  const changed = changedForms(model, word, key)
  if (changed.length > 0) return changed
  const sounds = word.map((letter) => model.sounds.get(letter)?.[0][0] ?? letter)
  return [[joinSegments(sounds, model.cutting.form.segments), 1]]
}

function changedForms(model: Rules, word: readonly string[], key: string): Counted<string> {
  const forms = new Map<string, number>()
  const has = (part: readonly string[], start: number): boolean =>
    part.every((segment, at) => word[start + at] === segment)
  for (const [[[oldStart, newStart], [oldEnd, newEnd]], count] of model.changes.get(key) ?? []) {
    const [from, to] = [oldStart.length, word.length - oldEnd.length]
    if (to < from || !has(oldStart, 0) || !has(oldEnd, to)) continue
    const segments = [...newStart, ...word.slice(from, to), ...newEnd]
    const form = joinSegments(segments, model.cutting.form.segments)
    if (form !== '') forms.set(form, (forms.get(form) ?? 0) + count)
  }
  return commonestFirst(forms)
}

function changeTable({ changes, cutting }: Model): View {
  const written = ([goes, comes]: Pair): string =>
    goes.length + comes.length === 0
      ? ''
      : [goes, comes].map((part) => joinSegments(part, cutting.form.segments) || '∅').join(' → ')
  return {
    kind: 'table',
    title: 'The commonest changes',
    note: 'A word that cannot undergo this change takes the next commonest.',
    columns: ['Features', 'At the start', 'At the end', 'Training rows'],
    rows: changes.map(([key, [[change, count]]]) => [
      (JSON.parse(key) as string[]).join(', ') || 'All words',
      ...change.map(written),
      count,
    ]),
  }
}

function soundTable({ sounds }: Rules, letters: readonly string[]): View {
  return {
    kind: 'table',
    title: 'The commonest sound of each letter',
    note: 'Counted in the training words that have as many sounds as letters. Any other letter stays as it is.',
    columns: ['Letter', 'Sound', 'Times'],
    rows: letters.map((letter) => [letter, ...(sounds.get(letter)?.[0] ?? [letter, 0])]),
  }
}
