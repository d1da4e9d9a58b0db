<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref, shallowRef, watch } from 'vue'
import type { DatasetOverview, NamedFile } from '../../core/api'
import { FORMAT_IDS, FORMATS } from '../../core/formats/formats'
import { counted } from '../../core/wording'
import { api } from '../api'
import PageTurner from '../shared/PageTurner.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useAnswer } from '../shared/requests'
import ExportForm from '../sheets/ExportForm.vue'
import NewDataInput from '../sheets/NewDataInput.vue'
import NoteList from '../sheets/NoteList.vue'
import ReadingProblem from '../sheets/ReadingProblem.vue'
import RowsTable from '../sheets/RowsTable.vue'
import { withReading } from '../sheets/reading'
import NotationKey from './NotationKey.vue'

const PAGE = 15
/** The other formats need a class. */
const TABLE_FORMATS = FORMAT_IDS.filter((id) => FORMATS[id].holds === 'table')

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
defineEmits<{ close: [] }>()
const datasetId = dataset.id
const given = shallowRef<string | NamedFile>('')
const start = ref(0)
watch(given, () => (start.value = 0), { flush: 'sync' })

const { answer: inputs } = useAnswer(() => api.recipes.inputs({ datasetId }))
const {
  answer: instances,
  problem,
  waiting,
} = useAnswer(async () => {
  const request = { datasetId, given: given.value, start: start.value, count: PAGE }
  return request.given ? { ...(await api.recipes.apply(request)), start: request.start } : undefined
})
</script>

<template>
  <div class="screen">
    <ScreenHeader help="app#recipes" title="New words or text">
      The recipe of <bdi>“{{ dataset.name }}”</bdi> makes the instances that a learner would be
      given. For predictions, train a model and apply that.
      <template #actions><NButton @click="$emit('close')">Back to the dataset</NButton></template>
    </ScreenHeader>
    <div class="with-aside">
      <div class="stack" :aria-busy="waiting">
        <ReadingProblem v-if="problem" :problem @mend="given = withReading(given, $event)" />
        <template v-else-if="instances">
          <h2>{{ counted(instances.rows, 'instance') }}</h2>
          <NoteList :notes="instances.warnings" />
          <RowsTable
            :columns="instances.columns"
            :rows="instances.page"
            :start="instances.start"
            :roles="{ ignored: instances.ignored }"
          />
          <PageTurner v-model="start" :total="instances.rows" :size="PAGE" />
          <NotationKey :recipe="dataset.recipe" />
        </template>
        <p v-else class="muted">
          {{ given ? 'Working…' : 'The instances appear here as you type.' }}
        </p>
      </div>

      <div class="stack loose">
        <NewDataInput v-model="given" :inputs :found="instances?.reading" :waiting />
        <ExportForm
          v-if="instances"
          :formats="TABLE_FORMATS"
          :save="(choice) => api.recipes.exportInstances({ datasetId, given, ...choice })"
        />
      </div>
    </div>
  </div>
</template>
