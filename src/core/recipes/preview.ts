import { MISSING, type Column, type OutcomeKind, type Settings, type View } from '../../sdk'
import {
  classesOf,
  featuresOf,
  labelledRows,
  type Dataset,
  type SwitchedOff,
} from '../data/dataset'
import {
  pageOf,
  summariseColumn,
  type ColumnSummary,
  type Roles,
  type Row,
  type Treatment,
} from '../data/sheet'
import { InputError } from '../errors'
import type { Reading } from '../formats/reading'
import { outcomeOf } from '../outcomes'
import { applyStep, suggestionsFor, whyNot, withDefaults, type RecipeInput } from './apply'
import { fitSteps, learningOf, viewsOf } from './fit'
import { CLASS } from './instances'
import type { NearDuplicates } from './merging'
import type { NumericClass } from './numeric-class'
import type { Recipe } from './recipe'
import { Unfinished, type LearningContext, type Problem, type StepData } from './step'
import { mergedProblems, stepDataOf } from './step-data'
import { STEPS } from './steps'

export interface StepPreview {
  /** The step's options, with every guess filled in, for its form. */
  readonly options: Settings
  /** The columns that the step's options can name. */
  readonly columns: readonly string[]
  /** Entries that its lists could have too, by the option's key. */
  readonly suggestions: Readonly<Record<string, readonly string[]>>
  /** The number of rows after the step. Absent if the step failed. */
  readonly rows?: number
}

export interface RecipePreview {
  /** The recipe, with the guesses filled in for every step that was reached. */
  readonly recipe: Recipe
  /** The steps that were reached. */
  readonly steps: readonly StepPreview[]
  /** Why the recipe gives no dataset yet. The rest then shows how far it came. */
  readonly error?: string
  /** Whether that is only a choice which the user has yet to make. */
  readonly isUnfinished?: boolean
  /** The ids of the steps that can come next. */
  readonly next: readonly string[]
  readonly rows: number
  readonly columns: readonly (ColumnSummary & {
    readonly role: 'feature' | 'class' | 'weight' | 'ignored'
  })[]
  /** What the column with the role of the class is predicted as. */
  readonly outcome: OutcomeKind
  readonly firstRows: readonly (readonly (string | null)[])[]
  readonly problems: readonly Problem[]
  /** What the learned steps find, such as alignments. Each job learns its own afresh. */
  readonly views: readonly View[]
  /** How many rows the learned steps were fitted on for this preview. `rows` counts what those gave. */
  readonly fittedOn?: number
}

export interface PipelinePreview extends RecipePreview {
  /** What the source's rows are. */
  readonly kind: 'table' | 'corpus'
  /** The ids of the steps that would make instances of the source, the likeliest first. */
  readonly suggested: readonly string[]
  /** The columns of the sheets that are stacked or joined, by reference. */
  readonly otherColumns: Readonly<Record<string, readonly string[]>>
  /** Where the source is a workbook: the sheet that is read, and all that it has. */
  readonly workbook?: { readonly sheet?: string; readonly sheets: readonly string[] }
  readonly nearDuplicates: readonly NearDuplicates[]
  /** The columns and their roles, for the user to choose from. Absent if a step fails. */
  readonly choices?: RolesPreview
}

/** The columns that a pipeline gives, with the roles that they get. */
export interface RolesPreview {
  readonly switchedOff: readonly SwitchedOff[]
  readonly numericClass?: NumericClass
  /** How the class is predicted, where it holds numbers and no step of the recipe says how. */
  readonly treat?: Treatment
  /** Where the format makes the class a form: the column that it is made from. */
  readonly madeFrom?: string
  readonly columns: readonly ColumnSummary[]
  /** The roles so far. They lack a class until the user or the recipe has named one. */
  readonly roles: Partial<Roles>
  /** Whether the recipe names the class, so that the user does not. */
  readonly hasOwnClass: boolean
}

