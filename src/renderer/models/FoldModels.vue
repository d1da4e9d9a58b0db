<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import type { StudyOverview } from '../../core/studies/results'
import { describeSplit } from '../../core/studies/study-words'
import SelectField from '../shared/SelectField.vue'
import { useWorkbench } from '../workbench'
import FoldViews from './FoldViews.vue'
import { isTrainable, useModels } from './state'

/** Each has a finished fold. */
const { studies } = defineProps<{ studies: readonly StudyOverview[] }>()
const workbench = useWorkbench()
const models = useModels()
const runId = ref<number>()
const chosenFold = ref(1)

const study = computed(
  () => studies.find(({ id }) => id === workbench.study?.id) ?? studies[studies.length - 1],
)
const runs = computed(() =>
  study.value.runs.filter(({ finishedFolds }) => finishedFolds.length > 0),
)
const run = computed(
  () => runs.value.find(({ id }) => id === runId.value) ?? runs.value[runs.value.length - 1],
)
const datasetId = computed(
  () =>
    workbench.datasets.find(({ id }) => id === study.value.datasets[run.value.dataset].datasetId)
      ?.id,
)
const fold = computed(
  () =>
    run.value.finishedFolds.find((one) => one === chosenFold.value) ?? run.value.finishedFolds[0],
)
</script>

<template>
  <div class="stack loose">
    <div class="panel stack">
      <div class="row choices">
        <SelectField
          label="Study"
          :options="studies.map(({ id, name }) => ({ value: id, label: name }))"
          :model-value="study.id"
          @update:model-value="workbench.studyId = $event"
        />
        <SelectField
          label="Learner"
          :options="runs.map(({ id, label }) => ({ value: id, label }))"
          :model-value="run.id"
          @update:model-value="runId = $event"
        />
        <SelectField
          v-if="study.datasets[run.dataset].folds > 1"
          label="Trained without"
          :options="run.finishedFolds.map((value) => ({ value, label: `Fold ${value}` }))"
          :model-value="fold"
          @update:model-value="chosenFold = $event ?? 1"
        />
        <NButton v-if="isTrainable(run)" @click="models.trainRun(study, run)"
          >Train it on all rows</NButton
        >
      </div>
      <p class="help">
        <bdi>{{ study.datasetName }}</bdi> · {{ describeSplit(study) }}
      </p>
    </div>
    <FoldViews :key="`${run.id} ${fold}`" :run-id="run.id" :fold :dataset-id />
  </div>
</template>

<style scoped>
.choices {
  align-items: end;
}
</style>
