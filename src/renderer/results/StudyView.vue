<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, shallowRef } from 'vue'
import { pluginsOf } from '../../core/plugin-versions'
import { reportOf } from '../../core/reports/dashboard/drawing'
import type { StudyOverview } from '../../core/studies/results'
import type { ItemFilter } from '../../core/tables/items'
import { EXPORTS, type Export } from '../../core/tables/study-csv'
import type { TimblTable } from '../../core/timbl/tables'
import { capitalised, listed } from '../../core/wording'
import { api } from '../api'
import ItemBrowser from '../items/ItemBrowser.vue'
import ItemsDrawer from '../items/ItemsDrawer.vue'
import TrainFromRuns from '../models/TrainFromRuns.vue'
import WorkProgress from '../models/WorkProgress.vue'
import { reportExports } from '../reports/exporting'
import { useLearners } from '../settings/learners'
import MenuButton, { type MenuItem } from '../shared/MenuButton.vue'
import NoteBox from '../shared/NoteBox.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useWorkbench } from '../workbench'
import PanelGrid from './PanelGrid.vue'
import QuestionsToTry from './QuestionsToTry.vue'
import StudyStatus from './StudyStatus.vue'
import TestChoice from './TestChoice.vue'
import { useDashboard } from './dashboard'

const NUMBERS: Readonly<Record<Export, string>> = {
  scores: 'Scores, as CSV…',
  comparisons: 'Comparisons, as CSV…',
  predictions: 'Predictions, as CSV…',
  'long table': 'Predictions, as a long table for R…',
}

const { study } = defineProps<{ study: StudyOverview }>()
const workbench = useWorkbench()
const learners = useLearners()
const filter = shallowRef<ItemFilter>()
const isBrowsing = ref(false)
const grid = ref<InstanceType<typeof PanelGrid>>()

const { dashboard, problem, waiting, spec, panels, change } = useDashboard(() => study)
const summary = computed(() => dashboard.value?.summary)
const hasResults = computed(() => study.runs.some(({ finishedFolds }) => finishedFolds.length > 0))
const ignored = computed(() => [...new Set(study.datasets.flatMap(({ roles }) => roles.ignored))])
const weights = computed(() => [
  ...new Set(study.datasets.flatMap(({ roles }) => roles.weight ?? [])),
])
const isOneDataset = computed(() => study.datasets.length === 1)
const labelled = computed(() => ({
  ...study,
  runs: study.runs.map((run) => ({ ...run, label: summary.value?.runLabels[run.id] ?? run.label })),
}))
const namedRuns = computed(() =>
  study.runs.map((run) =>
    isOneDataset.value
      ? run
      : { ...run, label: `${run.label} on ${study.datasets[run.dataset].name}` },
  ),
)
const plugins = computed(() => [
  ...new Set(study.runs.flatMap(pluginsOf).map(({ id, version }) => `${id} ${version}`)),
])

const additions = computed((): MenuItem[] => [
  ...(summary.value?.kinds ?? []).map(({ kind, title, help }) => ({
    label: title,
    help,
    choose: () => grid.value?.add(kind),
  })),
  {
    label: 'Go back to the usual panels',
    group: 'Start again',
    disabled: !spec.value.panels,
    choose: () => grid.value?.reset(),
  },
])

const timblTables = computed((): TimblTable[] => {
  if (!summary.value?.kinds.some(({ kind }) => kind === 'classes')) return []
  const hasNeighbours = study.runs.some(
    ({ learner }) => learners.find(learner)?.capabilities.neighbours,
  )
  return hasNeighbours ? ['scores by class', 'neighbours', 'distances'] : ['scores by class']
})

const exports = computed((): MenuItem[] => [
  ...reportExports(
    async () => reportOf(await api.results.dashboard({ studyId: study.id })),
    'This dashboard',
  ),
  ...EXPORTS.filter((what) => what !== 'predictions' || isOneDataset.value).map((what) => ({
    label: NUMBERS[what],
    group: 'All the numbers, unrounded',
    choose: () => api.results.export({ studyId: study.id, what }),
  })),
  ...timblTables.value.map((table) => ({
    label: `${capitalised(table)}, as CSV…`,
    group: 'All the numbers, unrounded',
    choose: () => api.results.exportTimblTable({ studyId: study.id, table }),
  })),
])
</script>

<template>
  <div class="screen" :aria-busy="waiting">
    <ScreenHeader
      help="results"
      :title="study.name"
      :others="{ label: 'Study', current: study.id, all: workbench.studies }"
      @choose="workbench.studyId = $event"
    >
      {{ summary?.subtitle ?? 'Working out the results…' }}
      <template #actions>
        <NButton :disabled="!hasResults" @click="isBrowsing = true">Browse the items</NButton>
        <MenuButton label="Add a panel" :items="additions" :disabled="!summary || !hasResults" />
        <MenuButton label="Export" :items="exports" :disabled="!summary || !hasResults" />
      </template>
    </ScreenHeader>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>

    <div v-if="study.question || summary?.finding || summary?.tests.length" class="opening">
      <p v-if="study.question" class="finding muted">{{ study.question }}</p>
      <p v-if="summary?.finding" class="finding" role="status">{{ summary.finding }}</p>
      <TestChoice
        v-if="summary?.tests.length"
        :summary
        :is-one-dataset
        :testing="spec.testing"
        @change="change({ testing: $event })"
      />
    </div>
    <slot name="state" />
    <StudyStatus :study />
    <WorkProgress task="applying" />
    <QuestionsToTry v-if="hasResults" :dataset-id="study.datasets[0].datasetId" />

    <template v-if="summary">
      <NoteBox v-if="summary.failures.length > 0" problem>
        <p v-for="failure in summary.failures" :key="failure">{{ failure }}</p>
      </NoteBox>
      <NoteBox v-if="summary.notes.length > 0">
        <p v-for="note in summary.notes" :key="note">{{ note }}</p>
      </NoteBox>
      <slot />
      <PanelGrid
        ref="grid"
        :panels
        :hides-empty="!spec.panels"
        @open="filter = $event"
        @change="change({ panels: $event })"
      />
      <TrainFromRuns :study :runs="namedRuns" />
      <p class="help">
        Click a score to see its items. In a table, the arrow keys go from score to score.
        <template v-if="ignored.length > 0">Ignored columns: {{ listed(ignored) }}.</template>
        <template v-if="weights.length > 0"> Exemplar weights: {{ listed(weights) }}.</template>
        Seed: {{ study.split.seed }}. Plugins: {{ listed(plugins) }}.
      </p>
    </template>
    <ItemBrowser v-if="isBrowsing" :study="labelled" @close="isBrowsing = false" />
    <ItemsDrawer v-if="filter" :study="labelled" :filter @close="filter = undefined" />
  </div>
</template>

<style scoped>
.opening {
  display: grid;
  gap: 6px;
}
.finding {
  max-width: 860px;
  font: 17px/1.45 var(--form-font);
}
</style>
