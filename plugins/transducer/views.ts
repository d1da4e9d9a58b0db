// What a model has to show of itself.
import { groupBy, printedLetter, type Context, type ModelAccount, type View } from '../../src/sdk'
import { borrowed } from '../library/views'
import { start } from './answering'
import { inLine, pairOf, showPart, stretchesOf, type Stretch } from './changes'
import { Consultation } from './classifier'
import type { Example } from './examples'
import { directionName, type Model } from './model'

const MOST_ROWS = 300
const PATTERNS_OF_A_BUNDLE = 4

interface Row {
  readonly example: Example
  readonly stretches: readonly Stretch[]
}

export function modelViews(model: Model, context: Context): View[] {
  const machines = start(model, context)
  const [{ examples, isBackwards }] = machines
  const rows = examples.map((example) => ({
    example,
    stretches: stretchesOf(example, isBackwards),
  }))
  const quote = ({ example }: Row): string =>
    inLine(pairOf(example, isBackwards, model.alphabet), ' → ')
  const inner = machines.flatMap((machine) =>
    machine.judge instanceof Consultation
      ? borrowed(directionName(machine), machine.judge.views())
      : [],
  )
  const { vowels } = model.alphabet
  const vowelView: View = {
    kind: 'text',
    title: 'Vowels',
    note: 'They are found from the words, and give the clues to harmony and to a word’s shape.',
    paragraphs: [vowels.map(printedLetter).join(' ') || 'None were found.'],
  }
  return [patternView(rows, model, quote), changeView(rows, model, quote), ...inner, vowelView]
}

/** The groups of items that share a key, the largest first. */
function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...groupBy(items, keyOf)].sort(([, one], [, other]) => other.length - one.length)
}

function cutNote(rows: number): string {
  return rows > MOST_ROWS ? ` These are the first ${MOST_ROWS} of ${rows}.` : ''
}

function patternView(
  rows: readonly Row[],
  { alphabet: { cutting } }: Model,
  quote: (row: Row) => string,
): View {
  const patternOf = ({ example: { word }, stretches }: Row): string => {
    if (stretches.every(({ isKept }) => isKept)) return 'no change'
    const parts = stretches.map(({ isKept, from, to }) => {
      if (isKept) return '…'
      const [dropped, added] = [
        showPart(from, word, cutting.word),
        showPart(to, word, cutting.form),
      ]
      if (from.length === 0) return inLine(['+', added], '')
      return inLine(to.length === 0 ? ['-', dropped] : [dropped, '>', added], '')
    })
    return parts.join(' ')
  }
  const bundles = grouped(rows, ({ example }) => String(example.word.bundle.whole.key))
  const lines = bundles.flatMap(([, own]) =>
    grouped(own, patternOf)
      .slice(
        0,
        bundles.length > 1 ? Math.max(PATTERNS_OF_A_BUNDLE, MOST_ROWS / bundles.length) : undefined,
      )
      .map(([pattern, words]) => [
        own[0].example.word.bundle.whole.names.join(';'),
        pattern,
        words.length,
        `${Math.round((100 * words.length) / own.length)}%`,
        quote(words[0]),
      ]),
  )
  const first = lines.every(([features]) => features === '') ? 1 : 0
  return {
    kind: 'table',
    title: 'Patterns',
    note: `The commonest ways in which the training forms are made. “…” is kept, “+” added, “-” dropped and “>” replaced.${cutNote(lines.length)}`,
    columns: ['Features', 'Pattern', 'Words', 'Share', 'Example'].slice(first),
    rows: lines.slice(0, MOST_ROWS).map((line) => line.slice(first)),
  }
}

function changeView(
  rows: readonly Row[],
  { alphabet: { cutting } }: Model,
  quote: (row: Row) => string,
): View {
  const all = rows.flatMap((row) =>
    row.stretches.flatMap(({ isKept, from, to }, at) => {
      if (isKept) return []
      const { word } = row.example
      const isLast = at === row.stretches.length - 1
      const place = at === 0 ? (isLast ? 'whole word' : 'start') : isLast ? 'end' : 'inside'
      return [
        {
          row,
          cells: [showPart(from, word, cutting.word), showPart(to, word, cutting.form), place],
        },
      ]
    }),
  )
  const changes = grouped(all, ({ cells }) => cells.join('\n'))
  return {
    kind: 'table',
    title: 'Changes',
    note: `The affixes and alternations that were found by aligning each training word with its form.${cutNote(changes.length)}`,
    columns: ['In the word', 'In the form', 'Where', 'Times', 'Example'],
    rows: changes
      .slice(0, MOST_ROWS)
      .map(([, own]) => [...own[0].cells, own.length, quote(own[0].row)]),
  }
}

export function account({ machines, bounds, passes }: Model): ModelAccount {
  const [{ chooser, isBackwards }] = machines
  const chosen =
    chooser.kind === 'network'
      ? `a neural network with one hidden layer of ${chooser.network.units} units, trained in ${passes} passes, together with a log-linear weighting of the edits in any other training forms of the same word`
      : `the classifier ${chooser.learner.id}`
  const read =
    machines.length > 1
      ? 'One model read the words from start to end and another from end to start. Each proposed forms'
      : `Words were read from ${isBackwards ? 'end to start' : 'start to end'}. The model proposed forms`
  const ranking =
    machines.length > 1
      ? 'the geometric mean of the two models’ probabilities'
      : 'their probabilities'
  return {
    methods: [
      'Each training word was aligned with its form as a sequence of edits (keep, drop or add a segment), whose weights were learned by expectation-maximisation.',
      `Each edit was chosen from the surrounding segments, the output so far and any further features, by ${chosen}.`,
      `${read} with a beam of ${bounds.beam}, and these were ranked by ${ranking}, summed over the sequences found for each form.`,
    ].join(' '),
  }
}
