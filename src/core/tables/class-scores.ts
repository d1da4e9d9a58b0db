// The counts and scores of every class: TiMBL's `+v cs`.
import { sum } from '../data/tally'
import type { Cell } from '../outcomes/outcome'
import { measureRun } from '../statistics'
import { RUN_COLUMNS, type NamedRun } from './neighbours'

const COLUMNS = [
  ...['class', 'tp', 'fp', 'tn', 'fn'],
  ...['precision', 'recall', 'fpr', 'f', 'balanced_accuracy'],
]

/** A header, and a line for each class of each run, pooled over its folds. What is undefined is empty. */
export function* classScoreRows(runs: readonly NamedRun[]): Generator<Cell[]> {
  yield [...RUN_COLUMNS, ...COLUMNS]
  for (const { dataset, names, folds } of runs) {
    const { classes } = measureRun(dataset, folds)
    const total = sum(classes.map(({ gold }) => gold))
    for (const { name, gold, predicted, correct, precision, recall, f } of classes) {
      const [falseAlarms, others] = [predicted - correct, total - gold]
      const rate = falseAlarms / others
      const scores = [precision.value, recall.value, rate, f.value, (recall.value + 1 - rate) / 2]
      yield [
        ...[...names, name, correct, falseAlarms, others - falseAlarms, gold - correct],
        ...scores.map((score) => (Number.isNaN(score) ? '' : score)),
      ]
    }
  }
}
