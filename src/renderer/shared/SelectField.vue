<script setup lang="ts" generic="Value">
import FormField from './FormField.vue'

defineProps<{
  label: string
  help?: string
  options: readonly { readonly value: Value; readonly label: string; readonly disabled?: boolean }[]
}>()
const chosen = defineModel<Value>()
</script>

<template>
  <FormField v-slot="field" :label :help>
    <select
      v-bind="field"
      @change="chosen = options[($event.target as HTMLSelectElement).selectedIndex].value"
    >
      <option
        v-for="(option, index) in options"
        :key="index"
        :selected="option.value === chosen"
        :disabled="option.disabled"
      >
        {{ option.label }}
      </option>
    </select>
  </FormField>
</template>
