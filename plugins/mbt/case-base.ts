import type { ChosenLearner, Context, Delegate, Prediction, Table, View } from '../../src/sdk'
import { citing } from '../library/views'
import { sourceOf } from './cues'
import type { Pattern } from './pattern'
import type { Text } from './text'
import { Window } from './windows'

/** A classifier that has been trained on what a pattern shows of some tokens. */
export interface CaseBase {
  readonly pattern: Pattern
  readonly learner: ChosenLearner
  readonly model: unknown
  readonly size: number
  /** The values of each feature in training. */
  readonly values: readonly (readonly string[])[]
  /** The tag that each of its classes stands for. */
  readonly tags: readonly number[]
  /** The corpus's row for each of its instances. Early models have none, and give no examples. */
  readonly rows?: Int32Array
}

export function trainCaseBase(
  text: Text,
  rows: Int32Array,
  pattern: Pattern,
  learner: ChosenLearner,
  context: Context,
): CaseBase {
  const columns = [...pattern, { kind: 'tag', place: 0 } as const].map((cue) =>
    new Window(sourceOf(cue, text), text.sentences).column(rows),
  )
  const features = columns.slice(0, -1)
  const classes = columns[pattern.length]
  const classifier = context.learner(learner.id, learner.settings)
  const model = classifier.train({ rows: rows.length, features, classes })
  return {
    pattern,
    learner,
    model,
    rows,
    size: classifier.summarise(model).size,
    values: features.map(({ values }) => values),
    tags: classes.values.map((name) => text.vocabulary.tagNames.indexOf(name)),
  }
}

/** Puts questions about a text's tokens to a case base. It sees the text's tags as they change. */
export class Consultation {
  private readonly classifier: Delegate
  private readonly windows: readonly Window[]

  constructor(
    readonly base: CaseBase,
    text: Text,
    context: Context,
  ) {
    this.classifier = context.learner(base.learner.id, base.learner.settings)
    this.windows = base.pattern.map(
      (cue, at) => new Window(sourceOf(cue, text), text.sentences, base.values[at]),
    )
  }

  instances(rows: Int32Array): Table {
    return { rows: rows.length, features: this.windows.map((window) => window.column(rows)) }
  }

  /** In the case base's own classes. */
  classify(rows: Int32Array): Iterable<Prediction> {
    return this.classifier.predict(this.base.model, this.instances(rows))
  }

  explain(row: number): View[] {
    const { model, rows } = this.base
    return citing(this.classifier.explain(model, this.instances(Int32Array.of(row)), 0), rows)
  }
}
