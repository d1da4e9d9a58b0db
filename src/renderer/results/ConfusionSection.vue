<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ItemFilter, RunResults } from '../../core/bridge'
import RunConfusions from './RunConfusions.vue'

const { runs } = defineProps<{ runs: readonly RunResults[]; folds: number }>()
defineEmits<{ open: [filter: ItemFilter] }>()

const chosenId = ref<number>()
/** Until the user chooses, it is the most accurate run, whose errors are the hard cases. */
const run = computed(
  () =>
    runs.find(({ id }) => id === chosenId.value) ??
    runs.toSorted((a, b) => (b.score?.accuracy ?? 0) - (a.score?.accuracy ?? 0))[0],
)
</script>

<template>
  <section class="stack">
    <div class="row">
      <h2>Confusion matrix</h2>
      <select
        aria-label="Learner of the confusion matrix"
        :value="run.id"
        @change="chosenId = Number(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="{ id, label } in runs" :key="id" :value="id">{{ label }}</option>
      </select>
      <span v-if="run.state !== 'finished'" class="help"
        >only {{ run.finishedFolds.length }} of {{ folds }} folds</span
      >
    </div>
    <RunConfusions
      :key="run.id"
      :run
      @open="$emit('open', { runId: run.id, outcome: 'scored', ...$event })"
    />
  </section>
</template>
