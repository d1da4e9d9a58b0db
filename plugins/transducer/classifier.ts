// Any classifier as the chooser of edits: a state is a row, and its edit the class.
import type { ChosenLearner, Column, Context, Delegate, Table, View } from '../../src/sdk'
import { citing } from '../library/views'
import { CLUES, showEdit, type ClueId } from './clues'
import { isPossible, stepsOf, type State } from './edits'
import type { Example } from './examples'

export interface ClassifierModel {
  readonly kind: 'classifier'
  readonly learner: ChosenLearner
  readonly model: unknown
  readonly size: number
  /** The features of bundles that have a column each. */
  readonly features: readonly string[]
  /** The name of each column in training, by which rules find it. Earlier models lack them. */
  readonly names?: readonly string[]
  /** The values of each column in training. */
  readonly values: readonly (readonly string[])[]
  /** The edit that each of its classes stands for. */
  readonly classes: readonly number[]
  readonly edits: number
  /** The training row of each of its instances. Earlier models lack them, and give no examples. */
  readonly rows?: Int32Array
}

/** Fewer than the network has, since many learners are slow with many features, or misled by them. */
export const SHOWN: readonly ClueId[] = [
  'next1',
  'next2',
  'next3',
  'read1',
  'read2',
  'read3',
  'out1',
  'out2',
  'out3',
  'vowel1',
  'edit',
  'run',
  'done',
  'left',
]
/** What a model without `names` calls the first of those. */
const EARLIER_NAMES = ['next #', 'read # back', 'written # back'].flatMap((name) =>
  ['1', '2', '3'].map((place) => name.replace('#', place)),
)
/** Only so many of the commonest features have a column of their own. */
const MOST_FEATURES = 40

interface Source {
  readonly name: string
  readonly valueIn: (state: State) => string
}

function sourceOf(id: ClueId): Source {
  const { name, valueIn, show } = CLUES[id]
  return { name, valueIn: (state) => show(valueIn(state), state.word) }
}

function sourcesFor(features: readonly string[]): Source[] {
  const clues = SHOWN.map(sourceOf)
  if (features.length === 0) return clues
  const bundle: Source = {
    name: 'features',
    valueIn: ({ word }) => word.bundle.features.map(({ names }) => names[0]).join(';') || '(none)',
  }
  const each = features.map((feature): Source => ({
    name: `has ${feature}`,
    valueIn: ({ word }) => (word.bundle.whole.names.includes(feature) ? 'yes' : 'no'),
  }))
  // Most edits keep the stem whatever the features, which alone would thus get little weight.
  const placed: Source = {
    name: 'features in place',
    valueIn: (state) =>
      [bundle, sourceOf('zone'), sourceOf('run')].map(({ valueIn }) => valueIn(state)).join(' '),
  }
  return [...clues, bundle, placed, ...each]
}

function columnOf(name: string, cells: readonly string[], known: readonly string[] = []): Column {
  const codeOf = new Map(known.map((value, code) => [value, code]))
  const codes = new Int32Array(cells.length)
  cells.forEach((cell, row) => {
    codes[row] = codeOf.get(cell) ?? codeOf.set(cell, codeOf.size).size - 1
  })
  return { name, type: 'text', codes, values: [...codeOf.keys()], numbers: new Float64Array(0) }
}

function tableOf(
  states: readonly State[],
  sources: readonly Source[],
  known: ClassifierModel['values'] = [],
): Table {
  const features = sources.map(({ name, valueIn }, at) =>
    columnOf(name, states.map(valueIn), known[at]),
  )
  return { rows: states.length, features }
}

function commonestFeatures(examples: readonly Example[]): string[] {
  const counts = new Map<string, number>()
  for (const { word } of examples)
    for (const name of word.bundle.whole.names) counts.set(name, (counts.get(name) ?? 0) + 1)
  return [...counts]
    .filter(([, count]) => count < examples.length)
    .sort(([, one], [, other]) => other - one)
    .slice(0, MOST_FEATURES)
    .map(([name]) => name)
}

export function trainClassifier(
  examples: readonly Example[],
  edits: number,
  learner: ChosenLearner,
  context: Context,
): ClassifierModel {
  const stepsOfEach = examples.map((example) => stepsOf(example.word, example.edits))
  const steps = stepsOfEach.flat()
  const features = commonestFeatures(examples)
  const table = tableOf(
    steps.map(({ state }) => state),
    sourcesFor(features),
  )
  const answers = columnOf(
    'edit',
    steps.map(({ state, edit }) => showEdit(edit, state.word)),
  )
  const classes: number[] = []
  steps.forEach(({ edit }, row) => (classes[answers.codes[row]] ??= edit))
  const classifier = context.learner(learner.id, learner.settings)
  const model = classifier.train({ ...table, classes: answers })
  const { size } = classifier.summarise(model)
  const values = table.features.map((column) => column.values)
  const names = table.features.map((column) => column.name)
  const rows = Int32Array.from(stepsOfEach.flatMap((own, row) => own.map(() => row)))
  return { kind: 'classifier', learner, model, size, features, names, values, classes, edits, rows }
}

/** Puts questions about states to a trained classifier. */
export class Consultation {
  private readonly classifier: Delegate
  private readonly sources: readonly Source[]

  constructor(
    private readonly trained: ClassifierModel,
    context: Context,
  ) {
    this.classifier = context.learner(trained.learner.id, trained.learner.settings)
    const { features, names = EARLIER_NAMES } = trained
    this.sources = sourcesFor(features).map((one, at) => ({ ...one, name: names[at] ?? one.name }))
  }

  private rowsOf(states: readonly State[]): Table {
    return tableOf(states, this.sources, this.trained.values)
  }

  /** The classifier's probabilities, shared out among the edits that are possible. */
  chancesIn(states: readonly State[]): Float64Array[] {
    const { model, classes, edits } = this.trained
    return Array.from(this.classifier.predict(model, this.rowsOf(states)), (prediction, row) => {
      const possible = prediction.distribution.filter(([label]) =>
        isPossible(states[row], classes[label]),
      )
      const total = possible.reduce((sum, [, probability]) => sum + probability, 0)
      const chances = new Float64Array(edits)
      if (total === 0) return chances
      // Of edits that tie, the one that the classifier answers comes first.
      for (const [label, probability] of possible)
        chances[classes[label]] =
          (probability / total) * (label === prediction.label ? 1 : 1 - 1e-9)
      return chances
    })
  }

  explain(state: State): View[] {
    const { model, rows } = this.trained
    return citing(this.classifier.explain(model, this.rowsOf([state]), 0), rows)
  }

  views(): View[] {
    return this.classifier.views(this.trained.model)
  }
}
