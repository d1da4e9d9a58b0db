<script setup lang="ts">
import { computed } from 'vue'
import { useLearners } from '../settings/learners'
import SelectField from '../shared/SelectField.vue'

defineProps<{ label: string; help?: string }>()
const chosen = defineModel<string>({ required: true })
const learners = useLearners()

const options = computed(() => [
  { value: '', label: 'Choose a learner…', disabled: true },
  ...learners.optionsOf('classifier'),
])
</script>

<template>
  <SelectField v-model="chosen" :label :help :options />
</template>
