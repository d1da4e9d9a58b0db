// The app's defaults for a dataset's roles, which are safe to publish from without a second look.
import type { Roles } from '../data/dataset'
import type { ChosenStep } from '../data/origin'
import type { ChosenRoles, Sheet } from '../data/sheet'
import { adviseOn, type Advice, type SwitchedOff } from '../profile/advice'
import { applyStep, rolesOf } from './apply'
import { RECIPE_VERSION } from './recipe'
import type { Material } from './step'
import { STEPS } from './steps'

export interface Settled extends Advice {
  /** With a class of numbers ordered or binned. */
  readonly material: Material
  readonly roles: Roles
}

/**
 * Gives the columns their roles, once the recipe or the user has named a class. Identifiers and
 * recodings of the class are ignored unless `used` names them. An empty `weight` means none, and
 * a choice about a column that is no longer there is passed over.
 */
export function settleRoles(
  material: Material,
  source: Sheet,
  chosen: ChosenRoles,
): Settled | undefined {
  const isColumn = (name?: string): boolean => hasColumn(material, name)
  const className = material.origin.class ?? chosen.class
  if (!isColumn(className)) return undefined
  const isOther = (name?: string): boolean => isColumn(name) && name !== className
  const used = (chosen.used ?? []).filter(isOther)
  const given = rolesOf(material, {
    class: className,
    used,
    ignored: chosen.ignored?.filter(isOther),
    weight: isOther(chosen.weight) ? chosen.weight : undefined,
  })
  const weight = chosen.weight !== '' && isOther(given.weight) ? given.weight : undefined

  const advice = adviseOn({ ...material, roles: given })
  const switchedOff = [...advice.switchedOff, ...hiddenBySteps(material, source, given)].filter(
    ({ column }, at, all) => all.findIndex((one) => one.column === column) === at,
  )
  const ignored = [
    ...given.ignored,
    ...switchedOff
      .filter((one) => one.locked || !used.includes(one.column))
      .map((one) => one.column),
    ...(given.weight === undefined || used.includes(given.weight) ? [] : [given.weight]),
  ].filter((name) => isOther(name) && name !== weight)
  const numericClass = STEPS['choose-class'].suits.includes(material.kind)
    ? advice.numericClass
    : undefined
  return {
    material: numericClass ? classedBy(material, numericClass.step) : material,
    roles: { class: given.class, ignored: [...new Set(ignored)], weight },
    switchedOff,
    numericClass,
  }
}

/** Once classes are merged or binned, a copy of the old ones no longer pairs off with them. */
function hiddenBySteps(material: Material, source: Sheet, roles: Roles): SwitchedOff[] {
  const isRewritten = material.columns !== source.columns && material.origin.answers.length === 0
  if (!isRewritten || !hasColumn(source, roles.class)) return []
  return adviseOn({ ...source, roles }).switchedOff.filter(({ column }) =>
    hasColumn(material, column),
  )
}

function classedBy(material: Material, step: ChosenStep): Material {
  const { learned } = material.origin
  const unlearned = { ...material, origin: { ...material.origin, learned: [] } }
  const recipe = { version: RECIPE_VERSION, steps: [step] } as const
  const classed = applyStep(step, unlearned, { recipe, sheet: material }).material
  return { ...classed, origin: { ...classed.origin, learned } }
}

function hasColumn({ columns }: Sheet, name?: string): boolean {
  return columns.some((column) => column.name === name)
}
