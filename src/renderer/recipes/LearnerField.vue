<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../api'
import { useAnswer } from '../shared/requests'
import SelectField from '../shared/SelectField.vue'

defineProps<{ label: string; help?: string }>()
const chosen = defineModel<string>({ required: true })
const { answer: registry } = useAnswer(() => api.plugins.list())

const options = computed(() => [
  { value: '', label: 'Choose a learner…', disabled: true },
  ...(registry.value?.plugins ?? [])
    .flatMap(({ learners }) => learners)
    .filter(({ kind }) => kind === 'classifier')
    .map(({ id, name }) => ({ value: id, label: name })),
])
</script>

<template>
  <SelectField v-model="chosen" :label :help :options />
</template>
