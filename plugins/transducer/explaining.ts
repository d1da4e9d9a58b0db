// Why a word gets its form: the alignment, with the reason for each edit.
import type { Cell, Context, Table, View } from '../../src/sdk'
import { borrowed } from '../library/views'
import { answer, start, type Answer, type Running } from './answering'
import { BuiltIn } from './built-in'
import { inLine, pairOf, showPart } from './changes'
import { SHOWN } from './classifier'
import { CLUES, showEdit } from './clues'
import { addedBy, DROP, editsTo, FIRST_ADDITION, KEEP, stepsOf, type Step } from './edits'
import type { Example } from './examples'
import { directionName, inOrder, spell, type Model } from './model'
import { MOST_COUNTED, reasonsFor } from './reasons'
import { chancesAlong, probabilityOf } from './search'
import { describe } from './wording'
import { readWords } from './words'

/** Segments that are kept with this probability share a row, and need no reason. */
const CERTAIN = 0.99

/** One edit, or a run of segments that are certainly kept. */
interface Line {
  readonly steps: Step[]
  chance: number
  readonly isPlain: boolean
}

export function explain(model: Model, items: Table, context: Context, row: number): View[] {
  const [machines, word] = [start(model, context), readWords(model.alphabet, items)[row]]
  const [answers] = answer(model, machines, [word])
  const [machine] = machines
  const [path] = answers[0].paths[0].toSorted(
    (one, other) => probabilityOf(other) - probabilityOf(one),
  )
  const lines = linesOf(stepsOf(path.state.word, editsTo(path.state)), chancesAlong(path))
  const grounds = groundsFor(lines, machine, model)
  const alignment: View = {
    kind: 'table',
    title: `How “${spell(word.codes, word, model.alphabet.cutting.word)}” becomes “${answers[0].form}”`,
    note: `${directionName(machine)}, one edit at a time. # is an edge of the word. ${grounds.note}`,
    columns: ['Word', 'Form', 'Edit', 'Probability', ...grounds.columns],
    rows: lines.map((line, at) => [...editCells(line, machine, model), ...grounds.cells[at]]),
  }
  return [
    alignment,
    ...(machines.length > 1 ? [directionView(answers, machines)] : []),
    ...grounds.views,
  ]
}

function linesOf(steps: readonly Step[], chances: readonly number[]): Line[] {
  const lines: Line[] = []
  steps.forEach((step, at) => {
    const [last, isPlain] = [lines.at(-1), step.edit === KEEP && chances[at] >= CERTAIN]
    if (isPlain && last?.isPlain) {
      last.steps.push(step)
      last.chance *= chances[at]
    } else lines.push({ steps: [step], chance: chances[at], isPlain })
  })
  return lines
}

function editCells(
  { steps, chance }: Line,
  { isBackwards }: Running,
  { alphabet: { cutting } }: Model,
): Cell[] {
  const [
    {
      edit,
      state: { word },
    },
  ] = steps
  const read =
    edit === KEEP || edit === DROP
      ? inOrder(
          steps.map(({ state }) => word.codes[state.at]),
          isBackwards,
        )
      : []
  const written = edit >= FIRST_ADDITION ? [addedBy(edit)] : edit === KEEP ? read : []
  const [from, to] = [showPart(read, word, cutting.word), showPart(written, word, cutting.form)]
  const shown =
    edit === KEEP
      ? [from, to]
      : [read.length > 0 ? { marked: from } : '', written.length > 0 ? { marked: to } : '']
  return [...shown, showEdit(edit, word), chance]
}

interface Grounds {
  readonly note: string
  readonly columns: readonly string[]
  /** For each line. */
  readonly cells: readonly Cell[][]
  readonly views: readonly View[]
}

function groundsFor(
  lines: readonly Line[],
  { judge, examples, isBackwards }: Running,
  { alphabet }: Model,
): Grounds {
  const open = lines.filter(({ isPlain }) => !isPlain)
  const steps = open.map((line) => line.steps[0])
  const spread = (cells: Cell[][], width: number): Cell[][] =>
    lines.map((line) => cells[open.indexOf(line)] ?? Array<Cell>(width).fill(''))
  if (!(judge instanceof BuiltIn)) {
    const clues = SHOWN.map((id) => CLUES[id])
    const seen = steps.map(({ state }) => [describe(state, clues, [], isBackwards)])
    return {
      note: 'The classifier also saw any features. Its own reasons for each edit follow.',
      columns: ['What the classifier saw'],
      cells: spread(seen, 1),
      views: open.flatMap((line, at) =>
        borrowed(
          `Row ${lines.indexOf(line) + 1}, ${showEdit(steps[at].edit, steps[at].state.word)}`,
          judge.explain(steps[at].state),
        ),
      ),
    }
  }
  const quote = (example: Example): string => inLine(pairOf(example, isBackwards, alphabet), ' → ')
  const reasons = reasonsFor(steps, judge, examples, isBackwards)
  const width = reasons.some(({ relative }) => relative) ? 4 : 3
  const cells = reasons.map(({ clue, held, agreed, example, relative }) =>
    [
      clue,
      example ? `${agreed} of ${held}` : '',
      example ? quote(example) : '',
      relative
        ? `${pairOf(relative, isBackwards, alphabet)[1]} (${relative.word.bundle.whole.names.join(';')})`
        : '',
    ].slice(0, width),
  )
  const sampled = examples.length > MOST_COUNTED ? ', counted in a sample of the rows' : ''
  return {
    note: `The reason is the most reliable of the clues that weighed most. “In training” says how often it went with this edit${sampled}.`,
    columns: ['Reason', 'In training', 'As in', 'Backed by its form'].slice(0, width),
    cells: spread(cells, width),
    views: [],
  }
}

function directionView(answers: readonly Answer[], machines: readonly Running[]): View {
  return {
    kind: 'table',
    title: 'The two directions',
    note: 'The probability of each form. Together, the two directions go by their geometric mean.',
    columns: ['Form', ...machines.map(directionName), 'Together'],
    rows: answers.map(({ form, probabilities, probability }) => [
      form,
      ...probabilities,
      probability,
    ]),
  }
}
