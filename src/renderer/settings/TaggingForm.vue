<script setup lang="ts">
import { computed } from 'vue'
import { takesMorphLexicon } from '../../core/formats/interlinear'
import type { TaggingRequest } from '../../core/studies/design'
import SelectField from '../shared/SelectField.vue'
import { useWorkbench } from '../workbench'

const workbench = useWorkbench()
const { datasetId, adapts = true } = defineProps<{ datasetId: number; adapts?: boolean }>()
const tagging = defineModel<TaggingRequest>({ required: true })

const vocabularies = computed(() => [
  { value: undefined, label: 'The training part alone (usual)' },
  { value: 'closed' as const, label: 'The whole corpus (closed vocabulary)' },
  ...workbench.datasets
    .filter(({ id }) => id !== datasetId)
    .map(({ id, name }) => ({ value: id, label: `The dictionary ${name}` })),
])
const starts = computed(() => [
  { value: undefined, label: 'None (usual)' },
  ...(workbench.project?.models ?? [])
    .filter((model) => model.facts.kind === 'tagger' && model.datasetId !== datasetId)
    .map(({ id, name }) => ({ value: id, label: name })),
])
const isOfMorphs = computed(() => {
  const own = workbench.datasets.find(({ id }) => id === datasetId)
  return own !== undefined && takesMorphLexicon(own.roles.class)
})
const help = computed(() => {
  if (tagging.value.vocabulary === undefined) return 'To use a dictionary, import it as a dataset.'
  if (isOfMorphs.value && tagging.value.vocabulary !== 'closed')
    return 'A Toolbox lexicon, or a table of morphs, their glosses and any parts of speech.'
  return tagging.value.vocabulary === 'closed'
    ? 'Taggers are told the possible tags of the test words too, so scores are higher than on new text.'
    : 'Its first feature is the word, and its class holds the tags, with spaces between them.'
})
</script>

<template>
  <SelectField
    :model-value="tagging.vocabulary"
    @update:model-value="tagging = { ...tagging, vocabulary: $event }"
    :label="isOfMorphs ? 'Morphs and their glosses come from' : 'Words’ possible tags come from'"
    :help
    :options="vocabularies"
  />
  <SelectField
    v-if="adapts && starts.length > 1"
    :model-value="tagging.startFrom"
    label="Adapt an earlier model"
    help="A tagger that learns corrections can start from the tags of a model of other text."
    :options="starts"
    @update:model-value="tagging = { ...tagging, startFrom: $event }"
  />
</template>
