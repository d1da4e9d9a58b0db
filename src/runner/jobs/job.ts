import type { Dataset } from '../../core/data/dataset'
import type { Tagging } from '../../core/learners/tagging'
import type { PluginVersion } from '../../core/plugin-versions'
import type { Grouping } from '../../core/splits/groups'
import type { Fold } from '../../core/splits/split'
import type { TuningGrid } from '../../core/studies/design'
import type { Change, FeatureGroup } from '../../core/studies/variation'
import type { Column, Settings } from '../../sdk'
import type { Registry } from '../plugins/registry'

/** One learner on one fold. It is plain data, and gives the same result in any process. */
export interface Job {
  readonly registry: Registry
  readonly learner: string
  /** All of the learner's settings, as `resolveSettings` gives them. */
  readonly settings: Settings
  /** The plugins that a stored run was set up with. Their defaults hold for any learner that it calls. */
  readonly setUpWith?: readonly PluginVersion[]
  readonly tagging?: Tagging
  /** The tags of the model that `tagging` starts from. The job works them out itself. */
  readonly given?: Column
  readonly dataset: Dataset
  readonly fold: Fold
  /** The fold's number, from 1. */
  readonly foldNumber: number
  readonly seed: number
  readonly tuning?: TuningGrid
  /** What tuning and the recipe keep together when they divide the training part. */
  readonly grouping?: Grouping
  /** A smaller training part, or fewer features. Any other change is in `settings` or `shuffled`. */
  readonly change?: Change
  /** Groups of features. The model is tested again for each, with that group's values shuffled. */
  readonly shuffled?: readonly FeatureGroup[]
  /** Whether to time training and testing, and to count the types in the training part. */
  readonly isMeasured?: boolean
  /** Whether the model itself is wanted, and not only its predictions. */
  readonly isSaved?: boolean
}
