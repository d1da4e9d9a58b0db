<script setup lang="ts">
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { ExpectedNumber } from '../../core/learners/expectations'
import { readNumbers, type Typed } from '../../core/learners/typed-numbers'
import type { SweptValue } from '../../core/studies/variation'
import FieldFault from '../shared/FieldFault.vue'
import FormField from '../shared/FormField.vue'
import { useFault } from '../shared/faults'

const { expected } = defineProps<{ label: string; help?: string; expected: ExpectedNumber }>()
const numbers = defineModel<readonly SweptValue[]>({ required: true })
const text = ref('')
const typed = shallowRef<Typed<number[]>>({})
useFault(useTemplateRef('input'), () => typed.value.fault)
watch(() => numbers.value.join('  '), show, { immediate: true })

function show(list: string): void {
  text.value = list
  typed.value = {}
}

function take(list: number[]): void {
  show(list.join('  '))
  numbers.value = list
}

function read(): void {
  typed.value = readNumbers(text.value, expected)
  if (typed.value.value) take(typed.value.value)
}
</script>

<template>
  <FormField v-slot="field" :label :help>
    <input ref="input" v-bind="field" v-model="text" @change="read" />
    <FieldFault :typed @mend="take" />
  </FormField>
</template>
