import type { ChosenStep } from '../data/provenance'
import { findColumn, summariseColumn, type Treatment } from '../data/sheet'
import { InputError } from '../errors'
import { counted } from '../wording'
import { applyStep, withDefaults, type Applied } from './apply'
import { asNumeric, onlyNumbers } from './numeric'
import { withStepAtEnd } from './offers'
import { RECIPE_VERSION, type Recipe } from './recipe'
import type { StepData } from './step'
import { STEPS } from './steps'
import { usualTreatment } from './steps/choose-class'
import { isStandardised } from './steps/compute/standardise'

export interface NumericClass {
  /** What to tell the user. */
  readonly message: string
  /** The step that says how the numbers are predicted. */
  readonly step: ChosenStep
  /** Whether the user asked for this, rather than leaving it to the default. */
  readonly isChosen: boolean
}

interface Classed extends Applied {
  readonly numericClass: NumericClass
}

/** Makes a class column of numbers a number, a scale or ranges, unless a step has said how to treat it. */
export function withNumericClass(
  data: StepData,
  className: string,
  treat?: Treatment,
  recipe?: Recipe,
): Classed | undefined {
  const { ordered } = data.provenance
  const isSettled = ordered !== undefined
  if (isSettled || !STEPS['choose-class'].suits.includes(data.kind)) {
    if (treat === undefined) return undefined
    const why = isSettled ? 'the recipe says how it is predicted' : 'it holds tags'
    throw new InputError(`"${className}" cannot be treated as "${treat}": ${why}.`, data)
  }
  const column = findColumn(data, className)
  const usual = isStandardised(data.provenance, className)
    ? 'number'
    : usualTreatment(data, onlyNumbers(asNumeric(column)))
  // Beside words, a scale's points are categories like them.
  const fits = usual === 'number' || column.type === 'numeric'
  const options = { column: className, treat: treat ?? (fits ? usual : 'categories') }
  const step = withDefaults({ step: 'choose-class', options }, data)
  if (step.options.treat === 'categories') return undefined
  const { values } = summariseColumn(column)
  const handling = {
    number: 'is predicted as a number',
    ordered: `holds numbers, and its ${counted(values, 'value')} are treated as ordered classes`,
    bins: 'holds numbers, which are sorted into ranges',
  }[String(step.options.treat)]
  const message = `"${className}" ${handling}.`

  const numericClass = { message, step, isChosen: treat !== undefined }
  return { ...withLastStep(step, data, recipe), numericClass }
}

/** Applies a step that settles the class, which goes before any steps that learn. */
export function withLastStep(
  step: ChosenStep,
  data: StepData,
  recipe: Recipe = { version: RECIPE_VERSION, steps: [] },
): Applied {
  const { learned } = data.provenance
  const unlearned = { ...data, provenance: { ...data.provenance, learned: [] } }
  const { data: classed, problems } = applyStep(step, unlearned, { recipe, sheet: data })
  return {
    data: { ...classed, provenance: { ...classed.provenance, learned } },
    recipe: { ...recipe, steps: withStepAtEnd(recipe.steps, step) },
    problems,
  }
}
