<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import { onResume } from '../drafts/state'
import FoldModels from '../models/FoldModels.vue'
import ModelList from '../models/ModelList.vue'
import TrainingForm from '../models/TrainingForm.vue'
import WorkProgress from '../models/WorkProgress.vue'
import { useModels } from '../models/state'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useWorkbench } from '../workbench'
import WugForm from '../wug/WugForm.vue'
import WugView from '../wug/WugView.vue'
import ComparedModels from './ComparedModels.vue'
import ModelView from './ModelView.vue'

const workbench = useWorkbench()
const models = useModels()
onResume(
  ({ kind, id }) => (models.page = kind === 'training' || kind === 'wug' ? kind : (id ?? 'list')),
)

const wugTests = computed(() => workbench.project?.wugTests ?? [])
const wugTest = computed(() =>
  wugTests.value.find(({ id }) => typeof models.page === 'object' && id === models.page.wugId),
)
const studies = computed(() =>
  workbench.studies.filter(({ runs }) =>
    runs.some(({ finishedFolds }) => finishedFolds.length > 0),
  ),
)
/** A fold's model must be trained again, so it waits to be asked for once there are others to see. */
const wantsFolds = ref(false)
const showsFolds = computed(
  () => wantsFolds.value || (models.all.length === 0 && !workbench.modelProgress.training),
)
</script>

<template>
  <ModelView v-if="models.current" :key="models.current.id" :model="models.current" />
  <TrainingForm
    :key="`training ${workbench.dataset.id}`"
    v-else-if="models.page === 'training' && workbench.dataset"
    :dataset="workbench.dataset"
  />
  <WugForm
    v-else-if="models.page === 'wug' && workbench.dataset"
    :key="`wug ${workbench.dataset.id}`"
    :dataset="workbench.dataset"
  />
  <ComparedModels v-else-if="models.page === 'comparing' && models.comparable.length > 1" />
  <WugView v-else-if="wugTest" :key="`tested ${wugTest.id}`" :test="wugTest" />
  <div v-else class="screen">
    <ScreenHeader help="models" title="Models">
      A model is what a learner makes of a whole dataset. Read it, apply it to new words, or pass it
      on.
      <template #actions>
        <NButton @click="models.importFile()">Import a model…</NButton>
        <NButton v-if="models.comparable.length > 1" @click="models.page = 'comparing'"
          >Compare two models</NButton
        >
        <NButton v-if="workbench.dataset" @click="models.page = 'wug'">Wug test</NButton>
        <NButton v-if="workbench.dataset" type="primary" @click="models.page = 'training'"
          >Train a model</NButton
        >
        <NButton v-else type="primary" @click="workbench.startImport()">Import data…</NButton>
      </template>
    </ScreenHeader>
    <WorkProgress task="training" />
    <ModelList v-if="models.all.length > 0" />
    <p v-else-if="studies.length === 0" class="vacant">
      No models yet.
      {{ workbench.dataset ? 'Train one on your data' : 'Import data to train one on' }}, or import
      one from a file.
    </p>
    <section v-if="wugTests.length > 0" class="stack">
      <h2>Wug tests</h2>
      <ul>
        <li v-for="{ id, name } in wugTests" :key="id">
          <button class="link" @click="models.page = { wugId: id }">
            <bdi>{{ name }}</bdi>
          </button>
        </li>
      </ul>
    </section>
    <section v-if="studies.length > 0" class="stack">
      <h2>The models behind a study’s scores</h2>
      <FoldModels v-if="showsFolds" :studies />
      <button v-else class="link" @click="wantsFolds = true">View the model of a fold</button>
    </section>
  </div>
</template>
