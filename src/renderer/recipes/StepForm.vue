<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Settings, SettingValue } from '../../sdk'
import { applies } from '../../core/learners/settings'
import { blankOf, type StepOption } from '../../core/recipes/options'
import { STEPS } from '../../core/recipes/steps'
import { useDraft } from './draft'
import OptionField from './OptionField.vue'

const { at } = defineProps<{ at: number }>()
const draft = useDraft()
const chosen = computed(() => draft.steps[at])
const step = computed(() => STEPS[chosen.value.step])

/** The field that has the cursor. A guess that came late would mix with what is being typed there. */
const held = shallowRef<Settings>({})

/** The user's values, over the guesses for this step if the preview has reached it. */
const values = computed((): Settings => {
  const previewed = draft.preview?.recipe.steps[at]
  const defaults = Object.entries(step.value.options).map(([key, option]) => [
    key,
    option.default ?? blankOf(option),
  ])
  return {
    ...Object.fromEntries(defaults),
    ...(previewed?.step === chosen.value.step && previewed.options),
    ...held.value,
    ...chosen.value.options,
  }
})

const fields = computed(() =>
  [...new Set([...(step.value.leading ?? []), ...Object.keys(step.value.options)])]
    .map((key) => [key, step.value.options[key]] as const)
    .filter(([, option]) => applies(option, values.value))
    .map(([key, option]) => ({
      key,
      rare: option.rare,
      bound: {
        option,
        columns: columnsFor(option),
        suggested: draft.preview?.steps.at(at)?.suggestions[key],
        listed: option.list && { at, optionKey: key, isTyped: isTyped(option) },
        modelValue: values.value[key],
        'onUpdate:modelValue': (value: SettingValue) => draft.setOption(at, key, value),
        onFocusin: ({ target }: FocusEvent) => hold(key, target),
        onFocusout: () => (held.value = {}),
      },
    })),
)
/** Two numbers in a row, or two columns, stand side by side. */
const usual = computed(() => {
  const all = fields.value.filter(({ rare }) => !rare)
  const types = all.map(({ bound }) => bound.option.type)
  const paired = new Set<number>()
  types.forEach((type, at) => {
    const isShort = type === 'integer' || type === 'number' || type === 'column'
    if (isShort && type === types[at + 1] && !paired.has(at)) paired.add(at).add(at + 1)
  })
  return all.map((field, at) => ({ ...field, isPaired: paired.has(at) }))
})
const rare = computed(() => fields.value.filter(({ rare }) => rare))

function columnsFor(option: StepOption): readonly string[] {
  const { steps = [], otherColumns = {}, columns = [] } = draft.preview ?? {}
  if (option.type === 'column' && option.of)
    return otherColumns[String(values.value[option.of])] ?? []
  return steps.at(at)?.columns ?? columns.map(({ name }) => name)
}

function hold(key: string, field: EventTarget | null): void {
  if (field instanceof HTMLInputElement) held.value = { [key]: values.value[key] }
}

function isTyped({ list }: StepOption): boolean {
  return list?.typedWhen !== undefined && applies({ when: list.typedWhen }, values.value)
}
</script>

<template>
  <p class="help">{{ step.help }}</p>
  <div class="options">
    <OptionField
      v-for="{ key, bound, isPaired } in usual"
      :key
      v-bind="bound"
      :class="{ paired: isPaired }"
    />
  </div>
  <details v-if="rare.length > 0">
    <summary>Rarely changed</summary>
    <div class="stack">
      <OptionField v-for="{ key, bound } in rare" :key v-bind="bound" />
    </div>
  </details>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 12px;
}
.options > :not(.paired) {
  grid-column: 1 / -1;
}
</style>
