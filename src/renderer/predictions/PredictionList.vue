<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Applying } from '../../core/api'
import {
  PREDICTION_FORMATS,
  type PredictionEntry,
  type PredictionPage,
} from '../../core/models/pages'
import type { UnseenValue } from '../../core/models/unseen'
import { counted } from '../../core/wording'
import { api } from '../api'
import PageTurner from '../shared/PageTurner.vue'
import { useAnswer } from '../shared/requests'
import NoteList from '../sheets/NoteList.vue'
import ReadingProblem from '../sheets/ReadingProblem.vue'
import PredictionDetail from './PredictionDetail.vue'
import PredictionTable from './PredictionTable.vue'

const PAGE = 15

const { modelId, given, onlyWrong } = defineProps<{
  modelId: number
  given: Applying['given']
  onlyWrong?: boolean
  typedColumns?: readonly string[]
}>()
defineEmits<{
  correct: [line: number, unseen: UnseenValue]
  mend: [choice: { encoding: string }]
}>()
const start = ref(0)
const chosen = shallowRef<PredictionEntry>()
watch(
  () => given,
  () => (start.value = 0),
  { flush: 'sync' },
)

// The request is kept with its page, so that no item is explained by a later text.
const {
  answer: page,
  problem,
  waiting,
} = useAnswer(async () => {
  const [request, paging] = [
    { modelId, given },
    { start: start.value, count: PAGE },
  ]
  return { request, ...(await api.models.apply({ ...request, ...paging, onlyWrong })) }
})

function headingOf({ total, outcome }: PredictionPage): string {
  if (!onlyWrong) return counted(total, 'prediction')
  return outcome === 'number'
    ? `${counted(total, 'error')}, the largest first`
    : counted(total, 'wrong prediction')
}

defineExpose({ waiting, reading: computed(() => page.value?.reading) })
</script>

<template>
  <div class="stack" :aria-busy="waiting">
    <ReadingProblem v-if="problem" :problem @mend="$emit('mend', $event)" />
    <template v-else-if="page">
      <div class="row spread">
        <h3>{{ headingOf(page) }}</h3>
        <div v-if="!onlyWrong" class="row">
          <NButton
            v-for="format in PREDICTION_FORMATS"
            :key="format"
            size="small"
            @click="api.models.exportPredictions({ modelId, given, format })"
          >
            Export as {{ format.toUpperCase() }}…
          </NButton>
        </div>
      </div>
      <NoteList :notes="page.warnings" />
      <PredictionTable
        :page
        :typed-columns
        @choose="chosen = $event"
        @correct="(line, unseen) => $emit('correct', line, unseen)"
      />
      <PageTurner v-model="start" :total="page.total" :size="PAGE" />
      <PredictionDetail
        v-if="chosen"
        :request="page.request"
        :entry="chosen"
        :columns="page.columns"
        @close="chosen = undefined"
      />
    </template>
    <p v-else class="muted">Working…</p>
  </div>
</template>
