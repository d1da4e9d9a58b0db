import { mean } from '../../data/tally'
import type { Chart, Estimate } from '../blocks/report'
import { noteOnIntervals, spansDecades } from './headline-charts'
import type { AnalysedRun } from './analysis'
import type { Options } from './options'
import {
  askRuns,
  axisOf,
  estimateOf,
  itemsOf,
  noteOnUnfinished,
  plotted,
  type PanelKind,
  type Shown,
} from './panel'
import { has, noteOnOnly, variationsOf } from './variations'

/** A learner's runs, each at its place along the axis. */
interface Curve {
  readonly label: string
  readonly stops: readonly { readonly run: AnalysedRun; readonly at: unknown }[]
}

const INTERVALS = [
  { value: 'hidden', label: 'Hidden' },
  { value: 'shown', label: 'Shown' },
]

export const learningCurve: PanelKind = {
  title: 'Learning curve',
  help: ({ topic }) => `${topic} as the training part grows.`,
  suits: has('learning-curve'),
  draw(study, options, title) {
    const datasets = askRuns(study, options)
    const hasIntervals = askIntervals(options)
    return datasets.flatMap((dataset) => {
      const fullSize = Math.round(mean(dataset.folds.map(({ trainingSize }) => trainingSize)))
      const curves = dataset.learners.map((learner) => ({
        label: learner.label,
        stops: [
          ...variationsOf(dataset, learner, 'learning-curve').map((run) => ({
            run,
            at: run.variation.size,
          })),
          { run: learner, at: fullSize },
        ],
      }))
      return curveChart(dataset.titled(title), 'Training rows', curves, hasIntervals)
    })
  },
}

export const sweep: PanelKind = {
  title: 'Sweep',
  help: ({ topic }) => `${topic} at each value of a setting.`,
  suits: has('sweep'),
  draw(study, options, title) {
    const datasets = askRuns(study, options)
    const hasIntervals = askIntervals(options)
    const caution = ({ outcome }: Shown): string =>
      `The ${outcome.headline.higherIsBetter ? 'highest' : 'lowest'} point flatters its value, since it is picked on the test items. Tuning does not.`
    return datasets.flatMap((dataset) =>
      [...sweepCurves(dataset)].flatMap(([setting, curves]) =>
        curveChart(dataset.titled(title, setting), setting, curves, hasIntervals, caution(dataset)),
      ),
    )
  },
}

function sweepCurves(dataset: Shown): Map<string, Curve[]> {
  const bySetting = new Map<string, Curve[]>()
  for (const learner of dataset.learners) {
    const runs = variationsOf(dataset, learner, 'sweep')
    for (const setting of new Set(runs.map(({ variation }) => variation.setting))) {
      const stops = [
        // A learner that tunes the setting has no one value for it.
        ...(learner.tuning?.[setting] ? [] : [{ run: learner, at: learner.settings[setting] }]),
        ...runs
          .filter(({ variation }) => variation.setting === setting)
          .map((run) => ({ run, at: run.variation.value })),
      ]
      bySetting.set(setting, [...(bySetting.get(setting) ?? []), { label: learner.label, stops }])
    }
  }
  return bySetting
}

/** Values that are not numbers have no order, so no line joins them. */
function curveChart(
  title: string,
  label: string,
  curves: readonly Curve[],
  hasIntervals: boolean,
  ...cautions: string[]
): Chart[] {
  const stops = curves.flatMap((curve) => curve.stops)
  const runs = stops.map(({ run }) => run)
  const whole = runs.filter(({ isWhole }) => isWhole)
  if (whole.length === 0) return []
  const estimate = (run: AnalysedRun): Estimate =>
    hasIntervals
      ? estimateOf(run)
      : { value: plotted(run.headline, run.value()), items: itemsOf(run) }
  const frame = {
    title,
    headings: { series: 'Learner', label },
    measure: axisOf(whole[0].headline, whole.map(estimate)),
    notes: [
      ...noteOnOnly(curves),
      ...cautions,
      ...(hasIntervals ? noteOnIntervals(whole) : []),
      ...noteOnUnfinished(runs),
    ],
  }
  const places = stops.map(({ at }) => at)
  if (places.every((at) => typeof at === 'number')) {
    const series = curves.map((curve) => ({
      label: curve.label,
      points: curve.stops
        .flatMap(({ run, at }) => (run.isWhole ? { ...estimate(run), x: Number(at) } : []))
        .sort((a, b) => a.x - b.x),
    }))
    const ticks = [...new Set(places)].sort((a, b) => a - b)
    return [{ ...frame, kind: 'lines', along: { label, log: spansDecades(places), ticks }, series }]
  }
  const categories = [...new Set(places.map(String))]
  const series = curves.map((curve) => ({
    label: curve.label,
    values: categories.map((category) => {
      const run = curve.stops.find(({ at }) => String(at) === category)?.run
      return run?.isWhole ? estimate(run) : { value: NaN }
    }),
  }))
  return [{ ...frame, kind: 'points', categories, series }]
}

function askIntervals(options: Options): boolean {
  return options.one('intervals', '95% intervals', INTERVALS).value === 'shown'
}
