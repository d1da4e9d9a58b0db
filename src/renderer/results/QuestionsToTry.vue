<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import { api } from '../api'
import { useAnswer } from '../shared/requests'
import { useWorkbench } from '../workbench'

const { datasetId } = defineProps<{ datasetId: number }>()
const workbench = useWorkbench()
const isOpen = ref(false)

const credit = computed(() => workbench.datasets.find(({ id }) => id === datasetId)?.credit)
const { answer: toTry } = useAnswer(async () =>
  credit.value ? api.project.toTry({ credit: credit.value }) : undefined,
)
const lacksPlugin = computed(() => {
  const wanted = toTry.value?.plugin
  return wanted !== undefined && !workbench.registry?.plugins.some(({ id }) => id === wanted)
})
</script>

<template>
  <details v-if="toTry" @toggle="isOpen = $event.newState === 'open'">
    <summary>Questions to try</summary>
    <div v-if="isOpen" class="panel stack">
      <ol aria-label="Questions to try">
        <li v-for="question in toTry.questions" :key="question">{{ question }}</li>
      </ol>
      <div v-if="lacksPlugin">
        <NButton @click="api.project.offerExamplePlugin({ id: toTry.exampleId })">
          Install the example plugin…
        </NButton>
      </div>
      <p class="help">{{ credit }}</p>
    </div>
  </details>
</template>

<style scoped>
ol {
  display: grid;
  gap: 6px;
  max-width: 860px;
  margin: 0;
  padding-inline-start: 20px;
}
</style>
