<script setup lang="ts">
import { computed } from 'vue'
import type { ItemFilter, RunResults } from '../../core/bridge'
import { differsByWord } from '../../core/reports/study-words'
import { percent, whole } from '../../core/wording'
import { STATE_LABELS } from './states'

const { runs, folds } = defineProps<{
  runs: readonly RunResults[]
  folds: number
  heldOut: string
}>()
defineEmits<{ open: [filter: ItemFilter] }>()

const showsWords = computed(() => runs.some(({ score }) => score && differsByWord(score)))
const showsRanks = computed(() => runs.some(({ score }) => score?.meanRankError !== undefined))

/** All learners get the same folds, so any run that has finished speaks for the others. */
const unseen = computed(() => {
  const count = runs.find(({ state }) => state === 'finished')?.score?.unseenValues
  if (count === undefined) return undefined
  const summed = folds > 1 && count > 0 ? ', summed over the folds' : ''
  return `Feature values not seen in training: ${whole(count)}${summed}.`
})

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
            <th v-if="showsWords" class="number">Whole words</th>
            <th v-if="showsRanks" class="number">Classes off</th>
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
              <td v-if="showsWords && score.words" class="number accuracy">
                <button
                  class="link"
                  @click="$emit('open', { runId, outcome: 'scored', byWord: true })"
                >
                  {{ percent(score.words.accuracy) }}
                </button>
              </td>
              <td v-if="showsRanks" class="number">{{ score.meanRankError?.toFixed(3) }}</td>
              <td>
                {{ whole(score.modelSize) }}
                <span class="help">{{ unitFor(score.modelSize, sizeUnit) }}</span>
              </td>
            </template>
            <template v-else
              ><td class="number muted">{{ STATE_LABELS[state] }}</td>
              <td :colspan="3 + Number(showsWords) + Number(showsRanks)"
            /></template>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="help">
      {{ heldOut }} {{ unseen }}
      <template v-if="showsRanks"
        >“Classes off” is the mean distance from the true class.
      </template>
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
