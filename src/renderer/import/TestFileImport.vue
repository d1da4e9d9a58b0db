<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import type { ChosenFile } from '../../core/api'
import type { Reading } from '../../core/formats/reading'
import { api } from '../api'
import { keepDraft } from '../drafts/keeping'
import NoteBox from '../shared/NoteBox.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useAction } from '../shared/requests'
import { useReadFile } from '../sheets/reading'
import { useWorkbench } from '../workbench'
import SourcePane from './SourcePane.vue'

const { file, datasetId } = defineProps<{ file: ChosenFile; datasetId: number }>()
const workbench = useWorkbench()
const training = workbench.datasets.find(({ id }) => id === datasetId)
const reading = ref<Partial<Reading>>({})
const draft = keepDraft(() => ({ kind: 'test-file', id: datasetId, file }), { reading })
const request = computed(() => ({ ticket: file.ticket, reading: reading.value, datasetId }))
const read = useReadFile(() => request.value)

const { perform, problem, waiting } = useAction(async () => {
  const finish = draft.submit()
  await api.data.importTestFile(request.value)
  finish()
  if (workbench.importing?.file.ticket === file.ticket) workbench.importing = undefined
})
</script>

<template>
  <div class="screen">
    <ScreenHeader help="app#test-files" :title="`Import ${file.name}`">
      {{ read.size }}
      <template #actions>
        <NButton @click="draft.discard">Cancel</NButton>
        <NButton
          type="primary"
          :disabled="!read.preview || read.waiting"
          :loading="waiting"
          @click="perform"
          >Import</NButton
        >
      </template>
    </ScreenHeader>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <div class="with-aside">
      <SourcePane v-model="reading" :read :roles="training?.recipe ? undefined : training?.roles" />
      <div class="panel stack">
        <p>
          This is a test file for <bdi>“{{ training?.name }}”</bdi>. Their columns are matched by
          name, or by position if either has no header.
        </p>
        <p v-if="training?.recipe">The dataset's recipe is applied to it.</p>
      </div>
    </div>
  </div>
</template>
