import { mean } from '../../data/tally'
import { compareRuns, type Comparison } from '../../statistics'
import type { Block, Estimate } from '../blocks/report'
import type { AnalysedRun } from './analysis'
import { askRuns, itemsOf, noteOnUnfinished, plotted, type PanelKind, type Shown } from './panel'
import { has, noteOnOnly, variationsOf } from './variations'

export const ablation = importanceKind(
  'ablation',
  'Features left out',
  'when a learner is trained and tested without a feature',
)

export const permutation = importanceKind(
  'permutation',
  'Features shuffled',
  'when each test item gets a feature’s value from a random training item',
)

function importanceKind(kind: 'ablation' | 'permutation', title: string, when: string): PanelKind {
  const drawOne = (dataset: Shown): Block[] => {
    const sampling = dataset.sampling()
    if (!sampling) return []
    const { cost } = sampling.headline.phrases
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
        kind: 'points',
        title: dataset.titled(title),
        headings: { series: 'Learner', label: 'Feature' },
        categories,
        measure: { label: cost.axis },
        series: drawn.map(({ learner, losses }) => ({
          label: learner.label,
          values: categories.map((name) => losses.get(name) ?? { value: NaN }),
        })),
        guide: { label: 'No loss', value: 0 },
        notes: [
          ...noteOnOnly(drawn.map(({ learner }) => learner)),
          `${cost.subject} ${when}. The 95% intervals are from the ${drawn[0].test.name}, each for its feature alone.`,
          ...noteOnUnfinished(tested.flatMap(({ learner, runs }) => [learner, ...runs])),
        ],
      },
    ]
  }
  return {
    title,
    help: ({ name }) => `How much worse the ${name} is ${when}.`,
    suits: has(kind),
    draw: (study, options) => askRuns(study, options).flatMap(drawOne),
  }
}

function lossOf(run: AnalysedRun, { headline, difference, interval }: Comparison): Estimate {
  const lost = (change: number): number =>
    plotted(headline, headline.higherIsBetter ? 0 - change : change)
  const limits = interval && [interval.low, interval.high].map(lost)
  return {
    value: lost(difference),
    ...(limits && { low: Math.min(...limits), high: Math.max(...limits) }),
    items: itemsOf(run),
  }
}
