import type { Design } from './design'

/**
 * The second derivatives of the log loss, thinned: most classes are very improbable in most rows,
 * so a class's small probabilities are saved up until they amount to a `grain`, and that row then
 * stands for them all. This only steers the search. The exact gradient says where it ends.
 */
export class Curvature {
  private readonly starts: Int32Array
  private readonly saved: Float64Array
  private labels: Int32Array
  /** The row's weight times the probability of the class. */
  private masses: Float64Array

  constructor(
    private readonly design: Design,
    private readonly classes: number,
    private readonly grain: number,
  ) {
    this.starts = new Int32Array(design.rows + 1)
    this.saved = new Float64Array(classes)
    this.labels = new Int32Array(design.rows + classes)
    this.masses = new Float64Array(design.rows + classes)
  }

  /** Rows come in order. The first clears what was there. */
  record(row: number, probabilities: Float64Array, weight: number): void {
    const start = this.starts[row]
    if (row === 0) this.saved.fill(0)
    if (start + this.classes > this.labels.length) this.grow()
    const { labels, masses, saved, grain, classes } = this
    let end = start
    for (let label = 0; label < classes; label++) {
      let mass = weight * probabilities[label]
      if (mass < grain) {
        if ((saved[label] += mass) < grain) continue
        mass = saved[label]
        saved[label] = 0
      }
      labels[end] = label
      masses[end++] = mass
    }
    this.starts[row + 1] = end - start > 1 ? end : start
  }

  addDiagonal(diagonal: Float64Array): void {
    const { starts, labels, masses, classes } = this
    const { rows, width, terms, sizes } = this.design
    for (let row = 0; row < rows; row++) {
      let total = 0
      for (let at = starts[row]; at < starts[row + 1]; at++) total += masses[at]
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        const variance = masses[at] * (1 - masses[at] / total)
        for (let cell = row * width; cell < (row + 1) * width; cell++)
          diagonal[terms[cell] * classes + labels[at]] += sizes[cell] * sizes[cell] * variance
      }
    }
  }

  /** Adds the product of the second derivatives and a direction. */
  addProduct(direction: Float64Array, product: Float64Array): void {
    const { starts, labels, masses, classes } = this
    const { rows, width, terms, sizes } = this.design
    const changes = new Float64Array(classes)
    for (let row = 0; row < rows; row++) {
      const start = starts[row]
      const end = starts[row + 1]
      const firstCell = row * width
      let total = 0
      let sum = 0
      for (let at = start; at < end; at++) {
        const label = labels[at]
        let change = 0
        for (let cell = firstCell; cell < firstCell + width; cell++)
          change += sizes[cell] * direction[terms[cell] * classes + label]
        changes[label] = change
        sum += masses[at] * change
        total += masses[at]
      }
      for (let at = start; at < end; at++) {
        const label = labels[at]
        const pull = masses[at] * (changes[label] - sum / total)
        for (let cell = firstCell; cell < firstCell + width; cell++)
          product[terms[cell] * classes + label] += sizes[cell] * pull
      }
    }
  }

  private grow(): void {
    const { labels, masses } = this
    this.labels = new Int32Array(2 * labels.length)
    this.labels.set(labels)
    this.masses = new Float64Array(2 * masses.length)
    this.masses.set(masses)
  }
}
