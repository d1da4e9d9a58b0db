import type { Analysis } from '../analysis'
import type { PanelKind } from '../panel'
import type { PanelSpec } from '../spec'
import { intervals, size } from './accuracy-charts'
import { byColumn } from './by-column'
import { classes, confusion } from './classes'
import { learningCurve, sweep } from './curves'
import { folds } from './folds'
import { ablation, permutation } from './importance'
import { methods } from './methods'
import { ranks, significance } from './significance'
import { corpus, measures, own, scores } from './tables'

/** In the order of the menu. Projects store these names, and those of each kind's options. */
export const PANELS: ReadonlyMap<string, PanelKind> = new Map(
  Object.entries({
    scores,
    corpus,
    ranks,
    intervals,
    size,
    significance,
    'learning-curve': learningCurve,
    sweep,
    ablation,
    permutation,
    measures,
    own,
    confusion,
    classes,
    'by-column': byColumn,
    folds,
    methods,
  }),
)

const ON_REQUEST = ['own', 'classes', 'by-column']
/** For each of several datasets, these would bury what the study is about. */
const FOR_ONE_DATASET = ['size', 'measures', 'confusion', 'folds']

export function kindsFor(study: Analysis): [name: string, kind: PanelKind][] {
  return [...PANELS].filter(([, kind]) => kind.suits?.(study) ?? true)
}

/** The dashboard that a study has until the user changes it. */
export function usualPanels(study: Analysis): PanelSpec[] {
  const names = [...PANELS.keys()]
  const kinds = kindsFor(study)
    .map(([name]) => name)
    .filter((name) => !ON_REQUEST.includes(name))
    .filter((name) => study.datasets.length === 1 || !FOR_ONE_DATASET.includes(name))
  const pair = kinds.includes('size') ? ['intervals', 'size'] : []
  return kinds.map((kind) => ({
    id: names.indexOf(kind) + 1,
    kind,
    ...(pair.includes(kind) && { halfWidth: true }),
  }))
}
