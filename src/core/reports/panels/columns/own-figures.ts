import { mean } from '../../../data/tally'
import { ownFigures, STORED_VALUES } from '../../../evaluation/own-figures'
import { cellWriter } from '../../blocks/figures'
import type { AnalysedRun, Analysis } from '../analysis'
import type { ScoreColumn } from './column'

/** Each number that a learner reports, or that it reports in a named group, as its mean over the folds. */
export function ownColumns({ datasets }: Analysis): ScoreColumn[] {
  const reports = datasets.flatMap(({ learners }) => learners.flatMap(figuresOf))
  const paths = new Map(reports.map(({ path }) => [path.join('.'), path]))
  // It stands beside the model's size.
  paths.delete(STORED_VALUES)
  return [...paths].map(([key, path]) => {
    const meanOf = (run: AnalysedRun): number =>
      mean(figuresOf(run).flatMap((one) => (one.path.join('.') === key ? one.figure : [])))
    const write = cellWriter(datasets.flatMap(({ learners }) => learners.map(meanOf)))
    return {
      value: `own.${key}`,
      label: asLabel(path.join(' ')),
      ...(path.length > 1 && { group: asLabel(path[0]), title: asLabel(path[1]) }),
      usualIn: 'own',
      cell: (run) => (Number.isNaN(meanOf(run)) ? undefined : write(meanOf(run))),
    }
  })
}

function figuresOf({ folds }: AnalysedRun): ReturnType<typeof ownFigures> {
  return folds.flatMap(({ result }) => ownFigures(result))
}

/** "medianDistance" becomes "Median distance". */
function asLabel(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  return words.charAt(0).toUpperCase() + words.slice(1)
}
