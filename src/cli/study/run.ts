import { classesOf } from '../../core/data/dataset'
import { InputError } from '../../core/errors'
import { scoreRun } from '../../core/evaluation/scores'
import { describeSplit } from '../../core/reports/study-words'
import type { StudyOutcome } from '../../core/studies/outcome'
import { aligned, counted, percent, whole } from '../../core/wording'
import { durationWarnings } from '../../runner/studies/durations'
import { loadStudy } from '../../runner/studies/loading'
import { outlineSplit, planRuns, workloadOf } from '../../runner/studies/planning'
import { runStudy } from '../../runner/studies/running'
import { openRegistry } from '../locations'
import { settleJobs, type RunOptions } from './jobs'
import { prepareResultsFolder, writeResults } from './results'
import { print, warn } from '../terminal'

export async function runStudyFile(file: string, options: RunOptions): Promise<void> {
  const registry = openRegistry()
  const study = await loadStudy({ registry, file })
  warn([
    ...study.versionDifferences,
    ...new Set(
      study.datasets.flatMap(({ differences, warnings }) => [...differences, ...warnings]),
    ),
  ])
  const outlines = study.datasets.map(({ split }) => outlineSplit(split))
  const runs = planRuns(registry, study, outlines)
  const { jobs } = workloadOf(runs, outlines)
  prepareResultsFolder(options.out, study.inputs)
  warn(durationWarnings(registry, runs, outlines))
  print(`${study.name}: ${describeSplit({ split: study.split })}, ${counted(jobs, 'job')}`)

  const datasets = study.datasets.map(({ name, test, recipe, split, warnings, differences }) => ({
    ...{ name, recipe, split, testFileName: test?.file.source.name },
    warnings: [...study.versionDifferences, ...differences, ...warnings],
  }))
  const outcome = await runStudy(registry, { ...study, datasets, runs }, (all) =>
    settleJobs(all, options),
  )
  await writeResults(options.out, outcome, registry, options.significance)
  report(outcome)
}

function report({ datasets }: StudyOutcome): void {
  const runs = datasets.flatMap(({ name, dataset, runs: own }) =>
    own.map((run) => ({ ...run, name, score: scoreRun(classesOf(dataset), run.folds) })),
  )
  warn([...new Set(runs.flatMap(({ folds }) => folds.flatMap(({ result }) => result.notes)))])
  const rows = runs
    .filter(({ state }) => state === 'finished')
    .map(({ name, label, score }) => [
      name,
      label,
      percent(score.accuracy),
      whole(score.correct),
      whole(score.total),
    ])
  print(`\n${aligned([['Dataset', 'Learner', 'Accuracy', 'Correct', 'Total'], ...rows])}`)

  const failed = runs.filter(({ failures }) => failures.length > 0)
  if (failed.length === 0) return
  const causes = failed.map(
    ({ name, label, failures: [{ fold, message }] }) =>
      `\n${label} on ${name}, fold ${fold}: ${message}`,
  )
  throw new InputError(
    `${counted(failed.length, 'run')} failed. The files hold the folds that finished, and the same command runs only the others.${causes.join('')}`,
  )
}
