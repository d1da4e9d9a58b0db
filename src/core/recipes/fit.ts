import type { View } from '../../sdk'
import { answerColumns, type Dataset } from '../data/dataset'
import type { ChosenStep } from '../data/provenance'
import type { JointFeature } from '../outcomes/results'
import { checkedStep } from './recipe'
import type { Expansion, Learning, LearningContext, Problem, Unscaling } from './step'
import { blankColumn, keepRows, problemList } from './step-data'

/** A step with what it has learned. It is plain data, to be kept with the learner's model. */
export interface FittedStep extends ChosenStep {
  readonly model: unknown
}

export interface FittedRecipe {
  readonly steps: readonly FittedStep[]
  /** The training part as the learner sees it. */
  readonly training: Dataset
  readonly problems: readonly Problem[]
}

/**
 * Fits the dataset's learned steps. They are shown these rows, and nothing of any other.
 * @param known What an earlier fit to the same rows gave.
 */
export function fitSteps(
  dataset: Dataset,
  rows: Int32Array,
  context: LearningContext,
  known: readonly FittedStep[] = [],
): FittedRecipe {
  let training = keepRows(dataset, rows)
  const problems: Problem[] = []
  const steps = (dataset.provenance?.learned ?? []).map((chosen, at) => {
    const list = problemList(training)
    const fitted = learningOf(chosen).fit(training, chosen.options, {
      ...context,
      report: list.report,
      known: known.at(at)?.model,
    })
    training = fitted.training
    problems.push(...list.problems())
    return { ...chosen, model: fitted.model }
  })
  return { steps, training, problems }
}

/** Runs fitted steps on rows to classify, whose answers are blanked first. */
export function applyFitted(
  steps: readonly FittedStep[],
  items: Dataset,
  context: LearningContext,
): Dataset {
  const hidden = [items.roles.class, ...answerColumns(items, items.roles.class)]
  const columns = items.columns.map((column) =>
    hidden.includes(column.name) ? blankColumn(column.name, items.rows) : column,
  )
  return steps.reduce<Dataset>(
    (soFar, step) => learningOf(step).apply(step.model, soFar, step.options, context),
    { ...items, columns },
  )
}

/** The way back from instances to their rows, where a step has made several of each row. */
export interface Assembly {
  /** The instances of each row. */
  readonly itemsOf: readonly (readonly number[])[]
  /** The code of each of the rows' classes. */
  readonly codes: ReadonlyMap<string, number>
  /** A row's answer, from the class code that the model gave to each of its instances. */
  answerOf(labels: readonly number[]): string
  nameOf(instance: number): string
}

/** @param learned The model's classes. */
export function assemblyOf(
  steps: readonly ChosenStep[],
  instances: Dataset,
  rows: number,
  learned: readonly string[],
  codes: Assembly['codes'],
): Assembly | undefined {
  const expansion = expansionOf(steps)
  if (!expansion) return undefined
  const itemsOf = Array.from({ length: rows }, (): number[] => [])
  for (let item = 0; item < instances.rows; item++)
    itemsOf[expansion.rowOf(instances, item)].push(item)
  return {
    itemsOf,
    codes,
    answerOf: (labels) => expansion.assemble(labels.map((label) => learned[label])),
    nameOf: (item) => expansion.nameOf(instances, item),
  }
}

export function expansionOf(steps: readonly ChosenStep[]): Expansion | undefined {
  return steps.map((step) => learningOf(step).expansion).find((one) => one)
}

export function makesFeaturesInJobs({ provenance }: Dataset): boolean {
  return provenance?.learned.some((step) => !learningOf(step).inPlace) ?? false
}

/** The way back to the dataset's own numbers, if steps have put them on another scale. */
export function unscalingOf(steps: readonly FittedStep[], items: Dataset): Unscaling | undefined {
  const ways = steps.flatMap(
    (step) => learningOf(step).unscaling?.(step.model, items, step.options) ?? [],
  )
  if (ways.length === 0) return undefined
  return (number, item) => ways.reduceRight((soFar, way) => way(soFar, item), number)
}

export function viewsOf(steps: readonly FittedStep[]): View[] {
  return steps.flatMap((step) => learningOf(step).views?.(step.model) ?? [])
}

/** Nothing unless one of the steps looks for them. */
export function jointsOf(steps: readonly FittedStep[]): JointFeature[] | undefined {
  const found = steps.map((step) => learningOf(step).joints?.(step.model))
  return found.some(Boolean) ? found.flatMap((joints) => joints ?? []) : undefined
}

export function learningOf(chosen: ChosenStep): Learning {
  const { learning, label } = checkedStep(chosen)
  if (!learning) throw new Error(`"${label}" learns nothing.`)
  return learning
}
