<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { counted } from '../../core/wording'
import { api } from '../api'
import TaggingForm from '../settings/TaggingForm.vue'
import EmptyState from '../shared/EmptyState.vue'
import FormField from '../shared/FormField.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useWorkbench } from '../workbench'
import { useDraft } from './draft'
import LearnerList from './LearnerList.vue'
import StudyList from './StudyList.vue'
import TestingForm from './TestingForm.vue'

const workbench = useWorkbench()
const draft = useDraft()

const jobsEach = computed(() => {
  const { kind, folds, groupBy } = draft.testing
  if (kind === 'folds') return Number(folds)
  if (kind === 'test-file' || groupBy === undefined) return 1
  const { columns = [], documents = 1 } = workbench.dataset ?? {}
  return columns.find(({ name }) => name === groupBy)?.values ?? documents
})

const { perform, problem, waiting } = useAction(async () => {
  if (!workbench.dataset) return
  const studyId = await api.studies.create(draft.request(workbench.dataset.id))
  await api.studies.run({ studyId })
  draft.name = ''
  workbench.showStudy(studyId)
})
</script>

<template>
  <div v-if="workbench.dataset" class="screen">
    <ScreenHeader
      title="New study"
      :others="{ label: 'Dataset', current: workbench.dataset.id, all: workbench.datasets }"
      @choose="workbench.datasetId = $event"
    >
      Which learner best predicts <bdi>“{{ workbench.dataset.roles.class }}”</bdi> in
      <bdi>{{ workbench.dataset.name }}</bdi>? All are tested on the same rows.
    </ScreenHeader>

    <form class="with-aside" @submit.prevent="perform">
      <div class="stack loose">
        <LearnerList :key="workbench.dataset.id" :dataset="workbench.dataset" />
        <StudyList v-if="workbench.studies.length > 0" />
      </div>
      <div class="panel stack plan">
        <TestingForm :dataset="workbench.dataset" />
        <TaggingForm
          v-if="draft.hasTaggers"
          v-model="draft.tagging"
          :dataset-id="workbench.dataset.id"
        />
        <FormField v-slot="field" label="Name of the study">
          <input v-bind="field" v-model="draft.name" dir="auto" :placeholder="draft.usualName" />
        </FormField>
        <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
        <NButton
          type="primary"
          attr-type="submit"
          :disabled="draft.suited.length === 0"
          :loading="waiting"
          >Run study</NButton
        >
        <p class="help jobs" aria-live="polite">
          <template v-if="draft.suited.length === 0">Tick at least one learner.</template>
          <template v-else>
            {{ counted(draft.suited.length, 'run') }} × {{ counted(jobsEach, 'fold') }} =
            {{ counted(draft.suited.length * jobsEach, 'job') }}
          </template>
        </p>
      </div>
    </form>
  </div>
  <EmptyState
    v-else
    title="A study needs data"
    action="Import data…"
    @act="workbench.startImport()"
  >
    Import a table first. Then you can compare learners on it here.
  </EmptyState>
</template>

<style scoped>
.plan {
  position: sticky;
  top: 16px;
}
.jobs {
  text-align: center;
}
</style>
