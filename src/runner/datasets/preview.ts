import type { Dataset } from '../../core/data/dataset'
import type { ChosenRoles, Sheet, Treatment } from '../../core/data/sheet'
import { formColumnsOf } from '../../core/formats/read/form-columns'
import { summariseSheet } from '../../core/formats/read/preview'
import type { ValueCount } from '../../core/profile/duplicates'
import { questionsFor } from '../../core/questions/offers'
import type { ImportPreview } from '../../core/questions/preview'
import type { OfferedQuestion } from '../../core/questions/question'
import { withDefaults } from '../../core/recipes/apply'
import { withFormClass } from '../../core/recipes/form-class'
import { nearDuplicatesIn, type NearDuplicates } from '../../core/recipes/merging'
import { withNumericClass } from '../../core/recipes/numeric-class'
import { suggestedSteps } from '../../core/recipes/offers'
import type { Pipeline } from '../../core/recipes/pipeline'
import { previewRecipe, type RolesPreview } from '../../core/recipes/preview'
import { checkedStep, RECIPE_VERSION } from '../../core/recipes/recipe'
import { canTreat, standingChoices } from '../../core/recipes/settle'
import type { StepData } from '../../core/recipes/step'
import { commonestFirst } from '../../core/recipes/value-lists'
import type { Registry } from '../plugins/registry'
import { datasetWith, readChosen, rolesIn, runSteps } from './datasets'
import { outsideAJob } from './fitting'

export async function previewPipeline({
  pipeline,
  registry,
}: {
  pipeline: Pipeline
  registry: Registry
}): Promise<ImportPreview> {
  const { read, others } = await readChosen(pipeline)
  const recipe = { version: RECIPE_VERSION, steps: pipeline.steps } as const
  const form = formColumnsOf(read)
  let choices: RolesPreview | undefined
  let nearDuplicates: NearDuplicates[] = []
  let questions: OfferedQuestion[] = []
  const withRoles = (given: StepData): Dataset | undefined => {
    const canBeAsked =
      ['table', 'corpus'].includes(given.kind) && given.provenance.class === undefined
    if (canBeAsked) questions = questionsFor(given, form)
    const chosen = standingChoices(given, pipeline.roles, form)
    choices = openChoices(given, pipeline.roles)
    if (!chosen) {
      nearDuplicates = nearDuplicatesIn(given, pipeline.steps)
      return undefined
    }
    const data = (form && withFormClass({ data: given }, form, chosen)?.data) ?? given
    const settled = rolesIn({ data, read }, chosen)
    nearDuplicates = nearDuplicatesIn({ ...data, roles: settled.roles }, pipeline.steps)
    const { roles, switchedOff } = settled
    const isOpen = canTreat(data, roles.class)
    const isTreated = isOpen && (chosen.treat || !read.reading.asTimbl)
    const classed = isTreated ? withNumericClass(data, roles.class, chosen.treat) : undefined
    const { numericClass } = classed ?? {}
    const treat = (numericClass?.step.options.treat ?? 'categories') as Treatment
    choices = {
      ...choices,
      roles,
      switchedOff,
      numericClass,
      ...(isOpen && { treat }),
      ...(data !== given && { madeFrom: form?.word }),
    }
    return datasetWith(classed?.data ?? data, settled)
  }
  const input = { recipe, sheet: read.sheet, others }
  const preview = previewRecipe(input, outsideAJob(registry), withRoles)
  const namesOf = ({ columns }: Sheet): string[] => columns.map(({ name }) => name)
  return {
    ...preview,
    choices,
    nearDuplicates,
    questions,
    workbook: read.sheets && { sheet: read.reading.sheet, sheets: read.sheets },
    kind: read.sheet.sentenceStarts ? 'corpus' : 'table',
    suggested: suggestedSteps(read.sheet, form),
    otherColumns: Object.fromEntries(
      Object.entries(others).map(([reference, sheet]) => [reference, namesOf(sheet)]),
    ),
  }
}

/** What an option of the pipeline's last step can name, once the steps before it have run. */
export async function listValues({
  pipeline,
  option,
}: {
  pipeline: Pipeline
  option: string
}): Promise<ValueCount[]> {
  const { steps } = pipeline
  const { data } = await runSteps(await readChosen({ ...pipeline, steps: steps.slice(0, -1) }))
  const last = withDefaults(steps[steps.length - 1], data)
  return commonestFirst(
    checkedStep(last).options[option]?.list?.counts(data, last.options) ?? new Map(),
  )
}

/** While no class is chosen, nothing can be advised. */
function openChoices(data: StepData, chosen: ChosenRoles): RolesPreview {
  const hasOwnClass = data.provenance.class !== undefined
  const { columns, withheld } = summariseSheet(data)
  const ignored = [...withheld, ...data.ignored, ...(chosen.ignored ?? [])]
  const roles = { ignored, weight: chosen.weight ?? data.defaultRoles?.weight }
  return { columns, hasOwnClass, roles, switchedOff: [] }
}
