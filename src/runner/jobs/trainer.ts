import { originsOf, type Origins } from '../../core/data/origins'
import { wordPlacesOf } from '../../core/data/word-places'
import type { Collector } from '../../core/outcomes/collector'
import { dictionariesFor } from '../../core/learners/tagging'
import { readableViews } from '../../core/models/readable'
import { learnedAs, presented } from '../../core/outcomes'
import type { Presentation } from '../../core/outcomes/outcome'
import { seededRandom } from '../../core/random'
import type { Judge } from '../../core/recipes/step'
import { cutCorpusParts, type CorpusParts } from '../../core/splits/corpus-parts'
import { cutParts, type Parts } from '../../core/splits/parts'
import type { Context, Learner, ModelSummary, OutcomeKind, Settings, View } from '../../sdk'
import { checkedCandidates } from '../../sdk/conformance/answers'
import type { cutRecipeParts, RecipeParts } from '../datasets/parts'
import { makeContext, type Surroundings } from '../plugins/context'
import { loadLearner } from '../plugins/loader'
import { collectAnswers, Predictor } from '../plugins/predictor'
import type { RegisteredLearner } from '../plugins/registry'
import { NO_PROGRESS, type Progress } from '../progress'
import type { Job } from './job'

export type AnyParts = Parts &
  Partial<
    Pick<RecipeParts, 'recipe' | 'instances' | 'assembly' | 'unscaling'> &
      Pick<CorpusParts, 'places' | 'trainedRows' | 'novelClasses'>
  >

export type RecipeCutter = typeof cutRecipeParts | undefined

/** Its code is loaded only for a dataset whose recipe has steps that learn. */
export async function recipeCutterFor({ dataset }: Job): Promise<RecipeCutter> {
  if (!dataset.provenance?.learned.length) return undefined
  return (await import('../datasets/parts')).cutRecipeParts
}

/** A model, with the parts that it was trained on and is to be tested on. */
export interface Fitted extends AnyParts {
  /** Unless the job `isSaved`, it may serve only until the next `fit`. */
  readonly model: unknown
  /** The context for further calls on this model. */
  readonly context: (progress?: Progress) => Context
  /** Collects a prediction for each test row, from its items or from an altered copy of them. */
  readonly predict: (
    collector: Pick<Collector, 'collect'>,
    progress?: Progress,
    shown?: Parts['items'],
  ) => void
  /** Why the test row at this position gets its class. */
  readonly explain: (item: number) => View[]
  readonly views: () => View[]
  /** Adds what Kindred knows to the learner's own views. `heldOut` is a row of `training`. */
  readonly readable: (own: readonly View[], heldOut?: number) => View[]
  readonly origins: () => Origins
}

/** The one route from some rows of a job's dataset to a model, whether to score, view or explain. */
export class Trainer {
  readonly learner: Learner
  readonly notes = new Set<string>()
  /** The ids of the learners that the learner and the recipe have called on. */
  readonly delegates = new Set<string>()
  /** Whether the dataset's recipe has steps that are fitted along with the model. */
  readonly learnsSteps: boolean
  /** The learner's fast leave-one-out. It cannot take a row out of what a recipe has learned. */
  readonly shortcut: Learner['leaveOneOut']
  readonly isTagger: boolean
  readonly learnedAs?: OutcomeKind
  /** The job's dataset as this learner is shown it. */
  readonly shown: Presentation
  private readonly takesWeights: boolean
  private readonly fills?: readonly string[]

  constructor(
    private readonly job: Job,
    private readonly registered: RegisteredLearner,
    private readonly cutWithRecipe?: RecipeCutter,
  ) {
    this.learner = loadLearner(registered, { leavesModels: !job.isSaved })
    this.learnedAs = learnedAs(job.dataset, registered.manifest)
    this.shown = presented(job.dataset, this.learnedAs)
    this.learnsSteps = Boolean(cutWithRecipe && this.shown.dataset.provenance?.learned.length)
    this.isTagger = registered.manifest.kind === 'tagger'
    this.shortcut = this.learnsSteps || this.isTagger ? undefined : this.learner.leaveOneOut
    this.takesWeights = registered.manifest.capabilities.instanceWeights
    this.fills = registered.manifest.fills
    if (this.shown.caution) this.notes.add(`${registered.manifest.name} ${this.shown.caution}`)
    if (job.dataset.roles.weight !== undefined && !this.takesWeights) {
      this.notes.add(`${registered.manifest.name} does not use exemplar weights.`)
    }
  }

