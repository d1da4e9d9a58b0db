// A learner reports figures of its own, under names that Kindred does not know in advance.
import { mean } from '../../evaluation/tally'
import { rounded } from '../../wording'
import type { AnalysedRun, Analysis } from '../analysis'
import type { ScoreColumn } from './column'

type Path = readonly string[]

/** Each number that a learner reports, or that it reports in a named group, as its mean over the folds. */
export function ownColumns({ datasets }: Analysis): ScoreColumn[] {
  const reports = datasets.flatMap(({ learners }) => learners.flatMap(detailsOf))
  const paths = new Map(reports.flatMap(pathsIn).map((path) => [path.join('.'), path]))
  return [...paths].map(([key, path]) => ({
    value: `own.${key}`,
    label: inWords(path.join(' ')),
    ...(path.length > 1 && { group: inWords(path[0]), title: inWords(path[1]) }),
    usualIn: 'own',
    cell(run) {
      const figures = detailsOf(run).map((details) => figureAt(details, path))
      const value = mean(figures.filter((figure) => typeof figure === 'number'))
      if (Number.isNaN(value)) return undefined
      return { text: rounded(value), value }
    },
  }))
}

function detailsOf({ folds }: AnalysedRun): unknown[] {
  return folds.map(({ result }) => result.details)
}

function entriesOf(value: unknown): [string, unknown][] {
  return value && typeof value === 'object' && !Array.isArray(value) ? Object.entries(value) : []
}

function pathsIn(details: unknown): Path[] {
  return entriesOf(details)
    .flatMap(([key, value]) => [[key], ...entriesOf(value).map(([inner]) => [key, inner])])
    .filter((path) => typeof figureAt(details, path) === 'number')
}

function figureAt(details: unknown, path: Path): unknown {
  return path.reduce((value, key) => new Map(entriesOf(value)).get(key), details)
}

/** "medianDistance" becomes "Median distance". */
function inWords(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  return words.charAt(0).toUpperCase() + words.slice(1)
}
