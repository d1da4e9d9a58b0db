import { intervals, size } from './headline-charts'
import type { Analysis } from './analysis'
import { byColumn } from './by-column'
import { classes } from './classes'
import { confusion } from './confusion'
import { learningCurve, sweep } from './curves'
import { folds } from './folds'
import { byFeature, seenWords } from './form-groups'
import { edits } from './forms'
import { glosses } from './glosses'
import { ablation, permutation } from './importance'
import { joints } from './joints'
import { methods } from './methods'
import { predicted, residuals, worst } from './numbers'
import type { PanelKind } from './panel'
import { ranks } from './ranks'
import { significance } from './significance'
import type { PanelSpec } from './spec'
import { corpus, measures, own, scores } from './tables'
import { tuned } from './tuned'

/** In the order of the menu. Projects store these names, and those of each kind's options. */
export const PANELS: ReadonlyMap<string, PanelKind> = new Map(
  Object.entries({
    scores,
    corpus,
    glosses,
    'seen-words': seenWords,
    ranks,
    intervals,
    size,
    significance,
    tuned,
    'learning-curve': learningCurve,
    sweep,
    ablation,
    permutation,
    measures,
    own,
    'by-feature': byFeature,
    edits,
    confusion,
    classes,
    predicted,
    residuals,
    worst,
    joints,
    'by-column': byColumn,
    folds,
    methods,
  }),
)

export function kindsFor(study: Analysis): [name: string, kind: PanelKind][] {
  return [...PANELS].filter(([, kind]) => kind.suits?.(study) ?? true)
}

/** The dashboard that a study has until the user changes it. */
export function usualPanels(study: Analysis): PanelSpec[] {
  const names = [...PANELS.keys()]
  const kinds = kindsFor(study)
    .filter(
      ([, { usual }]) => !usual || (usual === 'for-one-dataset' && study.datasets.length === 1),
    )
    .map(([name]) => name)
    .filter((name) =>
      study.datasets.some(({ outcome }) => !outcome.rarePanels?.some((rare) => rare === name)),
    )
  const halves = [
    'predicted',
    'residuals',
    ...(kinds.includes('size') ? ['intervals', 'size'] : []),
  ]
  return kinds.map((kind) => ({
    id: names.indexOf(kind) + 1,
    kind,
    ...(halves.includes(kind) && { halfWidth: true }),
  }))
}
