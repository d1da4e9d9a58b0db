// How long a run would take on one core, by the costs that its learner's manifest declares.
import type { Cost, Costs, LearnerManifest, Settings, SettingValue } from '../../sdk'
import { sum } from '../data/tally'
import { applies, defaultOf, defaultSettings, learnersIn, MOST_NESTED } from '../learners/settings'
import type { TuningGrid } from '../studies/design'
import type { RunRecord } from '../studies/results'
import { trialsOfTuning } from '../studies/tuning'
import { combinationsIn } from '../studies/tuning-grid'
import { asLearned, firstStagesOf, trialsOf, type Shape } from './shape'

export type FindLearner = (id: string) => LearnerManifest | undefined

/** A learner, whose settings that are left out take their defaults. */
type Chosen = Pick<RunRecord, 'learner' | 'settings' | 'tuning'>

/** The rows of each of a run's models. */
export interface Sizes {
  readonly models: number
  readonly trained: number
  readonly tested: number
  /** In leave-one-out. A fast one can take out a single row, but no group. */
  readonly leavesOut?: 'row' | 'group'
}

export interface Task extends Chosen, Sizes {
  readonly shape: Shape
  /** It only tests the models of another run. */
  readonly isTrainedAlready?: boolean
}

const USUAL = { rows: 10_000, features: 10, classes: 10, values: 100 }
/** A learner that declares nothing is taken to be as quick as a simple one can be. */
const QUICK: Costs = {
  training: { seconds: 0.01, rows: 1, features: 1 },
  predicting: { seconds: 0.1 },
}

export function secondsFor(task: Task, find: FindLearner): number {
  const { learner, tuning, models, trained, tested, leavesOut } = task
  // A learner of forms takes each word whole.
  const takesWords = find(learner)?.outcomes?.includes('form')
  const shape = takesWords ? { ...task.shape, instancesPerRow: 1 } : asLearned(task.shape)
  const model = (chosen: Chosen, rows: number, items: number): number => {
    const size = { ...shape, rows: rows * shape.instancesPerRow }
    const { training, perItem } = timesOf(chosen, size, find)
    return training + perItem * items * shape.instancesPerRow
  }
  const recipe = (rows: number, items: number): number =>
    sum(
      firstStagesOf(shape).map(({ learner: first, folds }) => {
        const chosen = { learner: first, settings: {} }
        return model(chosen, rows, items) + folds * model(chosen, rows - rows / folds, rows / folds)
      }),
    ) +
    sum(
      trialsOf(shape, rows * shape.instancesPerRow).map(
        (one) =>
          one.models *
          model(task, one.trained / shape.instancesPerRow, one.tested / shape.instancesPerRow),
      ),
    )

  if (task.isTrainedAlready)
    return models * (model(task, trained, tested) - model(task, trained, 0))
  if (leavesOut === 'row' && canShortcut(task, find(learner)?.costs))
    return model(task, trained, models)
  const trials = (tuning ? trialsOfTuning(trained, combinationsIn(tuning)) : []).map(
    ({ folds, candidates, train, test }) =>
      folds * (recipe(train, test) + candidates * model(task, train, test)),
  )
  return models * (sum(trials) + recipe(trained, tested) + model(task, trained, tested))
}

function canShortcut({ shape, settings }: Task, costs = QUICK): boolean {
  const { numbers, settings: slow = {} } = costs.slowLeaveOneOut ?? {}
  const isSlow =
    (numbers && shape.hasNumbers) ||
    Object.entries(slow).some(([key, value]) => settings[key] === value)
  return Boolean(costs.fastLeaveOneOut) && !isSlow && shape.steps.length === 0
}

interface Size extends Pick<Shape, 'features' | 'classes' | 'values' | 'cells'> {
  readonly rows: number
}

interface Times {
  readonly training: number
  readonly perItem: number
}

/** With those of the learners that its settings name. */
function timesOf(chosen: Chosen, size: Size, find: FindLearner, depth = 0): Times {
  const manifest = find(chosen.learner)
  if (!manifest || depth > MOST_NESTED) return { training: 0, perItem: 0 }
  const costs = manifest.costs ?? QUICK
  const settings = { ...defaultSettings(manifest.settings), ...chosen.settings }
  // A tagger makes its own features, for itself and for any classifier within it.
  const own =
    manifest.kind === 'tagger' ? { ...size, features: USUAL.features, values: undefined } : size

  let [training, perItem] = [
    scaled(costs.training, own),
    scaled(costs.predicting, own) / USUAL.rows,
  ]
  for (const [key, setting] of Object.entries(manifest.settings)) {
    const times = applies(setting, settings) ? (costs.inner?.[key] ?? 1) : 0
    const share = Math.min(1, times)
    for (const { id, settings: its } of share > 0 ? learnersIn(setting, settings[key]) : []) {
      const part = { ...own, rows: share * own.rows }
      const inner = timesOf({ learner: id, settings: its }, part, find, depth + 1)
      // One that is trained several times is also tried on the rows that each training left out.
      training += times > 1 ? times * inner.training + own.rows * inner.perItem : inner.training
      perItem += share * inner.perItem
    }
  }
  const factor = (cost: Cost): number => settingsFactor(cost, manifest, settings, chosen.tuning)
  return {
    training: training * factor(costs.training),
    perItem: perItem * factor(costs.predicting),
  }
}

function scaled(cost: Cost, size: Size): number {
  const { seconds, rows = 0, features = 0, classes = 0, values = 0, cells = 0 } = cost
  return (
    seconds *
    (size.rows / USUAL.rows) ** rows *
    (size.features / USUAL.features) ** features *
    (size.classes / USUAL.classes) ** classes *
    ((size.values ?? USUAL.values) / USUAL.values) ** values *
    (size.cells ?? 1) ** cells
  )
}

/** A setting that is tuned counts with the mean of its values' factors. */
function settingsFactor(
  cost: Cost,
  manifest: LearnerManifest,
  settings: Settings,
  tuning: TuningGrid = {},
): number {
  return Object.entries(manifest.settings).reduce((product, [key, setting]) => {
    const effect = cost.settings?.[key]
    if (effect === undefined || !applies(setting, settings)) return product
    const factorOf = (value: SettingValue): number =>
      typeof effect === 'number'
        ? (Math.max(1, Number(value)) / Math.max(1, Number(defaultOf(setting)))) ** effect
        : (effect[String(value)] ?? 1)
    const values = tuning[key] ?? [settings[key]]
    return (product * sum(values.map(factorOf))) / values.length
  }, 1)
}
