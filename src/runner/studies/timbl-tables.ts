// Neighbours, distances and scores by class for all test items. The app and the command both come here.
import type { Dataset } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import { learnedAs, outcomeOf } from '../../core/outcomes'
import type { Cell } from '../../core/outcomes/outcome'
import type { NumberedFold, StudyResults } from '../../core/studies/results'
import { programNames } from '../../core/studies/run-names'
import { classScoreRows } from '../../core/tables/class-scores'
import { csvLine, textOf, verbatimLine, withMark } from '../../core/tables/delimited'
import { distanceRows, neighbourRows, type NamedRun } from '../../core/tables/neighbours'
import type { TimblTable } from '../../core/timbl/tables'
import type { LearnerManifest } from '../../sdk'
import { writeFile } from '../files/files'
import type { Job } from '../jobs/job'
import { findNeighbours } from '../jobs/neighbours'
import { findLearner } from '../plugins/registry'
import { stage, type Progress } from '../progress'

/** Scores by class need no job. */
export type Run = NamedRun<NumberedFold & { readonly job?: Job }>

/** Why a learner cannot give a table on a dataset, if it cannot. */
export function whyNoTable(
  table: TimblTable,
  manifest: LearnerManifest,
  dataset: Dataset,
): string | undefined {
  if (!hasClasses(dataset)) return `There are no ${table} to write where a number is predicted.`
  if (table === 'scores by class') return undefined
  if (manifest.capabilities.neighbours && learnedAs(dataset, manifest) === 'class') return undefined
  return `${manifest.name} has no ${table} to write. Choose a learner that answers by its neighbours, such as IB1.`
}

function hasClasses(dataset: Dataset): boolean {
  return outcomeOf(dataset).panels.includes('classes')
}

/** The rows of each of these tables, with its header first. The neighbours are sought only once. */
export async function timblTables(
  runs: readonly Run[],
  tables: readonly TimblTable[],
  progress: Progress,
): Promise<Generator<Cell[]>[]> {
  const searched = []
  const count = runs.flatMap(({ folds }) => folds).length
  let done = 0
  for (const run of tables.some((table) => table !== 'scores by class') ? runs : []) {
    const folds = []
    for (const { job, ...fold } of run.folds) {
      if (!job) continue
      const tuned = {
        ...job,
        settings: { ...job.settings, ...fold.result.tuned },
        tuning: undefined,
      }
      const found = await findNeighbours(tuned, stage(progress, done / count, ++done / count))
      folds.push({ ...fold, found })
    }
    searched.push({ ...run, folds })
  }
  const rows = {
    neighbours: neighbourRows(searched),
    distances: distanceRows(searched),
    'scores by class': classScoreRows(runs),
  }
  return tables.map((table) => rows[table])
}

/** CSV is for spreadsheets. A file of any other name gets TSV. */
export function writeRows(file: string, rows: Iterable<Cell[]>): void {
  const isCsv = /\.csv$/i.test(file)
  writeFile(file, isCsv ? withMark(textOf(rows, csvLine)) : textOf(rows, verbatimLine))
}

/** For each finished learner of a study that can give the table. */
export async function writeTimblTable(
  input: {
    results: StudyResults
    /** By the id of a run: a job for each of its folds. */
    jobs: Readonly<Record<number, readonly Job[] | undefined>>
    table: TimblTable
    file: string
  },
  progress: Progress,
): Promise<void> {
  const { results, jobs, table, file } = input
  const isAble = ({ registry, learner, dataset }: Job): boolean =>
    !whyNoTable(table, findLearner(registry, learner).manifest, dataset)
  const runs = results.datasets.flatMap(({ name, dataset, runs: all }) => {
    const ids = programNames(all)
    return all
      .filter(({ state, variation }) => state === 'finished' && !variation && hasClasses(dataset))
      .filter(({ id }) => table === 'scores by class' || jobs[id]?.every(isAble))
      .map(({ id, label, folds }): Run => ({
        dataset,
        names: [name, label, ids.get(id) ?? ''],
        folds: folds.map((fold) => ({
          ...fold,
          job: jobs[id]?.find(({ foldNumber }) => foldNumber === fold.number),
        })),
      }))
  })
  if (runs.length === 0) throw new InputError(`No learner that has finished has ${table} to write.`)
  const [rows] = await timblTables(runs, [table], progress)
  writeRows(file, rows)
}