  fit(train: Int32Array, test: Int32Array, progress = NO_PROGRESS): Fitted {
    return this.fitTo(this.partsOf(train, test), progress)
  }

  /** The rows as the learner is shown them. Only a recipe's joint features depend on its settings. */
  partsOf(train: Int32Array, test: Int32Array): AnyParts {
    return { trainedRows: train, ...this.told(this.cut(train, test)) }
  }

  private told(parts: AnyParts): AnyParts {
    const { featureTable } = this.job.dataset.provenance ?? {}
    const training = {
      ...parts.training,
      ...this.shown.besides?.(),
      ...(featureTable && { featureTable }),
      ...(!this.takesWeights && { weights: undefined }),
    }
    return { ...parts, training }
  }

  fitTo(parts: AnyParts, progress = NO_PROGRESS): Fitted {
    const { learner } = this
    const { settings } = this.job
    const { training } = parts
    const surroundings = this.surroundings()
    const context = (stageProgress = NO_PROGRESS): Context =>
      makeContext(surroundings, stageProgress)
    const model = learner.train(training, settings, context(progress))

    const predict: Fitted['predict'] = (collector, predicting, items = parts.items) =>
      new Predictor(learner, model, { ...parts, items }).predict(collector, context(predicting))
    const origins = (): Origins =>
      parts.instances
        ? originsOf(parts.instances, undefined, this.job.isSaved)
        : originsOf(this.shown.dataset, parts.trainedRows, this.job.isSaved)
    const { features, featureTable } = training
    const readable = (own: readonly View[], heldOut?: number): View[] =>
      readableViews(own, {
        features,
        featureTable,
        places: () => wordPlacesOf(features),
        origins,
        heldOut,
      })
    const explain = (item: number): View[] =>
      readable(new Predictor(learner, model, parts).explain(item, context))
    const views = (): View[] => readable(learner.views?.(model, context()) ?? [])
    return { ...parts, model, context, predict, explain, views, readable, origins }
  }

  /**
   * Those of some settings for which the learner can predict without a model for each.
   * @param leavesOneOut Whether the training rows are predicted, each as if it had been left out.
   */
  *predictEach(
    parts: AnyParts,
    candidates: readonly Settings[],
    progress = NO_PROGRESS,
    leavesOneOut = false,
  ): Iterable<
    [candidate: number, predict: (collector: Collector) => void, summary?: ModelSummary]
  > {
    const context = makeContext(this.surroundings(), progress)
    const { training } = parts
    const asked = leavesOneOut ? { ...parts, items: training } : parts
    const each = leavesOneOut
      ? this.shortcut?.predictEach?.(training, candidates, context)
      : this.learner.predictEach?.(training, candidates, parts.items, context)
    for (const [at, predictions, summary] of checkedCandidates(candidates.length, each ?? []))
      yield [at, (collector) => collectAnswers(asked, predictions, collector), summary]
  }

  private cut(train: Int32Array, test: Int32Array): AnyParts {
    const { fold, tagging, given } = this.job
    const { dataset } = this.shown
    if (this.isTagger) {
      const told = dictionariesFor(this.registered.manifest, dataset, tagging)
      const { fills } = this
      return cutCorpusParts(dataset, { train, test, heldOut: fold.test, ...told, given, fills })
    }
    if (!this.cutWithRecipe) return cutParts(dataset, train, test)
    const context = makeContext(this.surroundings(), NO_PROGRESS)
    return this.cutWithRecipe(dataset, train, test, { ...context, judge: this.judge() })
  }

  /** Its models and their notes are no part of the job's result. */
  private judge(): Judge {
    const trial = new Trainer({ ...this.job, isSaved: false }, this.registered)
    return {
      name: this.registered.manifest.name,
      grouping: this.job.grouping ?? {},
      predict: (parts, collector) => trial.fitTo(trial.told(parts)).predict(collector),
    }
  }

  /** Each starts the fold's random numbers afresh, so that a recipe takes none of the learner's. */
  private surroundings(): Surroundings {
    const { registry, setUpWith, seed, foldNumber } = this.job
    const { notes, delegates } = this
    const { featureTable } = this.job.dataset.provenance ?? {}
    const random = seededRandom(seed, foldNumber)
    return { registry, setUpWith, notes, delegates, featureTable, random }
  }
}
