<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef, watchEffect } from 'vue'
import type { NamedFile } from '../../core/api'
import type { WugDesign } from '../../core/wug/design'
import { api } from '../api'
import { useAnswer } from '../shared/requests'
import ReadingForm from '../sheets/ReadingForm.vue'
import ReadingProblem from '../sheets/ReadingProblem.vue'
import { withReading } from '../sheets/reading'
import DesignFields from './DesignFields.vue'
import SortingFields from './SortingFields.vue'
import type { Choices, Sorting } from './choices'

const { datasetId } = defineProps<{ datasetId: number }>()
const emit = defineEmits<{ change: [design?: WugDesign] }>()

const file = defineModel<NamedFile>('file')
const choices = defineModel<Choices>('choices', { required: true })
const sorting = defineModel<Sorting>('sorting', { required: true })
const design = shallowRef<WugDesign>()
const {
  answer: read,
  problem,
  waiting,
} = useAnswer(async () => {
  const own = file.value
  if (!own) return undefined
  const preview = await api.data.preview(own)
  return { preview, guess: await api.wug.guessColumns({ datasetId, file: own }) }
})

/** Without the columns that the file lacks as it is now read. */
const standing = computed({
  get() {
    const { by, filters, scores } = sorting.value
    const has = (name: string): boolean =>
      Boolean(read.value?.preview.columns.some((one) => one.name === name))
    return {
      by: by.filter(has),
      filters: filters.filter(({ column }) => has(column)),
      scores: scores.filter((name) => has(name) && name !== design.value?.figure?.column),
    }
  },
  set: (changed) => (sorting.value = changed),
})

async function chooseFile(from: 'files' | 'clipboard'): Promise<void> {
  const picked = await api.data.choose({ from })
  if (!picked) return
  file.value = { ...picked, reading: {} }
  // Numbers in another file may mean something else.
  choices.value = {}
  sorting.value = { by: [], filters: [], scores: [] }
}

watchEffect(() => {
  const filters = standing.value.filters.filter(({ values }) => values.length > 0)
  const isReady = read.value && !waiting.value
  emit(
    'change',
    isReady ? design.value && { ...design.value, ...standing.value, filters } : undefined,
  )
})
</script>

<template>
  <p class="prose muted">
    A table with a row for each response: the nonce word, and the answer that was chosen, written or
    rated.
  </p>
  <div class="row">
    <NButton @click="chooseFile('files')">Choose a file…</NButton>
    <NButton @click="chooseFile('clipboard')">Paste</NButton>
    <bdi v-if="file">{{ file.name }}</bdi>
  </div>
  <ReadingProblem v-if="problem" :problem @mend="file = withReading(file, $event)" />
  <details v-if="file" :open="problem !== undefined">
    <summary>How the file is read</summary>
    <ReadingForm
      class="panel"
      :model-value="file.reading"
      :found="read?.preview.reading"
      :problem
      :waiting
      @update:model-value="file = { ...file, reading: $event }"
    />
  </details>
  <template v-if="read && file">
    <DesignFields
      :key="JSON.stringify(read)"
      v-model="choices"
      v-bind="read"
      @change="design = $event"
    />
    <SortingFields
      v-model="standing"
      :file
      :columns="read.preview.columns"
      :figure="design?.figure?.column"
    />
  </template>
</template>
