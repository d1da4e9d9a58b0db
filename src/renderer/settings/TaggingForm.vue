<script setup lang="ts">
import { computed } from 'vue'
import type { TaggingRequest } from '../../core/bridge'
import SelectField from '../shared/SelectField.vue'
import { useWorkbench } from '../workbench'

const workbench = useWorkbench()
const { datasetId } = defineProps<{ datasetId: number }>()
const tagging = defineModel<TaggingRequest>({ required: true })

const vocabularies = computed(() => [
  { value: undefined, label: 'The training part alone (usual)' },
  { value: 'closed' as const, label: 'The whole corpus (closed vocabulary)' },
  ...workbench.datasets
    .filter(({ id }) => id !== datasetId)
    .map(({ id, name }) => ({ value: id, label: `The dictionary ${name}` })),
])
const help = computed(() => {
  if (tagging.value.vocabulary === undefined) return 'To use a dictionary, import it as a dataset.'
  return tagging.value.vocabulary === 'closed'
    ? 'Taggers are told the possible tags of the test words too, so scores are higher than on new text.'
    : 'Its first feature is the word, and its class holds the tags, with spaces between them.'
})
</script>

<template>
  <SelectField
    :model-value="tagging.vocabulary"
    @update:model-value="tagging = { ...tagging, vocabulary: $event }"
    label="Words’ possible tags come from"
    :help
    :options="vocabularies"
  />
</template>
