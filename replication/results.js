// Reads the tables that the command writes.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'

/** @typedef {Record<string, string>} Row */

/**
 * @param {string} file
 * @returns {Row[]}
 */
export function rowsOf(file) {
  const layout = file.endsWith('.tsv') ? { delimiter: '\t', fastMode: true } : { delimiter: ',' }
  const text = readFileSync(file, 'utf8')
  return /** @type {Row[]} */ (
    Papa.parse(text, { ...layout, header: true, skipEmptyLines: true }).data
  )
}

/** @param {number[]} numbers */
export function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0)
}

/** One learner on one dataset. */
export class Run {
  /**
   * @param {string} label What the page calls it.
   * @param {Row[]} folds
   * @param {Row[]} comparisons Those of its dataset.
   */
  constructor(label, folds, comparisons) {
    this.label = label
    this.name = folds[0].learner
    this.folds = folds
    this.comparisons = comparisons
  }

  /** @param {string} column Of folds.csv. */
  figures(column) {
    if (!this.folds[0][column]) throw new Error(`${this.name} has no figure "${column}".`)
    return this.folds.map((fold) => Number(fold[column]))
  }

  /** @param {string} column */
  mean(column) {
    return sum(this.figures(column)) / this.folds.length
  }

  /** The mean over the folds in percent, as the papers give it. */
  get accuracy() {
    return 100 * this.mean('accuracy')
  }

  get deviation() {
    const squares = this.figures('accuracy').map((share) => (100 * share - this.accuracy) ** 2)
    return Math.sqrt(sum(squares) / (squares.length - 1))
  }

  /**
   * The number of stars of its lead over another run. It is negative if the other leads.
   * @param {Run} other
   */
  starsOver(other) {
    const pair = this.comparisons.find(({ first, second }) =>
      [this.name, other.name].every((name) => name === first || name === second),
    )
    if (!pair?.p_adjusted) throw new Error(`${this.name} and ${other.name} were not compared.`)
    const stars = [0.05, 0.01, 0.001].filter((level) => Number(pair.p_adjusted) < level).length
    return this.accuracy > other.accuracy ? stars : 0 - stars
  }
}

/** The folder of `kindred run`. */
export class Results {
  /** @param {string} folder */
  constructor(folder) {
    this.folder = folder
  }

  /**
   * @param {string} dataset
   * @param {string[]} labels One for each of its runs, in the order of the study file.
   */
  runs(dataset, labels) {
    const [folds, comparisons] = ['folds.csv', 'comparisons.csv'].map((file) =>
      rowsOf(join(this.folder, file)).filter((row) => row.dataset === dataset),
    )
    const names = [...new Set(folds.map(({ learner }) => learner))]
    if (names.length !== labels.length)
      throw new Error(`${dataset} has ${names.length} runs, and not ${labels.length}.`)
    return names.map((name, at) => {
      const own = folds.filter(({ learner }) => learner === name)
      return new Run(labels[at], own, comparisons)
    })
  }

  predictions() {
    return rowsOf(join(this.folder, 'predictions.tsv'))
  }
}
