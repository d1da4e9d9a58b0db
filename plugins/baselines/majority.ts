import type { Classifier, Prediction, View } from '../../src/sdk'
import { commonest, countCodes } from '../library/votes'

interface Model {
  readonly classes: readonly string[]
  readonly counts: Int32Array
}

/** An explanation lists no more classes than this. */
const EXPLAINING = 6

/** Answers the commonest class in training; of equally common ones, the first seen. */
export const majority: Classifier<Model> = {
  train: ({ classes }) => ({
    classes: classes.values,
    counts: countCodes(classes.codes, classes.values.length),
  }),
  predict: ({ counts }, items) => new Array<Prediction>(items.rows).fill(commonest(counts)),
  summarise: () => ({ size: 1 }),
  views: (model) => [classCounts(model)],
  explain: (model) => [classCounts(model, EXPLAINING)],

  leaveOneOut: {
    predict({ counts }, { classes }) {
      const byClass = Array.from(counts, (_, label) => commonest(without(counts, label)))
      return Array.from(classes.codes, (label) => byClass[label])
    },
    explain: (model, { classes }, row) => [
      classCounts({ ...model, counts: without(model.counts, classes.codes[row]) }, EXPLAINING),
    ],
  },
}

function without(counts: Int32Array, label: number): Int32Array {
  return counts.with(label, counts[label] - 1)
}

function classCounts({ classes, counts }: Model, most = Infinity): View {
  const cut = classes.length > most ? ` These are the first ${most} of ${classes.length}.` : ''
  return {
    kind: 'table',
    title: 'Classes in training',
    note: `The commonest class is the answer for every item.${cut}`,
    columns: ['Class', 'Instances'],
    rows: [...classes.keys()]
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, most)
      .map((label) => [classes[label], counts[label]]),
  }
}
