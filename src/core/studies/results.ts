// What a study gives. Every table, test and chart is a pure function of its `StudyResults`.
import type { Settings } from '../../sdk'
import type { Dataset } from '../data/dataset'
import type { Roles } from '../data/sheet'
import type { Tagging } from '../learners/tagging'
import type { TestedFold } from '../outcomes/results'
import type { PluginVersion } from '../plugin-versions'
import type { Recipe } from '../recipes/recipe'
import { repetitionOf, type SplitPlan } from '../splits/plan'
import type { DatasetChoice, LearnerChoice, StudyRequest, TuningGrid } from './design'
import type { SweptValue, Variation } from './variation'

export type { Change, FeatureGroup, Variation } from './variation'

/** All that a finished or half-finished study has, as plain data. */
export interface StudyResults {
  readonly name: string
  readonly question?: string
  /** How each of the datasets is split into folds. */
  readonly plan: SplitPlan
  readonly datasets: readonly DatasetResults[]
}

export interface DatasetResults {
  /** Unique in the study. */
  readonly name: string
  /** The rows that the folds refer to: the dataset's own, followed by any test file's. */
  readonly dataset: Dataset
  readonly testFileName?: string
  /** The dataset's recipe, with every option that was guessed filled in. */
  readonly recipe?: Recipe
  /** What taggers were told beyond the training part. A dictionary and a model go by their names. */
  readonly tagging?: {
    readonly closedVocabulary?: boolean
    readonly dictionary?: string
    /** Whether the dictionary was read as a lexicon of morphs. */
    readonly hasMorphs?: boolean
    readonly start?: string
  }
  readonly warnings: readonly string[]
  /** Every fold of the split, whether or not a run has finished it. */
  readonly folds: readonly FoldOutline[]
  /** A learner with the same settings has the same `label` on every dataset. */
  readonly runs: readonly RunResults[]
}

export interface FoldOutline {
  /** The fold's number, from 1, counted through all repetitions. */
  readonly number: number
  /** Which repetition of the cross-validation, from 1. Each tests every row once. */
  readonly repetition: number
  readonly trainingSize: number
  readonly testSize: number
  /** Whether this one fold stands for a model for each row. Both sizes then count all the rows. */
  readonly leaveOneOut: boolean
}

/** A run is interrupted if its project was closed while it ran, or could not be written to. */
export type RunState = 'ready' | 'running' | 'finished' | 'failed' | 'cancelled' | 'interrupted'

/** All that is needed to repeat a run, and to show it when its plugin is gone. */
export interface RunRecord {
  readonly learner: string
  /** The learner's name, and the settings that differ from their defaults. */
  readonly label: string
  readonly sizeUnit: string
  readonly plugin: PluginVersion
  /** The plugins of any further learners that the settings or the dataset's recipe name. */
  readonly otherPlugins?: readonly PluginVersion[]
  readonly settings: Settings
  /** For each tuned setting, the values among which a fold chooses, on its own training part. */
  readonly tuning?: TuningGrid
}

export interface NumberedFold extends TestedFold {
  /** The fold's number, from 1. */
  readonly number: number
}

export interface RunResults extends RunRecord {
  /** Unique in the study. */
  readonly id: number
  readonly state: RunState
  readonly failures: readonly { readonly fold: number; readonly message: string }[]
  /** The folds that the run has finished, in order. */
  readonly folds: readonly NumberedFold[]
  /** How this run differs from another. The learners that a study compares are the runs without one. */
  readonly variation?: Variation
}

/** A stored study without its data and predictions, as the window lists it. */
export interface StudyOverview extends Omit<StudyRequest, 'learners'> {
  readonly id: number
  readonly datasets: readonly StudiedDataset[]
  /** For headings: the names of all its datasets, and of all its test files. */
  readonly datasetName: string
  readonly testFileName?: string
  readonly runs: readonly RunOverview[]
}

export interface StudiedDataset extends DatasetChoice {
  readonly name: string
  readonly testFileName?: string
  /** The columns' roles as they were when the study was made. */
  readonly roles: Roles
  readonly folds: number
  /** The share of the rows that the folds test, from 0 to 1. */
  readonly testedShare: number
  /** Whether the dataset has been changed since, so that the study has an earlier state of it. */
  readonly isRevised?: boolean
}

export interface RunOverview extends RunRecord {
  readonly id: number
  /** The position of its dataset among the study's, from 0. */
  readonly dataset: number
  readonly variation?: Variation
  readonly state: RunState
  readonly finishedFolds: readonly number[]
}

export function outlineFolds(
  plan: SplitPlan,
  folds: readonly Omit<FoldOutline, 'number' | 'repetition'>[],
): FoldOutline[] {
  return folds.map((fold, at) => ({
    number: at + 1,
    repetition: repetitionOf(plan, at + 1),
    ...fold,
  }))
}

export function outlineTagging({
  closedVocabulary,
  dictionary,
  start,
}: Tagging = {}): DatasetResults['tagging'] {
  return {
    ...(closedVocabulary && { closedVocabulary }),
    ...(dictionary && { dictionary: dictionary.name }),
    ...(dictionary?.morphs && { hasMorphs: true }),
    ...(start && { start: start.name }),
  }
}

/** The choices that give a study's runs again. Every dataset has the same, so the first speaks for all. */
export function learnersOf(runs: readonly RunOverview[]): LearnerChoice[] {
  return runs
    .filter(({ dataset, variation }) => dataset === 0 && !variation)
    .map(({ id, learner, settings, tuning }) => {
      const sweep: Record<string, SweptValue[]> = {}
      for (const { variation } of runs) {
        if (variation?.kind === 'sweep' && variation.of === id)
          (sweep[variation.setting] ??= []).push(variation.value)
      }
      return {
        id: learner,
        settings,
        ...(tuning && { tune: tuning }),
        ...(Object.keys(sweep).length > 0 && { sweep }),
      }
    })
}
