import type { Classifier, Prediction, View } from '../../src/sdk'
import { commonest, countCodes } from '../library/votes'

interface Model {
  readonly classes: readonly string[]
  readonly counts: Int32Array
}

/** Answers the commonest class in training; of equally common ones, the first seen. */
export const majority: Classifier<Model> = {
  train: ({ classes }) => ({
    classes: classes.values,
    counts: countCodes(classes.codes, classes.values.length),
  }),
  predict: ({ counts }, items) => new Array<Prediction>(items.rows).fill(commonest(counts)),
  summarise: () => ({ size: 1 }),
  views: (model) => [classCounts(model)],
  explain: (model) => [classCounts(model)],

  leaveOneOut: {
    predict({ counts }, { classes }) {
      const byClass = Array.from(counts, (_, label) => commonest(without(counts, label)))
      return Array.from(classes.codes, (label) => byClass[label])
    },
    explain: (model, { classes }, row) => [
      classCounts({ ...model, counts: without(model.counts, classes.codes[row]) }),
    ],
  },
}

function without(counts: Int32Array, label: number): Int32Array {
  return counts.with(label, counts[label] - 1)
}

function classCounts({ classes, counts }: Model): View {
  return {
    kind: 'table',
    title: 'Classes in training',
    note: 'The commonest class is the answer for every item.',
    columns: ['Class', 'Instances'],
    rows: [...classes.keys()]
      .sort((a, b) => counts[b] - counts[a])
      .map((label) => [classes[label], counts[label]]),
  }
}
