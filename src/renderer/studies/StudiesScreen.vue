<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, useTemplateRef, watch } from 'vue'
import { api } from '../api'
import { onResume } from '../drafts/state'
import { useCluster } from '../results/cluster'
import EmptyState from '../shared/EmptyState.vue'
import { useAction, useAnswer } from '../shared/requests'
import ScreenHeader from '../shared/ScreenHeader.vue'
import SetUpForm from '../shared/SetUpForm.vue'
import { useWorkbench } from '../workbench'
import { useDraft } from './draft'
import FurtherQuestions from './FurtherQuestions.vue'
import LearnerList from './LearnerList.vue'
import PlanPanel from './PlanPanel.vue'
import StudyList from './StudyList.vue'

const emit = defineEmits<{ started: [studyId: number] }>()
const workbench = useWorkbench()
const draft = useDraft()
const cluster = useCluster()
onResume(({ kind, id }) =>
  draft.extend(workbench.studies.find((study) => kind === 'addition' && study.id === id)),
)

/** As text, it changes only when its content does. A name has no part in a preview. */
const asked = computed(() => draft.request && JSON.stringify({ ...draft.request, name: 'Preview' }))
const { answer: preview, problem: refusal } = useAnswer(async () =>
  asked.value ? api.studies.preview(JSON.parse(asked.value)) : undefined,
)

const { perform, problem, waiting } = useAction(async (where: 'here' | 'cluster') => {
  const { request } = draft
  if (!request) throw new Error('Choose the column that gives the folds.')
  const finish = draft.submit()
  const studyId = 'studyId' in request ? request.studyId : await api.studies.create(request)
  if ('studyId' in request) await api.studies.addLearners(request)
  finish()
  if (where === 'here' && !('studyId' in request)) emit('started', studyId)
  if (where === 'here') await api.studies.run({ studyId })
  else cluster.studyId = studyId
  workbench.showStudy(studyId)
})
watch(asked, () => (problem.value = undefined))

const features = computed(
  () => preview.value?.splits.at(0)?.features ?? draft.features.map(({ name }) => name),
)

const screen = useTemplateRef('screen')
function showTop(): void {
  screen.value?.scrollIntoView()
}
</script>

<template>
  <div v-if="workbench.dataset" ref="screen" class="screen">
    <ScreenHeader
      help="studies"
      :title="draft.extended ? `Add learners to ${draft.extended.name}` : 'New study'"
      :others="{ label: 'Dataset', current: workbench.dataset.id, all: workbench.datasets }"
      @choose="workbench.datasetId = $event"
    >
      Which learner best predicts <bdi>“{{ workbench.dataset.predicts }}”</bdi> in
      <bdi>{{ workbench.dataset.name }}</bdi>? All are tested on the same rows.
      <template #actions>
        <NButton @click="api.studies.openFile()">Open a study file…</NButton>
      </template>
    </ScreenHeader>

    <SetUpForm v-slot="{ ifRight }">
      <div class="stack loose">
        <slot />
        <FurtherQuestions v-if="!draft.extended" :features />
        <LearnerList :key="workbench.dataset.id" :dataset="workbench.dataset" />
        <StudyList v-if="workbench.studies.length > 0" @drafted="showTop" />
      </div>
      <PlanPanel
        :dataset="workbench.dataset"
        :preview
        :problem="problem ?? refusal ?? preview?.problem"
        :is-starting="waiting"
        @start="(where) => ifRight(() => perform(where))"
      />
    </SetUpForm>
  </div>
  <EmptyState
    v-else
    help="studies"
    title="A study needs data"
    action="Import data…"
    @act="workbench.startImport()"
  >
    Import a table first. Then you can compare learners on it here.
  </EmptyState>
</template>
