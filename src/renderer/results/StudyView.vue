<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import type { ItemFilter, StudyOverview } from '../../core/bridge'
import { EXPORTS } from '../../core/bridge/results'
import { describeOutcome, describeSplit } from '../../core/reports/study-words'
import { listed } from '../../core/wording'
import { api } from '../api'
import ItemsDrawer from '../items/ItemsDrawer.vue'
import TrainFromRuns from '../models/TrainFromRuns.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useWorkbench } from '../workbench'
import AccuracyChart from './AccuracyChart.vue'
import ConfusionSection from './ConfusionSection.vue'
import CorpusScores from './CorpusScores.vue'
import FoldTable from './FoldTable.vue'
import RunNotes from './RunNotes.vue'
import ScoreTable from './ScoreTable.vue'
import StudyStatus from './StudyStatus.vue'

const { study } = defineProps<{ study: StudyOverview }>()
const workbench = useWorkbench()
const filter = shallowRef<ItemFilter>()

// Main describes the study anew as its jobs finish, and each time the scores are asked for again.
const { answer: results, problem } = useAnswer(() => api.results.scores({ studyId: study.id }))
const runs = computed(() => results.value?.runs ?? [])
const scored = computed(() => runs.value.filter(({ score }) => score))
/** A large matrix is slow to draw, so it waits until its run has stopped. */
const settled = computed(() => scored.value.filter(({ state }) => state !== 'running'))
const roles = computed(() => study.datasets[0].roles)
const folds = computed(() => Math.max(...study.datasets.map((dataset) => dataset.folds)))
const outcome = computed(() =>
  study.datasets.length > 1
    ? undefined
    : describeOutcome(runs.value.filter(({ variation }) => !variation)),
)
const plugins = computed(() => [
  ...new Set(study.runs.map(({ plugin }) => `${plugin.id} ${plugin.version}`)),
])
</script>

<template>
  <div class="screen">
    <ScreenHeader
      :title="study.name"
      :others="{ label: 'Study', current: study.id, all: workbench.studies }"
      @choose="workbench.studyId = $event"
    >
      <bdi>{{ study.datasetName }}</bdi> · predicting <bdi>“{{ roles.class }}”</bdi> ·
      {{ describeSplit(study) }}
      <template #actions>
        <NButton
          v-for="what in EXPORTS"
          :key="what"
          :disabled="scored.length === 0"
          @click="api.results.export({ studyId: study.id, what })"
        >
          Export {{ what }}…
        </NButton>
      </template>
    </ScreenHeader>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>

    <div v-if="study.question || outcome" class="finding prose">
      <p v-if="study.question" class="muted">{{ study.question }}</p>
      <p v-if="outcome" role="status">{{ outcome }}</p>
    </div>
    <StudyStatus :study />

    <template v-if="results">
      <RunNotes :results />
      <div class="scores">
        <ScoreTable :runs :folds="folds" :held-out="results.heldOut" @open="filter = $event" />
        <AccuracyChart v-if="scored.length > 0" :runs :folds="folds" />
      </div>
      <TrainFromRuns :study :runs />
      <CorpusScores :runs @open="filter = $event" />
      <ConfusionSection
        v-if="settled.length > 0"
        :runs="settled"
        :folds="folds"
        @open="filter = $event"
      />
      <FoldTable
        v-if="scored.length > 0 && folds > 1"
        :runs
        :folds="folds"
        @open="filter = $event"
      />
      <p class="help">
        <template v-if="roles.ignored.length > 0"
          >Ignored columns: {{ listed(roles.ignored) }}.</template
        >
        <template v-if="roles.weight"> Exemplar weights: {{ roles.weight }}.</template>
        Seed: {{ study.split.seed }}. Plugins: {{ listed(plugins) }}.
      </p>
    </template>
    <ItemsDrawer v-if="filter" :study :filter @close="filter = undefined" />
  </div>
</template>

<style scoped>
.finding {
  display: grid;
  gap: 4px;
  font: 17px/1.45 var(--form-font);
}
.scores {
  display: grid;
  grid-template-columns: minmax(0, 7fr) minmax(0, 5fr);
  align-items: start;
  gap: 16px 32px;
}
@media (width < 1180px) {
  .scores {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
