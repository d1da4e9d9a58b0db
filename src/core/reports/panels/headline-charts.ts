import { inWords } from '../../wording'
import type { Block, Guide } from '../blocks/report'
import type { AnalysedRun } from './analysis'
import {
  askRuns,
  axisOf,
  estimateOf,
  headlinesOf,
  itemsOf,
  learnerLabels,
  noteOnUnfinished,
  plotted,
  type PanelKind,
} from './panel'

const BASELINE = [
  { value: 'hidden', label: 'Hidden' },
  { value: 'shown', label: 'Shown as a line' },
]

export const intervals: PanelKind = {
  title: ({ topic }) => `${topic} with intervals`,
  help: ({ name }) => `A chart of each learner’s ${name}, with its 95% interval.`,
  draw(study, options, title) {
    const datasets = askRuns(study, options)
    const [only, other] = headlinesOf(study)
    const hasBaseline =
      options.one('baseline', other ? 'Baseline' : only.phrases.baseline, BASELINE).value ===
      'shown'
    return datasets.flatMap((dataset): Block[] => {
      const runs = dataset.ranked()
      if (runs.length === 0) return []
      const values = runs.map(estimateOf)
      const overlap =
        runs.length > 1 ? ['Intervals can overlap although a difference is significant.'] : []
      return [
        {
          kind: 'points',
          title: dataset.titled(title),
          measure: axisOf(
            dataset.outcome.headline,
            hasBaseline ? [...values, baselineOf(runs[0])] : values,
          ),
          headings: { label: 'Learner' },
          categories: runs.map(({ label }) => label),
          series: [{ label: '', values }],
          ...(hasBaseline && { guide: baselineOf(runs[0]) }),
          notes: [...noteOnIntervals(runs), ...overlap, ...noteOnUnfinished(dataset.learners)],
        },
      ]
    })
  },
}

export function noteOnIntervals(runs: readonly AnalysedRun[]): string[] {
  return [...new Set(runs.flatMap((run) => run.interval()?.note ?? []))]
}

function baselineOf(run: AnalysedRun): Guide {
  return {
    label: run.headline.phrases.baseline,
    value: plotted(run.headline, run.score().baseline),
  }
}

export const size: PanelKind = {
  title: ({ topic }) => `${topic} against model size`,
  help: 'What each learner gives up for a smaller model.',
  usual: 'for-one-dataset',
  suits: (study) => learnerLabels(study).length > 1,
  draw(study, options, title) {
    return askRuns(study, options).flatMap((dataset): Block[] => {
      const runs = dataset.learners.filter(({ isWhole }) => isWhole)
      if (runs.length === 0) return []
      const points = runs.map((run) => {
        const value = plotted(run.headline, run.value())
        return { label: run.label, x: run.score().modelSize, value, items: itemsOf(run) }
      })
      const units = inWords(new Set(runs.map(({ sizeUnit }) => sizeUnit)), 'disjunction')
      return [
        {
          kind: 'scatter',
          title: dataset.titled(title),
          headings: { series: 'Learner' },
          along: { label: 'Model size', log: spansDecades(points.map(({ x }) => x)) },
          measure: axisOf(dataset.outcome.headline, points),
          series: points.map(({ label, ...point }) => ({ label, points: [point] })),
          notes: [`Size counts ${units}.`, ...noteOnUnfinished(dataset.learners)],
        },
      ]
    })
  },
}

/** Whether some numbers need, and can have, a logarithmic axis. */
export function spansDecades(values: readonly number[]): boolean {
  const least = Math.min(...values)
  return least > 0 && Math.max(...values) >= 50 * least
}
