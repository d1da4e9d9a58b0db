<script setup lang="ts">
import { computed, ref } from 'vue'
import { describeSplit } from '../../core/reports/study-words'
import EmptyState from '../shared/EmptyState.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import SelectField from '../shared/SelectField.vue'
import { useWorkbench } from '../workbench'
import ModelViews from './ModelViews.vue'

const workbench = useWorkbench()
const runId = ref<number>()
const chosenFold = ref(1)

const studies = computed(() =>
  workbench.studies.filter(({ runs }) =>
    runs.some(({ finishedFolds }) => finishedFolds.length > 0),
  ),
)
const study = computed(
  () => studies.value.find(({ id }) => id === workbench.study?.id) ?? studies.value.at(-1),
)
const runs = computed(
  () => study.value?.runs.filter(({ finishedFolds }) => finishedFolds.length > 0) ?? [],
)
const run = computed(() => runs.value.find(({ id }) => id === runId.value) ?? runs.value.at(-1))
const fold = computed(
  () =>
    run.value?.finishedFolds.find((one) => one === chosenFold.value) ?? run.value?.finishedFolds[0],
)
</script>

<template>
  <div v-if="study && run && fold" class="screen">
    <ScreenHeader
      title="Models"
      :others="{ label: 'Study', current: study.id, all: studies }"
      @choose="workbench.studyId = $event"
    >
      <bdi>{{ study.name }}</bdi> · <bdi>{{ study.datasetName }}</bdi> · {{ describeSplit(study) }}
    </ScreenHeader>
    <div class="row">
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
    </div>
    <ModelViews :key="`${run.id} ${fold}`" :run-id="run.id" :fold />
  </div>
  <EmptyState v-else title="No models yet" action="Set up a study" @act="workbench.show('Studies')">
    Once a study has run, you can see here what each of its learners has learned.
  </EmptyState>
</template>
