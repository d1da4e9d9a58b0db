import { mean } from '../../../data/tally'
import { ownFigures, STORED_VALUES } from '../../../evaluation/own-figures'
import { rounded } from '../../../wording'
import type { AnalysedRun, Analysis } from '../analysis'
import type { ScoreColumn } from './column'

/** Each number that a learner reports, or that it reports in a named group, as its mean over the folds. */
export function ownColumns({ datasets }: Analysis): ScoreColumn[] {
  const reports = datasets.flatMap(({ learners }) => learners.flatMap(figuresOf))
  const paths = new Map(reports.map(({ path }) => [path.join('.'), path]))
  // It stands beside the model's size.
  paths.delete(STORED_VALUES)
  return [...paths].map(([key, path]) => ({
    value: `own.${key}`,
    label: asLabel(path.join(' ')),
    ...(path.length > 1 && { group: asLabel(path[0]), title: asLabel(path[1]) }),
    usualIn: 'own',
    cell(run) {
      const figures = figuresOf(run).filter((one) => one.path.join('.') === key)
      const value = mean(figures.map(({ figure }) => figure))
      if (Number.isNaN(value)) return undefined
      return { text: rounded(value), value }
    },
  }))
}

function figuresOf({ folds }: AnalysedRun): ReturnType<typeof ownFigures> {
  return folds.flatMap(({ result }) => ownFigures(result))
}

/** "medianDistance" becomes "Median distance". */
function asLabel(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  return words.charAt(0).toUpperCase() + words.slice(1)
}
