<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, watch } from 'vue'
import type { ChosenFile } from '../../core/bridge'
import type { Roles } from '../../core/data/dataset'
import type { Reading } from '../../core/formats/reading'
import { counted } from '../../core/wording'
import { api } from '../api'
import RolesForm from '../data/RolesForm.vue'
import RowsTable from '../data/RowsTable.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAction, useAnswer } from '../shared/requests'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useWorkbench } from '../workbench'
import ReadingForm from './ReadingForm.vue'

const { file, datasetId } = defineProps<{ file: ChosenFile; datasetId?: number }>()
const workbench = useWorkbench()
const training = workbench.datasets.find(({ id }) => id === datasetId)
const reading = ref<Partial<Reading>>({})
const roles = ref<Partial<Roles>>(training?.roles ?? {})
const request = computed(() => ({ ticket: file.ticket, reading: reading.value }))

const {
  answer: preview,
  problem: unreadable,
  waiting: isReading,
} = useAnswer(() => api.data.preview({ ...request.value, datasetId }))
const isReady = computed(() => preview.value && !isReading.value && roles.value.class !== undefined)

// A workbook's other sheets stay on offer when one of them cannot be read.
const sheets = computed<readonly string[] | undefined>(
  (earlier) => preview.value?.sheets ?? earlier,
)

// Another reading may give other columns, and then the roles are to be chosen afresh.
watch(
  () => JSON.stringify([preview.value?.columns.map(({ name }) => name), preview.value?.withheld]),
  () =>
    (roles.value = training?.roles ?? {
      ignored: preview.value?.withheld,
      weight: preview.value?.weight,
    }),
)

const { perform, problem, waiting } = useAction(async () => {
  if (training) {
    await api.data.importTestFile({ ...request.value, datasetId: training.id })
    workbench.importing = undefined
  } else if (roles.value.class !== undefined) {
    const chosen = { ignored: [], ...roles.value, class: roles.value.class }
    workbench.datasetId = await api.data.importDataset({ ...request.value, roles: chosen })
    workbench.show('Data')
  }
})
</script>

<template>
  <form class="screen import" @submit.prevent="perform">
    <ScreenHeader :title="`Import ${file.name}`">
      <template v-if="isReading">Reading…</template>
      <template v-else-if="preview">
        {{ counted(preview.rows, 'row') }} · {{ counted(preview.columns.length, 'column') }}
      </template>
    </ScreenHeader>

    <div class="with-aside">
      <div class="stack">
        <ReadingForm
          v-model="reading"
          :found="isReading ? undefined : preview?.reading"
          :sheets="sheets"
        />
        <NoteBox v-if="unreadable" problem>{{ unreadable }}</NoteBox>
        <template v-if="preview">
          <NoteBox v-for="warning in preview.warnings" :key="warning">{{ warning }}</NoteBox>
          <RowsTable :columns="preview.columns" :rows="preview.firstRows" :roles />
        </template>
      </div>

      <div class="panel stack">
        <p v-if="training">
          This is a test file for <bdi>“{{ training.name }}”</bdi>. Their columns are matched by
          name, or by position if either has no header.
        </p>
        <RolesForm v-else-if="preview" v-model="roles" :sheet="preview" />
        <p v-else class="muted">Once the file can be read, you choose what to predict here.</p>
        <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
        <div class="row">
          <NButton type="primary" attr-type="submit" :disabled="!isReady" :loading="waiting"
            >Import</NButton
          >
          <NButton @click="workbench.importing = undefined">Cancel</NButton>
        </div>
      </div>
    </div>
  </form>
</template>

<style scoped>
.import {
  margin: 0 auto;
}
</style>
