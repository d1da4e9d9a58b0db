import { mean, sum } from '../../../data/tally'
import { storedValuesOf } from '../../../evaluation/own-figures'
import { describeTuned } from '../../../studies/tuning-grid'
import { listed, singular } from '../../../wording'
import type { AnalysedRun } from '../analysis'
import { countCell, shareCell } from '../panel'
import type { ScoreColumn } from './column'

/** The units of size that stand for one instance or more. Nodes and weights do not. */
const LIKE_INSTANCES = ['instance types', 'exemplars', 'families', 'boxes', 'rules']

const storedValues: ScoreColumn = {
  value: 'stored-values',
  label: 'Stored values',
  usualIn: 'scores',
  help: 'How many values the model’s items hold in all. A few large families can hold as many as a great number of small ones.',
  cell({ folds }) {
    const count = storedValuesOf(folds.map(({ result }) => result))
    return count === undefined ? undefined : countCell(count)
  },
}

export function costColumns(runs: readonly AnalysedRun[]): ScoreColumn[] {
  return [
    {
      value: 'size',
      label: 'Model size',
      usualIn: 'scores',
      cell: (run) => countCell(run.score().modelSize),
    },
    {
      value: 'unit',
      label: 'Unit',
      usualIn: 'scores',
      cell: (run) => ({
        text: Math.round(run.score().modelSize) === 1 ? singular(run.sizeUnit) : run.sizeUnit,
      }),
    },
    ...(runs.some((run) => storedValues.cell(run)) ? [storedValues] : []),
    {
      value: 'compression',
      label: 'Compression',
      usualIn: 'scores',
      help: 'How many fewer items the model has than its training part has instance types. A size in nodes or weights has none.',
      cell(run) {
        if (!LIKE_INSTANCES.includes(run.sizeUnit)) return undefined
        const types = mean(run.folds.map(({ result }) => result.training?.types ?? NaN))
        const { modelSize } = run.score()
        // Rules that outnumber the instances, or that rewrite words, stand for none in particular.
        const areRewrites = run.folds.some(({ result }) => result.learnedAs === 'form')
        if (run.sizeUnit === 'rules' && (areRewrites || modelSize > types)) return undefined
        return types > 0 ? shareCell(1 - modelSize / types) : undefined
      },
    },
    ...(['training', 'predicting'] as const).map((stage): ScoreColumn => ({
      value: `${stage}-time`,
      label: stage === 'training' ? 'Training time' : 'Testing time',
      help: 'In seconds, summed over the folds and cores. It depends on the computer.',
      cell({ folds }) {
        const value = sum(folds.map(({ result }) => result.seconds?.[stage] ?? NaN))
        return Number.isNaN(value) ? undefined : { text: value.toFixed(2), value }
      },
    })),
  ]
}

export const tuned: ScoreColumn = {
  value: 'tuned',
  label: 'Tuned to',
  usualIn: 'own',
  help: 'The settings that tuning chose, with the number of folds that chose them.',
  cell({ folds, tuning }) {
    const counts = new Map<string, number>()
    for (const { result } of folds) {
      const text = describeTuned(result.tuned ?? {})
      counts.set(text, (counts.get(text) ?? 0) + 1)
    }
    const commonest = [...counts].sort(([, a], [, b]) => b - a)
    return (
      tuning && {
        text: listed(
          commonest.map(([text, count]) => `${text} (${count})`),
          3,
        ),
      }
    )
  },
}
