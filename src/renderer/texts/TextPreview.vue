<script setup lang="ts">
import { computed } from 'vue'
import type { NamedFile } from '../../core/api'
import SourcePane from '../import/SourcePane.vue'
import { useReadFile } from '../sheets/reading'

const { modelId } = defineProps<{ modelId: number }>()
const file = defineModel<NamedFile>({ required: true })
const read = useReadFile(() => ({ ...file.value, modelId }))
defineExpose({ problem: computed(() => read.problem) })
</script>

<template>
  <SourcePane
    :read
    :model-value="file.reading"
    @update:model-value="file = { ...file, reading: $event }"
  />
</template>