/** A page of the instances that a dataset's recipe makes of new words or sentences. */
export interface NewInstances {
  readonly reading: Reading
  readonly rows: number
  readonly columns: readonly ColumnSummary[]
  /** The columns that are no features, and only say where an instance comes from. */
  readonly ignored: readonly string[]
  readonly page: readonly Row[]
  readonly warnings: readonly string[]
}

const PREVIEW_ROWS = 50

/**
 * Shows what a recipe makes of a sheet. If it is unfinished or wrong, `error` says so.
 * `withRoles` gives the columns their roles, or nothing while the class is open.
 */
export function previewRecipe(
  input: RecipeInput,
  context: LearningContext,
  withRoles: (data: StepData) => Dataset | undefined,
): RecipePreview {
  let data = stepDataOf(input.sheet)
  let dataset: Dataset | undefined
  const chosen = [...input.recipe.steps]
  const steps: StepPreview[] = []
  const problems: Problem[] = []
  let rest: Pick<RecipePreview, 'views' | 'fittedOn' | 'error' | 'isUnfinished'> = { views: [] }
  try {
    for (let at = 0; at < chosen.length; at++) {
      chosen[at] = withDefaults(chosen[at], data)
      steps[at] = {
        options: chosen[at].options,
        columns: data.columns.map(({ name }) => name),
        suggestions: suggestionsFor(chosen[at], data),
      }
      const applied = applyStep(chosen[at], data, input)
      data = applied.data
      steps[at] = { ...steps[at], rows: data.rows }
      problems.push(...applied.problems)
    }
    dataset = datasetOrRequest(data, chosen, withRoles)
    const { learned } = data.provenance
    if (dataset && learned.length > 0) {
      const most = Math.min(...learned.map((step) => learningOf(step).previewRows ?? Infinity))
      const rows = labelledRows(dataset).subarray(0, most)
      const fitted = fitSteps(dataset, rows, context)
      dataset = fitted.training
      problems.push(...fitted.problems)
      rest = { views: viewsOf(fitted.steps), fittedOn: rows.length }
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    const isUnfinished = error instanceof Unfinished
    rest = { ...rest, error: isUnfinished ? `${error.request}.` : error.message, isUnfinished }
  }
  const next = Object.keys(STEPS).filter((id) => !whyNot(STEPS[id], data))
  const recipe = { ...input.recipe, steps: chosen }
  return {
    recipe,
    steps,
    next,
    problems: mergedProblems(problems),
    ...rest,
    ...shown(data, dataset),
  }
}

/** Instances without any class come of a step that does not suit the data, and are no fault of the file. */
function datasetOrRequest(
  data: StepData,
  steps: Recipe['steps'],
  withRoles: (data: StepData) => Dataset | undefined,
): Dataset | undefined {
  try {
    return withRoles(data)
  } catch (error) {
    const maker = steps.map(({ step }) => STEPS[step]).find((step) => step.makesInstances)
    const classes = data.columns.find(({ name }) => name === CLASS)
    const isEmpty = classes?.values.every((value) => value === MISSING)
    if (!(error instanceof InputError) || !maker || !isEmpty) throw error
    const request = `No row gives a class yet. Check the choices of "${maker.label}", or take another step`
    throw new Unfinished(request, CLASS)
  }
}

function shown(
  data: StepData,
  dataset?: Dataset,
): Pick<RecipePreview, 'outcome' | 'rows' | 'columns' | 'firstRows'> {
  const sheet = dataset ?? data
  const features = dataset ? featuresOf(dataset) : []
  const classes = dataset && classesOf(dataset)
  const roleOf = (column: Column): RecipePreview['columns'][number]['role'] => {
    if (column === classes) return 'class'
    if (column.name === dataset?.roles.weight) return 'weight'
    return features.includes(column) ? 'feature' : 'ignored'
  }
  return {
    outcome: outcomeOf(sheet).kind,
    rows: sheet.rows,
    columns: sheet.columns.map((column) => ({
      ...summariseColumn(column),
      role: roleOf(column),
    })),
    firstRows: pageOf(sheet, 0, PREVIEW_ROWS),
  }
}
