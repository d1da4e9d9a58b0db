<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, shallowRef, watch } from 'vue'
import type { DatasetOverview, NamedFile } from '../../core/bridge'
import { FORMAT_IDS, FORMATS } from '../../core/formats/formats'
import { counted, listed } from '../../core/wording'
import { api } from '../api'
import ExportForm from '../data/ExportForm.vue'
import NoteList from '../data/NoteList.vue'
import RowsTable from '../data/RowsTable.vue'
import ReadingForm from '../import/ReadingForm.vue'
import FormField from '../shared/FormField.vue'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import { useAnswer } from '../shared/requests'
import ScreenHeader from '../shared/ScreenHeader.vue'

const PAGE = 15
/** The other formats need a class. */
const TABLE_FORMATS = FORMAT_IDS.filter((id) => FORMATS[id].holds === 'table')

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
defineEmits<{ close: [] }>()
const datasetId = dataset.id
const text = ref('')
const file = shallowRef<NamedFile>()
const given = computed(() => file.value ?? text.value.trim())
const start = ref(0)
watch(given, () => (start.value = 0), { flush: 'sync' })

const { answer: inputs } = useAnswer(() => api.recipes.inputs({ datasetId }))
const {
  answer: made,
  problem,
  waiting,
} = useAnswer(async () => {
  const request = { datasetId, given: given.value, start: start.value, count: PAGE }
  return request.given ? { ...(await api.recipes.apply(request)), start: request.start } : undefined
})

const help = computed(() => {
  if (!inputs.value) return undefined
  const { kind, columns } = inputs.value
  if (columns.length === 1) return kind === 'corpus' ? 'Running text.' : 'One on each line.'
  return kind === 'corpus'
    ? `Laid out like the corpus, with ${listed(columns)}.`
    : `On each line, with commas or tabs between them: ${listed(columns)}.`
})

async function chooseFile(): Promise<void> {
  const chosen = await api.data.choose({ from: 'files' })
  if (chosen) file.value = { ...chosen, reading: {} }
}
</script>

<template>
  <div class="screen">
    <ScreenHeader title="New words or text">
      The recipe of <bdi>“{{ dataset.name }}”</bdi> makes the instances that a learner would be
      given.
      <template #actions><NButton @click="$emit('close')">Back to the dataset</NButton></template>
    </ScreenHeader>
    <div class="with-aside">
      <div class="stack" :aria-busy="waiting">
        <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
        <template v-else-if="made">
          <h2>{{ counted(made.rows, 'instance') }}</h2>
          <NoteList :notes="made.warnings" />
          <RowsTable
            :columns="made.columns"
            :rows="made.page"
            :start="made.start"
            :roles="{ ignored: made.ignored }"
          />
          <PageTurner v-model="start" :total="made.rows" :size="PAGE" />
        </template>
        <p v-else class="muted">
          {{ given ? 'Working…' : 'The instances appear here as you type.' }}
        </p>
      </div>

      <div class="stack loose">
        <div class="panel stack">
          <template v-if="file">
            <h3>
              <bdi>{{ file.name }}</bdi>
            </h3>
            <ReadingForm
              :model-value="file.reading"
              :found="made?.reading"
              :waiting
              @update:model-value="file = { ...file, reading: $event }"
            />
            <button class="link" @click="file = undefined">Type instead</button>
          </template>
          <FormField v-else v-slot="field" label="Type or paste" :help>
            <textarea
              v-bind="field"
              v-model="text"
              class="form"
              rows="9"
              dir="auto"
              spellcheck="false"
            />
          </FormField>
          <button class="link" @click="chooseFile">Choose a file…</button>
        </div>
        <ExportForm
          v-if="made"
          :formats="TABLE_FORMATS"
          :save="(format) => api.recipes.exportInstances({ datasetId, given, format })"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
