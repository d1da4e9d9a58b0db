// One row of bench/growth.js. It has a process of its own, so that the peak memory is its own.
import { readFileSync } from 'node:fs'
import { range, textColumn } from '../src/core/data/column'
import { makeDataset, type Dataset } from '../src/core/data/dataset'
import { rolesFor, type Sheet } from '../src/core/data/sheet'
import { secondsFor } from '../src/core/duration/seconds'
import { shapeOf } from '../src/core/duration/shape'
import { readSource } from '../src/core/formats/read/read-source'
import type { FormatId } from '../src/core/formats/reading'
import { outcomesOf } from '../src/core/learners/suitability'
import { seededRandom } from '../src/core/random'
import { applyRecipe } from '../src/core/recipes/apply'
import { fitSteps } from '../src/core/recipes/fit'
import { RECIPE_VERSION, type Recipe } from '../src/core/recipes/recipe'
import { settleRoles } from '../src/core/recipes/settle'
import { stepDataOf } from '../src/core/recipes/step-data'
import { STEPS } from '../src/core/recipes/steps'
import { withTokenForms } from '../src/core/recipes/token-forms'
import { makeSplit } from '../src/core/splits/split'
import { datasetWith } from '../src/runner/datasets/datasets'
import { jobsOf, planRun } from '../src/runner/jobs/run'
import { withLearner } from '../src/runner/jobs/run-job'
import { makeContext } from '../src/runner/plugins/context'
import { findLearner, loadRegistry, type Registry } from '../src/runner/plugins/registry'
import { NO_PROGRESS } from '../src/runner/progress'
import type { LearnerManifest, Settings } from '../src/sdk'

export interface Trial {
  /** The folder of the built plugins. */
  readonly plugins: string
  readonly format: FormatId
  /** From small to large. */
  readonly trains: readonly string[]
  readonly test: string
  readonly learner?: string
  readonly settings?: Settings
  /** They may name the sheet "copy", which is the training file again. */
  readonly steps?: Recipe['steps']
}

/** In CPU seconds. A recipe has no testing. */
export interface Measured {
  readonly training: number
  readonly testing?: number
  /** Of both, from the costs in the learner's manifest. */
  readonly forecast?: number
  readonly megabytes: number
}

export function everythingToMeasure(plugins: string): string[] {
  const { learners } = builtIn(plugins)
  return [...learners.map(({ manifest }) => manifest.id), ...Object.keys(STEPS)]
}

/** The smallest size is run once beforehand, since compiling the code would hide the growth. */
export async function measure(trial: Trial): Promise<Measured[]> {
  const { learner, steps = [], trains, format } = trial
  const measured: Measured[] = []
  for (const train of [trains[0], ...trains]) {
    const sheet = await sheetOf(train, format)
    const times = learner
      ? await timeLearner(trial, learner, sheet)
      : timeRecipe(trial, steps, sheet)
    measured.push({ ...times, megabytes: process.resourceUsage().maxRSS / 1024 })
  }
  return measured.slice(1)
}

async function timeLearner(
  { plugins, test, format, settings = {} }: Trial,
  learner: string,
  sheet: Sheet,
): Promise<Omit<Measured, 'megabytes'>> {
  const registry = builtIn(plugins)
  const dataset = datasetFor(findLearner(registry, learner).manifest, sheet)
  const split = makeSplit(dataset, { kind: 'test-file', seed: 1 }, await sheetOf(test, format))
  const [job] = jobsOf(registry, planRun(registry, learner, settings, dataset), split)
  const sizes = { models: 1, trained: job.fold.train.length, tested: job.fold.test.length }
  const task = { ...job, ...sizes, shape: shapeOf(dataset) }
  const forecast = secondsFor(task, (id) => findLearner(registry, id).manifest)
  return withLearner(job, (trainer) => {
    const [fitted, training] = inCpuSeconds(() => trainer.fit(job.fold.train, job.fold.test))
    const [, testing] = inCpuSeconds(() => fitted.predict(trainer.shown.collector(job.fold.test)))
    return { training, testing, forecast }
  })
}

function datasetFor(learner: LearnerManifest, sheet: Sheet): Dataset {
  const roles = rolesFor(sheet, { preferred: learner.defaultClass })
  if (outcomesOf(learner).includes('class')) return makeDataset(sheet, roles)
  const ofTokens = withTokenForms(stepDataOf(sheet), roles.class)
  if (ofTokens) return datasetWith(ofTokens, { roles, leftOut: [], switchedOff: [] })
  const steps = [{ step: 'choose-class', options: { column: 'form', treat: 'form' } }]
  const { data } = applyRecipe({ recipe: { version: RECIPE_VERSION, steps }, sheet, others: {} })
  return datasetWith(data, settleRoles(data, data, {}))
}

function timeRecipe(
  { plugins }: Trial,
  steps: Recipe['steps'],
  sheet: Sheet,
): Omit<Measured, 'megabytes'> {
  const surroundings = {
    registry: builtIn(plugins),
    random: seededRandom(1),
    notes: new Set<string>(),
  }
  const [, training] = inCpuSeconds(() => {
    const recipe: Recipe = { version: RECIPE_VERSION, steps }
    const { data } = applyRecipe({
      recipe,
      sheet,
      others: { copy: copyOf(sheet, steps), features: FEATURES },
    })
    if (data.provenance.learned.length === 0) return
    fitSteps(
      datasetWith(data, settleRoles(data, data, {})),
      range(0, data.rows),
      makeContext(surroundings, NO_PROGRESS),
    )
  })
  return { training }
}

const FEATURES: Sheet = {
  ...{ file: 'features', rows: 2, lines: Int32Array.of(2, 3) },
  columns: [textColumn('segment', ['p', 'b']), textColumn('voice', ['-', '+'])],
}

/** To be joined, its columns need other names. */
function copyOf(sheet: Sheet, steps: Recipe['steps']): Sheet {
  if (steps[0].step !== 'join') return sheet
  const columns = sheet.columns.map((column) => ({ ...column, name: `other ${column.name}` }))
  return { ...sheet, columns }
}

function builtIn(plugins: string): Registry {
  const { learners, problems } = loadRegistry(plugins)
  return { learners: learners.filter(({ isBuiltIn }) => isBuiltIn), problems }
}

async function sheetOf(name: string, format: FormatId): Promise<Sheet> {
  return (await readSource({ name, bytes: readFileSync(name) }, { format })).sheet
}

function inCpuSeconds<Result>(work: () => Result): [Result, number] {
  const before = process.cpuUsage()
  const result = work()
  const { user, system } = process.cpuUsage(before)
  return [result, (user + system) / 1e6]
}
