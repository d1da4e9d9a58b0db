import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../../build/setup.js'
import { range, textColumn } from '../../src/core/data/column'
import { classesOf, makeDataset } from '../../src/core/data/dataset'
import { parseNumber } from '../../src/core/data/numbers'
import { outcomesOf } from '../../src/core/learners/suitability'
import { distributionOf, labelsOf } from '../../src/core/outcomes/class/predictions'
import type { Job } from '../../src/runner/jobs/job'
import { planRun } from '../../src/runner/jobs/run'
import { explainItem, runJob, viewModel } from '../../src/runner/jobs/run-job'
import { loadRegistry, type Registry } from '../../src/runner/plugins/registry'
import { scratchFolder } from './scratch'

/** The built plugins, loaded as the app and the command load them. */
export const registry = loadRegistry(join(ROOT, 'out', 'plugins'), scratchFolder())

const manifests = registry.learners.map(({ manifest }) => manifest)
/** Each built-in learner is one of these, of `formLearners` or of `formTaggers`. */
export const classLearners = manifests.filter((one) => outcomesOf(one).includes('class'))
const ofForms = manifests.filter((one) => !classLearners.includes(one))
export const formLearners = ofForms.filter(({ kind }) => kind === 'classifier')
export const formTaggers = ofForms.filter(({ kind }) => kind === 'tagger')

/** Rows written as `a,x,P b,y,Q`. */
export function rowsOf(text: string) {
  return text
    .trim()
    .split(/\s+/)
    .map((row) => row.split(','))
}

/** The rows of a TSV file in test/cases, without its header. */
export function caseRows(name: string) {
  const [, ...lines] = readFileSync(join(ROOT, 'test', 'cases', name), 'utf8')
    .trim()
    .split('\n')
  return lines.map((line) => line.split('\t').map((cell) => (cell === 'NA' ? '' : cell)))
}

/** A dataset with features f1, f2, … and the class last, or before the weights if there are any. */
export function datasetOf(rows: string[][], weights?: number[]) {
  const cells = weights ? rows.map((row, at) => [...row, String(weights[at] ?? 1)]) : rows
  const names = [...rows[0].slice(1).map((_, at) => `f${at + 1}`), 'class', 'weight']
  const columns = cells[0].map((_, at) => {
    const column = textColumn(
      names[at],
      cells.map((row) => row[at]),
    )
    const numbers = Float64Array.from(column.values, (value) => parseNumber(value))
    const isNumeric = column.values.every(
      (value, code) => value === '' || !Number.isNaN(numbers[code]),
    )
    return isNumeric ? { ...column, type: 'numeric', numbers } : column
  })
  const sheet = { file: 'invented', rows: rows.length, columns, lines: range(1, rows.length + 1) }
  return makeDataset(sheet, { class: 'class', ignored: [], weight: weights && 'weight' })
}

interface Experiment {
  learner: string
  settings?: Record<string, unknown>
  train: string[][]
  /** Without test rows, each training row is left out in turn. */
  test?: string[][]
  weights?: number[]
  seed?: number
  /** In place of the built-in plugins alone. */
  installed?: Registry
}

/** Runs a real job, and gives its answers by class name. */
export async function learn({
  learner,
  settings = {},
  train,
  test,
  weights,
  seed = 1,
  installed = registry,
}: Experiment) {
  const dataset = datasetOf([...train, ...(test ?? [])], weights)
  const trainRows = range(0, train.length)
  const fold = {
    train: trainRows,
    test: test ? range(train.length, dataset.rows) : trainRows,
    leaveOneOut: !test,
  }
  const job = {
    registry: installed,
    ...planRun(installed, learner, settings, dataset, undefined, train.length),
    dataset,
    fold,
    foldNumber: 1,
    seed,
  }
  return answersOf(job)
}

/** Runs a job, and gives its answers by class name. */
export async function answersOf(job: Job) {
  const result = await runJob(job, () => {})
  const names = labelsOf(classesOf(job.dataset), result)
  const answers = Array.from(result.predictions.predicted, (label, item) => ({
    predicted: names[label],
    distribution: Object.fromEntries(
      [...distributionOf(result.predictions, item)].map(([code, share]) => [names[code], share]),
    ),
  }))
  return {
    ...result,
    answers,
    predicted: answers.map(({ predicted }) => predicted),
    explain: (item: number) => explainItem({ job, item }),
    views: () => viewModel(job),
  }
}
