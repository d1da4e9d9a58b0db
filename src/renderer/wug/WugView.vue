<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import type { WugOverview } from '../../core/api'
import { isSame } from '../../core/learners/settings'
import { withTool } from '../../core/recipes/offers'
import type { Block, Why } from '../../core/reports/blocks/report'
import type { Mend } from '../../core/wug/notation'
import { api } from '../api'
import WorkProgress from '../models/WorkProgress.vue'
import { useModels } from '../models/state'
import { reviseSteps } from '../recipes/revising'
import ReportBlock from '../reports/ReportBlock.vue'
import { reportExports } from '../reports/exporting'
import MenuButton from '../shared/MenuButton.vue'
import NoteBox from '../shared/NoteBox.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import { useAction, useAnswer } from '../shared/requests'
import { useWorkbench } from '../workbench'
import WhyDrawer from './WhyDrawer.vue'

const { test } = defineProps<{ test: WugOverview }>()
const [workbench, models] = [useWorkbench(), useModels()]
const wugId = test.id
const { answer: report, problem } = useAnswer(() => api.wug.report({ wugId }))
const exports = reportExports(() => api.wug.report({ wugId }), 'This wug test')
/** The warning that has a mend is shown with its button. */
const blocks = computed(() => report.value?.blocks.slice(report.value.mend ? 1 : 0) ?? [])
const firstPlot = computed(() => blocks.value.find(({ kind }) => kind === 'scatter'))
/** A narrow opening table has the notes beside it. */
const halves = computed((): readonly Block[] => {
  const [, table, notes] = blocks.value
  const isNarrow = table?.kind === 'table' && table.columns.length <= 3
  return isNarrow && notes?.kind === 'text' ? [table, notes] : []
})
const why = shallowRef<Why>()

const editing = useAction(async () => {
  const earlier = await api.wug.request({ wugId })
  models.edited = { ...earlier, wugId }
  workbench.datasetId = earlier.datasetId
  models.page = 'wug'
})

const mending = useAction(async ({ step }: Mend) => {
  const { datasetId, learners, seed, design, file } = await api.wug.request({ wugId })
  if (!design) return
  await reviseSteps(datasetId, (steps) =>
    steps.some(({ options }) => isSame(options.pairs, step.options.pairs))
      ? [...steps]
      : withTool(steps, step),
  )
  const from = models.page
  const id = await api.wug.run({ datasetId, learners, seed, design, file, replaces: wugId })
  if (id !== undefined && models.page === from) models.page = { wugId: id }
})
const trouble = computed(() => problem.value ?? editing.problem.value ?? mending.problem.value)
</script>

<template>
  <div class="screen">
    <ScreenHeader help="wug-test#the-results" :title="test.name">
      {{ report?.subtitle }}
      <template #actions>
        <NButton @click="models.page = 'list'">All models</NButton>
        <NButton @click="editing.perform()">Edit</NButton>
        <MenuButton label="Export" :items="exports" />
        <NButton @click="api.wug.delete({ wugId })">Delete</NButton>
      </template>
    </ScreenHeader>
    <WorkProgress task="training" />
    <NoteBox v-if="trouble" problem>{{ trouble }}</NoteBox>
    <NoteBox v-if="report?.mend" problem>
      {{ report.mend.message }}
      <template #actions>
        <NButton
          size="small"
          :loading="mending.waiting.value"
          @click="mending.perform(report.mend)"
          >{{ report.mend.label }}</NButton
        >
      </template>
    </NoteBox>
    <div class="blocks">
      <template v-for="(block, at) in blocks" :key="at">
        <p v-if="block === firstPlot && report?.items" class="muted whole hint">
          Click a point, or a model’s figure in the last table, to ask <strong>Why?</strong>
        </p>
        <ReportBlock
          :class="{
            whole: block.kind !== 'scatter' && !halves.includes(block),
            remarks: block.title === 'Notes',
          }"
          :block
          @why="why = $event"
        />
      </template>
    </div>
    <WhyDrawer v-if="why" :wug-id :why @close="why = undefined" />
  </div>
</template>

<style scoped>
.blocks {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(420px, 40%), 1fr));
  gap: 28px 40px;
}
.whole {
  grid-column: 1 / -1;
}
.remarks :deep(.words) {
  font: 13px/1.4 var(--interface-font);
}
.hint {
  margin-bottom: -16px;
}
</style>
