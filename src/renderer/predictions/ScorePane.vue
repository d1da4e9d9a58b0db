<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { ModelOverview } from '../../core/api'
import { glossTable } from '../../core/reports/panels/glosses'
import { api } from '../api'
import WorkProgress from '../models/WorkProgress.vue'
import { useDataChoice, useModels } from '../models/state'
import ReportBlock from '../reports/ReportBlock.vue'
import NoteBox from '../shared/NoteBox.vue'
import SelectField from '../shared/SelectField.vue'
import { useAnswer } from '../shared/requests'
import NoteList from '../sheets/NoteList.vue'
import PredictionList from './PredictionList.vue'
import { figuresOf } from './figures'

const { model } = defineProps<{ model: ModelOverview }>()
const models = useModels()
const { options, chosen, data } = useDataChoice(model)
chosen.value = Math.max(0, models.dataFor(model).findIndex(isOwnTestFile))
const compared = [model.originalId, model.id].flatMap(
  (id) => models.all.find((one) => one.id === id) ?? [],
)
const listing = shallowRef<{ modelId: number; onlyWrong: boolean }>()
watch(data, () => (listing.value = undefined), { flush: 'sync' })

const {
  answer: scored,
  problem,
  waiting,
} = useAnswer(async () => {
  const rows = data.value
  if (!rows) return undefined
  const all = []
  for (const { id: modelId, name } of compared)
    all.push({ modelId, name, ...(await api.models.score({ modelId, data: rows })) })
  return all
})
const isTraining = computed(() => data.value?.kind === 'training')
const figures = computed(() =>
  figuresOf(scored.value?.map(({ score }) => score) ?? [], isTraining.value),
)
const glosses = computed(() =>
  glossTable(scored.value?.map(({ name, score }) => ({ label: name, score })) ?? [], 'Model'),
)

function isOwnTestFile(option: ReturnType<typeof models.dataFor>[number]): boolean {
  return option.data.kind === 'dataset' && option.data.datasetId === model.datasetId
}
</script>

<template>
  <p v-if="!data" class="muted">This project has no data. Import some to score the model on.</p>
  <div v-else class="stack">
    <div class="row"><SelectField v-model="chosen" label="Score on" :options /></div>
    <NoteBox v-if="isTraining">
      These are the rows that the model learned from, so this score says little of new ones. For
      that, import a test file or run a study.
    </NoteBox>
    <p v-else class="help">
      This score flatters the model if it was trained or edited on any of these rows.
    </p>
    <WorkProgress task="applying" />
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <template v-else-if="scored && !waiting">
      <NoteList :notes="scored[0].warnings" />
      <table class="ruled" aria-label="Scores">
        <thead>
          <tr>
            <th>Model</th>
            <th v-for="{ label } in figures" :key="label" class="number">{{ label }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="({ modelId, name }, row) in scored" :key="modelId">
            <th scope="row" class="wraps">
              <bdi>{{ name }}</bdi>
            </th>
            <td v-for="({ label, texts, lists }, column) in figures" :key="label" class="number">
              <button
                v-if="lists"
                class="link"
                @click="listing = { modelId, onlyWrong: lists === 'wrong' }"
              >
                <component :is="column === 0 ? 'b' : 'span'">{{ texts[row] }}</component>
              </button>
              <template v-else>{{ texts[row] }}</template>
            </td>
          </tr>
        </tbody>
      </table>
      <template v-if="listing">
        <h2>
          <bdi>{{ scored.find(({ modelId }) => modelId === listing?.modelId)?.name }}</bdi>
        </h2>
        <PredictionList :key="JSON.stringify(listing)" v-bind="listing" :given="data" />
      </template>
      <p v-else class="help">Click a number to see its items.</p>
      <ReportBlock v-if="glosses" :block="glosses" />
    </template>
  </div>
</template>

<style scoped>
table {
  align-self: start;
}
</style>
