// The sentences of the methods on what was done to a dataset before learning.
import type { Dataset } from '../../data/dataset'
import type { ChosenStep } from '../../data/provenance'
import { describeJoints, jointsByFold } from '../../evaluation/joints'
import { applies, isSame } from '../../learners/settings'
import { outcomeOf } from '../../outcomes'
import type { JointFeature } from '../../outcomes/results'
import { checkedStep } from '../../recipes/recipe'
import type { DatasetResults } from '../../studies/results'
import { inWords } from '../../wording'
import type { Learners } from './learners'
import { describeValue, namesInWords, quoted } from './words'

/** It ends on the dataset, of which the next sentence gives the size. */
export function describeRecipe(
  { name, recipe, dataset }: DatasetResults,
  learners: Learners,
): string[] {
  const steps = recipe?.steps ?? []
  if (steps.length === 0) return []
  const learned = steps
    .map(checkedStep)
    .flatMap(({ label, learning, methods }) => (learning && !methods ? label : []))
  return [
    `The dataset ${quoted(name)} ${madeBy(steps, learners)}.`,
    ...(learned.length > 0
      ? [`${namesInWords(learned)} learned from each training part alone.`]
      : []),
    ...saidBySteps(steps, dataset),
  ]
}

/** What the recipe's search for joint features kept, if it has one. */
export function describeKept({ dataset, runs }: DatasetResults, learners: Learners): string[] {
  return runs.flatMap((run) => {
    const byFold = !run.variation && jointsByFold(run.folds.map(({ result }) => result))
    return byFold ? keptFor(learners.nameOf(run), byFold, dataset) : []
  })
}

export function keptFor(
  learner: string,
  byFold: readonly (readonly JointFeature[])[],
  dataset: Dataset,
): string {
  if (byFold.flat().length === 0) return `No joint feature was kept for ${learner}.`
  return `The joint features kept for ${learner}, with their gains on the inner folds, were ${describeJoints(byFold, outcomeOf(dataset).headline)}.`
}

/** The steps' own sentences. Those that learn are taken from the dataset, which has their columns by name. */
export function saidBySteps(steps: readonly ChosenStep[], dataset: Dataset): string[] {
  const all = [
    ...steps.filter((step) => !checkedStep(step).learning),
    ...(dataset.provenance?.learned ?? []),
  ]
  return [
    ...new Set(all.flatMap((step) => checkedStep(step).methods?.(step.options, dataset) ?? [])),
  ]
}

export function madeBy(steps: readonly ChosenStep[], learners: Pick<Learners, 'cited'>): string {
  return `was made by a recipe, with the defaults for options that are not named: ${steps.map((step) => describeStep(step, learners)).join(', then ')}`
}

/** What some learners were given beside the features. */
export function describeExtras(
  { dataset, runs, tagging = {} }: DatasetResults,
  learners: Learners,
): string[] {
  const { weight } = dataset.roles
  const { closedVocabulary, dictionary, hasMorphs, start } = tagging
  const weighing = runs
    .filter(
      (run) => !run.variation && learners.manifestOf(run.learner)?.capabilities.instanceWeights,
    )
    .map((run) => learners.nameOf(run))
  return [
    weight &&
      (weighing.length > 0
        ? `The weights in ${quoted(weight)} were given to ${inWords(weighing)} only.`
        : `The column ${quoted(weight)} held weights, and was no feature.`),
    closedVocabulary &&
      'Its vocabulary was closed: taggers were given each word’s possible tags in the whole corpus, including the test part.',
    dictionary &&
      `Taggers were given ${hasMorphs ? 'the lexicon' : 'its words’ possible tags in'} “${dictionary}”.`,
    start && `Taggers that can adapt a model started from the tags that “${start}” gave it.`,
  ].flatMap((sentence) => sentence || [])
}

/** A filter or a sample says nothing without its usual choices, so only rare ones are left out. */
function describeStep(chosen: ChosenStep, learners: Pick<Learners, 'cited'>): string {
  const { label, options } = checkedStep(chosen)
  const named = Object.entries(options).flatMap(([key, option]) => {
    const value = chosen.options[key] ?? option.default
    if (value === undefined || !applies(option, chosen.options)) return []
    if (option.type === 'learner') return `${option.label} = ${learners.cited(String(value))}`
    const isUsual = option.default !== undefined && isSame(value, option.default)
    const isBlank = [value].flat().every((one) => one === '' || one === false)
    if (isUsual && (option.rare || isBlank)) return []
    return `${option.label} = ${describeValue(option, value)}`
  })
  return named.length > 0 ? `${quoted(label)} (${named.join('; ')})` : quoted(label)
}
