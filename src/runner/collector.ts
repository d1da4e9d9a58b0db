import type { Predictions } from '../core/evaluation/predictions'
import type { Prediction } from '../sdk'

/** Checks a learner's predictions and packs them, with the dataset's class codes for the learner's. */
export class Collector {
  private readonly predicted: Int32Array
  private readonly starts: Int32Array
  private readonly classes: number[] = []
  private readonly probabilities: number[] = []
  private count = 0

  constructor(items: number) {
    this.predicted = new Int32Array(items)
    this.starts = new Int32Array(items + 1)
  }

  collect(
    predictions: Iterable<Prediction>,
    expected: number,
    classCodes: readonly number[],
  ): void {
    const before = this.count
    for (const prediction of predictions) {
      if (this.count - before === expected) throw new Error('it gave more predictions than items.')
      this.add(prediction, classCodes)
    }
    if (this.count - before < expected) throw new Error('it gave fewer predictions than items.')
  }

  finish(): Predictions {
    const { predicted, starts, classes, probabilities } = this
    return {
      predicted,
      starts,
      classes: new Int32Array(classes),
      probabilities: new Float64Array(probabilities),
    }
  }

  private add({ label, distribution }: Prediction, classCodes: readonly number[]): void {
    let sum = 0
    for (let at = 0; at < distribution.length; at++) {
      const probability = distribution[at][1]
      if (!(probability >= 0)) throw new Error(`it gave ${probability} as a probability.`)
      if (probability === 0) continue
      this.classes.push(datasetCode(distribution[at][0], classCodes))
      this.probabilities.push(probability)
      sum += probability
    }
    if (Math.abs(sum - 1) > 1e-6) throw new Error(`it gave probabilities that sum to ${sum}.`)
    this.predicted[this.count++] = datasetCode(label, classCodes)
    this.starts[this.count] = this.classes.length
  }
}

function datasetCode(label: number, classCodes: readonly number[]): number {
  const code = classCodes[label]
  if (typeof code !== 'number') throw new Error(`it gave ${label} as a class, and there is none.`)
  return code
}
