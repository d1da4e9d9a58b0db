<script setup lang="ts">
// The browser's own field for numbers drops a decimal comma as it is typed, so that 0,5 becomes 5.
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { TypedNumber } from '../../core/api'
import type { ExpectedNumber } from '../../core/learners/expectations'
import { readNumber, type Typed } from '../../core/learners/typed-numbers'
import FieldFault from './FieldFault.vue'
import { useFault } from './faults'

defineOptions({ inheritAttrs: false })
const { expected, isOptional, modelValue } = defineProps<{
  /** Empty while the text is no number. */
  modelValue: TypedNumber
  expected: ExpectedNumber
  isOptional?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [number: TypedNumber] }>()

const text = ref(String(modelValue))
const typed = computed((): Typed<number> =>
  isOptional && text.value.trim() === '' ? {} : readNumber(text.value, expected),
)
useFault(useTemplateRef('input'), () => typed.value.fault)
watch(
  () => modelValue,
  (given) => {
    if (given !== (typed.value.value ?? '')) text.value = String(given)
  },
)

function type(next: string | number): void {
  text.value = String(next)
  emit('update:modelValue', typed.value.value ?? '')
}

function step(by: number): void {
  const { min = -Infinity, max = Infinity } = expected
  const next = Number(((typed.value.value ?? 0) + by).toPrecision(15))
  type(Math.min(max, Math.max(min, next)))
}
</script>

<template>
  <input
    ref="input"
    v-bind="$attrs"
    role="spinbutton"
    inputmode="decimal"
    :aria-valuenow="typed.value"
    :aria-valuemin="expected.min"
    :aria-valuemax="expected.max"
    :value="text"
    @input="type(($event.target as HTMLInputElement).value)"
    @keydown.up.prevent="step(1)"
    @keydown.down.prevent="step(-1)"
  />
  <FieldFault :typed @mend="type" />
</template>
