// Charts of the runs that differ from a learner in one thing.
import { mean } from '../../evaluation/tally'
import type { Block, Estimate, LineChart } from '../../exports/report'
import { compareRuns, type Comparison } from '../../statistics'
import type { Change } from '../../studies/outcome'
import type { AnalysedRun, Analysis } from '../analysis'
import type { Options } from '../options'
import { ACCURACY_AXIS, askRuns, estimateOf, itemsOf, noteOnUnfinished } from '../panel'
import type { PanelKind, Shown } from '../panel'
import { noteOnIntervals, spansDecades } from './accuracy-charts'

type Varied<Kind> = AnalysedRun & { readonly variation: Extract<Change, { kind: Kind }> }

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
  help: 'Accuracy as the training part grows.',
  suits: has('learning-curve'),
  draw(study, options) {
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
      return curveChart(dataset.titled(this.title), 'Training rows', curves, hasIntervals)
    })
  },
}

export const sweep: PanelKind = {
  title: 'Sweep',
  help: 'Accuracy at each value of a setting.',
  suits: has('sweep'),
  draw(study, options) {
    const datasets = askRuns(study, options)
    const hasIntervals = askIntervals(options)
    const caution =
      'The highest point flatters its value, since it is picked on the test items. Tuning does not.'
    return datasets.flatMap((dataset) =>
      [...sweepCurves(dataset)].flatMap(([setting, curves]) =>
        curveChart(dataset.titled(this.title, setting), setting, curves, hasIntervals, caution),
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

function curveChart(
  title: string,
  label: string,
  curves: readonly Curve[],
  hasIntervals: boolean,
  ...notes: string[]
): LineChart[] {
  const stops = curves.flatMap((curve) => curve.stops)
  const runs = stops.map(({ run }) => run)
  const whole = runs.filter(({ isWhole }) => isWhole)
  if (whole.length === 0) return []
  const places = stops.map(({ at }) => at)
  const steps = places.every((at) => typeof at === 'number')
    ? undefined
    : [...new Set(places.map(String))]
  const series = curves.map((curve) => ({
    label: curve.label,
    points: curve.stops
      .filter(({ run }) => run.isWhole)
      .map(({ run, at }) => ({
        ...(hasIntervals
          ? estimateOf(run)
          : { value: 100 * run.score().accuracy, items: itemsOf(run) }),
        x: steps ? steps.indexOf(String(at)) : Number(at),
      }))
      .sort((a, b) => a.x - b.x),
  }))
  return [
    {
      ...{ kind: 'lines', title, steps, series, measure: ACCURACY_AXIS },
      along: { label, log: !steps && spansDecades(places.map(Number)) },
      notes: [...notes, ...(hasIntervals ? noteOnIntervals(whole) : []), ...noteOnUnfinished(runs)],
    },
  ]
}

export const ablation = importanceKind('ablation', {
  title: 'Features left out',
  help: 'The accuracy that is lost when a learner is trained and tested without a feature.',
})

export const permutation = importanceKind('permutation', {
  title: 'Features shuffled',
  help: 'The accuracy that is lost when a feature’s values are shuffled in the test items.',
})

function importanceKind(
  kind: 'ablation' | 'permutation',
  { title, help }: Pick<PanelKind, 'title' | 'help'>,
): PanelKind {
  const drawOne = (dataset: Shown): Block[] => {
    const sampling = dataset.sampling()
    if (!sampling) return []
    const tested = dataset.learners.map((learner) => {
      const runs = variationsOf(dataset, learner, kind)
      const { pairs, test } = compareRuns(sampling, [learner, ...runs], { against: learner.id })
      const losses = runs.flatMap((run) => {
        const pair = pairs.find(({ first }) => first.id === run.id)
        return pair ? [[run.variation.group.name, lossOf(run, pair)] as const] : []
      })
      return { learner, runs, test, losses: new Map(losses) }
    })
    const drawn = tested.filter(({ losses }) => losses.size > 0)
    if (drawn.length === 0) return []
    const meanLoss = (name: string): number =>
      mean(drawn.flatMap(({ losses }) => losses.get(name)?.value ?? []))
    const categories = [...new Set(drawn.flatMap(({ losses }) => [...losses.keys()]))]
    categories.sort((a, b) => meanLoss(b) - meanLoss(a))
    return [
      {
        ...{ kind: 'points', title: dataset.titled(title), categories },
        measure: { label: 'Accuracy lost (points)' },
        series: drawn.map(({ learner, losses }) => ({
          label: learner.label,
          values: categories.map((name) => losses.get(name) ?? { value: NaN }),
        })),
        guide: { label: 'No loss', value: 0 },
        notes: [
          `${help} The 95% intervals are from the ${drawn[0].test.name}, each for its feature alone.`,
          ...noteOnUnfinished(tested.flatMap(({ learner, runs }) => [learner, ...runs])),
        ],
      },
    ]
  }
  return {
    title,
    help,
    suits: has(kind),
    draw: (study, options) => askRuns(study, options).flatMap(drawOne),
  }
}

function lossOf(run: AnalysedRun, { difference, interval }: Comparison): Estimate {
  return {
    value: 0 - 100 * difference,
    ...(interval && { low: -100 * interval.high, high: -100 * interval.low }),
    items: itemsOf(run),
  }
}

function askIntervals(options: Options): boolean {
  return options.one('intervals', '95% intervals', INTERVALS).value === 'shown'
}

function has(kind: Change['kind']): (study: Analysis) => boolean {
  return ({ datasets }) =>
    datasets.some(({ runs }) => runs.some(({ variation }) => variation?.kind === kind))
}

function variationsOf<Kind extends Change['kind']>(
  { runs }: Shown,
  { id }: AnalysedRun,
  kind: Kind,
): Varied<Kind>[] {
  return runs.filter(
    (run): run is Varied<Kind> => run.variation?.kind === kind && run.variation.of === id,
  )
}
