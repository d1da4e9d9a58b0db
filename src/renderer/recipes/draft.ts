import type { FileToRead } from '../../core/api/data'
import { computed, inject, provide, reactive, ref, shallowRef, type InjectionKey } from 'vue'
import type { Form, NamedFile } from '../../core/api'
import type { ChosenStep } from '../../core/data/provenance'
import type { ChosenRoles } from '../../core/data/sheet'
import type { ImportPreview } from '../../core/questions/preview'
import { placeFor, withChangedStep, withStepAtEnd, withTool } from '../../core/recipes/offers'
import { expectedOf } from '../../core/recipes/options'
import type { Pipeline } from '../../core/recipes/pipeline'
import { STEPS } from '../../core/recipes/steps'
import type { SettingValue } from '../../sdk'
import { api } from '../api'
import { keepDraft, type Keeping } from '../drafts/keeping'
import { isTypedNumber } from '../settings/fitting'
import { useAnswer } from '../shared/requests'

/** A dataset in the making: what the user has chosen, and what that gives. */
export interface Draft extends Pick<Keeping<unknown>, 'submit' | 'discard' | 'replace'> {
  file: NamedFile
  others: Readonly<Record<string, NamedFile>>
  /** With only the options that the user has set, so that the rest are guessed afresh. */
  steps: readonly ChosenStep[]
  roles: ChosenRoles
  /** The step whose form is open. */
  openStep?: number
  readonly pipeline: Pipeline<FileToRead>
  /** The last one that could be made. */
  readonly preview?: ImportPreview
  readonly problem?: string
  /** Whether the problem is only a choice that the user has yet to make. */
  readonly isUnfinished: boolean
  readonly waiting: boolean
  /** Whether it gives a dataset. */
  readonly isReady: boolean
  /** Where a step would go, if it can be added. */
  placeOf(id: string): number | undefined
  addStep(id: string): void
  /** Adds a step whose options are chosen already. */
  addTool(tool: ChosenStep): void
  /** The same, for a step on the instances. */
  addLast(step: ChosenStep): void
  setOption(at: number, key: string, value: SettingValue): void
  /** Makes a step of the ranges that a class of numbers is sorted into, so that they can be changed. */
  addClassStep(): void
}

const DRAFT: InjectionKey<Draft> = Symbol('draft')

export function provideDraft(
  form: Form<'import' | 'revision' | 'roles'>,
  start: Pipeline<NamedFile>,
): Draft {
  const file = shallowRef(start.file)
  const others = shallowRef(start.others)
  const steps = shallowRef(start.steps)
  const roles = shallowRef(start.roles)
  const reading = computed({
    get: () => file.value.reading,
    set: (reading) => (file.value = { ...file.value, reading }),
  })
  const { submit, discard, replace } = keepDraft(
    () => form as Form<'import'>,
    { reading, others, steps, roles },
    (fields) => ({ steps: knownSteps(fields.steps) }),
  )
  const openStep = ref<number | undefined>(Math.max(0, steps.value.length - 1))
  const pipeline = computed(() => ({
    file: file.value,
    others: others.value,
    steps: steps.value,
    roles: roles.value,
  }))

  const asked = useAnswer(() => api.recipes.preview(pipeline.value))
  const { waiting } = asked
  const preview = computed<ImportPreview | undefined>((earlier) => asked.answer.value ?? earlier)
  const problem = computed(() => asked.problem.value ?? preview.value?.error)
  const isUnfinished = computed(() => !asked.problem.value && preview.value?.isUnfinished === true)
  const isReady = computed(
    () => !waiting.value && !problem.value && preview.value?.choices?.roles.class !== undefined,
  )

  function placeOf(id: string): number | undefined {
    return preview.value && placeFor(id, steps.value, preview.value.kind, preview.value.next)
  }

  function addStep(id: string): void {
    const place = placeOf(id)
    if (place === undefined) return
    steps.value = steps.value.toSpliced(place, 0, { step: id, options: {} })
    openStep.value = place
  }

  function addTool(tool: ChosenStep): void {
    steps.value = withTool(steps.value, tool)
    openStep.value = steps.value.indexOf(tool)
  }

  function addLast(step: ChosenStep): void {
    steps.value = withStepAtEnd(steps.value, step)
    openStep.value = steps.value.indexOf(step)
  }

  function setOption(at: number, key: string, value: SettingValue): void {
    const { step, options } = steps.value[at]
    const changed = { step, options: { ...options, [key]: value } }
    steps.value = withChangedStep(steps.value, at, changed)
    openStep.value = steps.value.indexOf(changed)
    if (key === 'keep') roles.value = rolesKeeping(roles.value, options.keep, value)
  }

  /** "Further features" and "Columns to ignore" are two views of one choice. */
  function chooseRoles(chosen: ChosenRoles): void {
    const at = steps.value.findIndex(({ step }) => 'keep' in STEPS[step].options)
    const own = preview.value?.steps[at]?.columns
    if (own) steps.value = steps.value.with(at, stepKeeping(steps.value[at], own, chosen))
    roles.value = chosen
  }

  function addClassStep(): void {
    const column = preview.value?.choices?.roles.class ?? ''
    addLast({ step: 'choose-class', options: { column, treat: 'bins' } })
  }

  const draft = reactive({
    ...{
      file,
      others,
      steps,
      openStep,
      pipeline,
      preview,
      problem,
      waiting,
      isReady,
      isUnfinished,
    },
    roles: computed({ get: () => roles.value, set: chooseRoles }),
    ...{ placeOf, addStep, addTool, addLast, setOption, addClassStep, submit, discard, replace },
  }) as Draft
  provide(DRAFT, draft)
  return draft
}

/** Without what the user had said of the columns that are now kept, or are so no longer. */
function rolesKeeping(roles: ChosenRoles, ...lists: (SettingValue | undefined)[]): ChosenRoles {
  const isOther = (name: string): boolean => !lists.flat().includes(name)
  return { ...roles, ignored: roles.ignored?.filter(isOther), used: roles.used?.filter(isOther) }
}

/** @param own The columns that the step is given. */
function stepKeeping(
  chosen: ChosenStep,
  own: readonly string[],
  { used = [], ignored = [] }: ChosenRoles,
): ChosenStep {
  const earlier = (chosen.options.keep ?? []) as readonly string[]
  const kept = new Set([...earlier, ...used.filter((name) => own.includes(name))])
  const keep = [...kept].filter((name) => !ignored.includes(name))
  return { ...chosen, options: { ...chosen.options, keep } }
}

/** Without any step or option that this Kindred lacks, and any value that no field could show. */
function knownSteps(steps: readonly ChosenStep[]): ChosenStep[] {
  return steps
    .filter(({ step }) => Object.hasOwn(STEPS, step))
    .map(({ step, options }) => {
      const declared = STEPS[step].options
      const known = Object.entries(options).filter(
        ([key, value]) =>
          Object.hasOwn(declared, key) &&
          (isTypedNumber(declared[key], value) || !expectedOf(declared[key], value)),
      )
      return { step, options: Object.fromEntries(known) }
    })
}

export function useDraft(): Draft {
  return inject(DRAFT) as Draft
}
