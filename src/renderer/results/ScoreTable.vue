<script setup lang="ts">
import type { ItemFilter, RunResults } from '../../core/bridge'
import { percent, whole } from '../../core/wording'
import { STATE_LABELS } from './states'

defineProps<{ runs: readonly RunResults[]; folds: number }>()
defineEmits<{ open: [filter: ItemFilter] }>()

/** A manifest gives the unit in the plural. */
function unitFor(size: number, plural: string): string {
  return Math.round(size) === 1 ? plural.replace(/ies$/, 'y').replace(/s$/, '') : plural
}
</script>

<template>
  <section class="stack">
    <h2>Accuracy</h2>
    <div class="scrolls">
      <table class="ruled full" aria-label="Accuracy">
        <thead>
          <tr>
            <th>Learner</th>
            <th class="number">Accuracy</th>
            <th class="number">Right</th>
            <th class="number">Wrong</th>
            <th>Model size</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ id: runId, label, score, state, sizeUnit, finishedFolds } in runs"
            :key="runId"
          >
            <th scope="row" class="wraps">
              {{ label }}
              <div v-if="score && state !== 'finished'" class="help">
                only {{ finishedFolds.length }} of {{ folds }} folds
              </div>
            </th>
            <template v-if="score">
              <td class="number accuracy">
                <button class="link" @click="$emit('open', { runId, outcome: 'scored' })">
                  {{ percent(score.accuracy) }}
                </button>
              </td>
              <td class="number">
                <button class="link" @click="$emit('open', { runId, outcome: 'correct' })">
                  {{ whole(score.correct) }}
                </button>
              </td>
              <td class="number">
                <button class="link" @click="$emit('open', { runId, outcome: 'wrong' })">
                  {{ whole(score.total - score.correct) }}
                </button>
              </td>
              <td>
                {{ whole(score.modelSize) }}
                <span class="help">{{ unitFor(score.modelSize, sizeUnit) }}</span>
              </td>
            </template>
            <template v-else
              ><td class="number muted">{{ STATE_LABELS[state] }}</td>
              <td colspan="3"
            /></template>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="help">
      <template v-if="folds > 1"
        >Accuracy is pooled over the folds; model size is their mean.</template
      >
      Click a number to see its items.
    </p>
  </section>
</template>

<style scoped>
.accuracy {
  font-weight: 600;
}
th,
td {
  padding-inline: 8px;
}
.ruled :is(th, td):last-child {
  padding-left: 20px;
}
</style>
