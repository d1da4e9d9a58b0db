<script setup lang="ts">
import { computed } from 'vue'
import type { RunOverview, StudyOverview } from '../../core/studies/results'
import { useLearners } from '../settings/learners'
import DurationNotes from '../shared/DurationNotes.vue'
import { useWorkbench } from '../workbench'
import { durationWarnings } from './durations'
import { isTrainable, useModels } from './state'

const { study, runs } = defineProps<{ study: StudyOverview; runs: readonly RunOverview[] }>()
const workbench = useWorkbench()
const learners = useLearners()
const models = useModels()

const trainable = computed(() =>
  runs.filter((run) => isTrainable(run) && learners.find(run.learner)),
)
const missing = computed(() => [
  ...new Set(runs.filter(({ learner }) => !learners.find(learner)).map(({ plugin }) => plugin.id)),
])
const warnings = computed(() =>
  trainable.value.flatMap((run) => {
    const learner = learners.find(run.learner)
    const dataset = workbench.datasets.find(
      ({ id }) => id === study.datasets[run.dataset].datasetId,
    )
    if (!learner || !dataset) return []
    return durationWarnings({ ...learner, name: run.label }, run.settings, dataset)
  }),
)
</script>

<template>
  <p v-if="trainable.length > 0" class="row offers">
    <span class="muted">Train a model on all rows, to read and apply:</span>
    <button
      v-for="run in trainable"
      :key="run.id"
      class="link"
      :aria-label="`Train ${run.label}`"
      @click="models.trainRun(study, run)"
    >
      {{ run.label }}
    </button>
  </p>
  <p v-for="plugin in missing" :key="plugin" class="muted">
    The plugin “{{ plugin }}” is removed or disabled, so its learners cannot be trained.
    <button class="link" @click="workbench.show('Plugins')">Go to Plugins</button>
  </p>
  <DurationNotes :warnings />
</template>

<style scoped>
.offers {
  column-gap: 20px;
}
</style>
