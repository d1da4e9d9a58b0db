<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref } from 'vue'
import type { StudyOverview } from '../../core/studies/results'
import { describeSplit, STATE_LABELS } from '../../core/studies/study-words'
import { api } from '../api'
import { stateOf } from '../results/states'
import NoteBox from '../shared/NoteBox.vue'
import RenameForm from '../shared/RenameForm.vue'
import { useAction } from '../shared/requests'
import { useWorkbench } from '../workbench'
import { useDraft } from './draft'

const workbench = useWorkbench()
const draft = useDraft()
const emit = defineEmits<{ drafted: [] }>()
const exportedId = ref<number>()
const renamedId = ref<number>()
const withData = ref(true)

const { perform, problem, waiting } = useAction(async () => {
  if (exportedId.value === undefined) return
  await api.studies.exportFolder({ studyId: exportedId.value, withData: withData.value })
  exportedId.value = undefined
})

function startFrom(start: (study: StudyOverview) => void, study: StudyOverview): void {
  start(study)
  emit('drafted')
}
</script>

<template>
  <section class="stack">
    <h2>Studies in this project</h2>
    <ul class="stack">
      <li v-for="study in workbench.studies.toReversed()" :key="study.id" :aria-label="study.name">
        <div class="row spread">
          <button type="button" class="link name" @click="workbench.showStudy(study.id)">
            <bdi>{{ study.name }}</bdi>
          </button>
          <div class="row">
            <button
              type="button"
              class="link"
              :disabled="stateOf(study) === 'running'"
              @click="startFrom(draft.extend, study)"
            >
              Add learners
            </button>
            <button type="button" class="link" @click="startFrom(draft.copyFrom, study)">
              Use its settings
            </button>
            <button
              type="button"
              class="link"
              :aria-expanded="exportedId === study.id"
              @click="exportedId = exportedId === study.id ? undefined : study.id"
            >
              Export
            </button>
            <button type="button" class="link" @click="renamedId = study.id">Rename</button>
            <button type="button" class="link" @click="api.studies.delete({ studyId: study.id })">
              Delete
            </button>
          </div>
        </div>
        <p class="help">
          {{ STATE_LABELS[stateOf(study)] }} · <bdi>{{ study.datasetName }}</bdi> ·
          {{ describeSplit(study) }}
          <template v-if="study.datasets.some(({ isRevised }) => isRevised)">
            · Its data has been changed since
          </template>
        </p>
        <RenameForm
          v-if="renamedId === study.id"
          label="New name of the study"
          :current="study.name"
          :save="(name) => api.studies.rename({ studyId: study.id, name })"
          @close="renamedId = undefined"
        />
        <div v-if="exportedId === study.id" class="panel stack export">
          <p>
            A study folder has the readings, recipe, folds, seed, settings, comparisons and
            versions. Anyone can open it here, or give it to <code>kindred run</code>, and get the
            same numbers.
          </p>
          <label class="choice">
            <input v-model="withData" type="checkbox" />
            Include the data files
            <span class="help">Without them it has their hashes, to check a copy by.</span>
          </label>
          <NButton :loading="waiting" @click="perform">Export the study folder…</NButton>
          <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.name {
  font-weight: 600;
}
.export {
  align-items: start;
  margin-top: 8px;
}
</style>
