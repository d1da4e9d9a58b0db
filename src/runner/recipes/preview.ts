import type { PlanPreview, RolesPreview } from '../../core/bridge'
import { summariseColumn, type ChosenRoles, type Sheet } from '../../core/data/sheet'
import { suggestedSteps } from '../../core/recipes/offers'
import { previewRecipe } from '../../core/recipes/preview'
import { settleRoles, type Settled } from '../../core/recipes/settle'
import type { Material } from '../../core/recipes/step'
import { summariseSheet } from '../../core/reports/preview'
import { outsideAJob } from './fitting'
import { readPlan, settledDataset, type Plan } from './datasets'
import type { Registry } from '../registry'

export async function previewPlan({
  plan,
  registry,
}: {
  plan: Plan
  registry: Registry
}): Promise<PlanPreview> {
  const { read, others, input } = await readPlan(plan)
  let choices: RolesPreview | undefined
  const preview = previewRecipe(input, outsideAJob(registry), (material) => {
    const settled = settleRoles(material, read.sheet, plan.roles)
    choices = choicesIn(material, plan.roles, settled)
    return settled && settledDataset(settled)
  })
  const namesOf = ({ columns }: Sheet): string[] => columns.map(({ name }) => name)
  return {
    ...preview,
    choices,
    kind: read.sheet.sentenceStarts ? 'corpus' : 'table',
    suggested: suggestedSteps(read.sheet),
    otherColumns: Object.fromEntries(
      others.map(([reference, { sheet }]) => [reference, namesOf(sheet)]),
    ),
  }
}

function choicesIn(material: Material, chosen: ChosenRoles, settled?: Settled): RolesPreview {
  const hasOwnClass = material.origin.class !== undefined
  if (settled) {
    const { roles, switchedOff, numericClass } = settled
    const columns = material.columns.map(summariseColumn)
    return { columns, hasOwnClass, roles, switchedOff, numericClass }
  }
  const { columns, withheld } = summariseSheet(material)
  const ignored = [...withheld, ...material.ignored, ...(chosen.ignored ?? [])]
  const roles = { ignored, weight: chosen.weight ?? material.defaultRoles?.weight }
  return { columns, hasOwnClass, roles, switchedOff: [] }
}
