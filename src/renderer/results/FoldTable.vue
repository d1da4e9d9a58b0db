<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ItemFilter, RunResults } from '../../core/bridge'
import { percent, whole } from '../../core/wording'
import PageTurner from '../shared/PageTurner.vue'

const PAGE = 20

const { runs, folds } = defineProps<{ runs: readonly RunResults[]; folds: number }>()
defineEmits<{ open: [filter: ItemFilter] }>()
const start = ref(0)

const rows = computed(() =>
  Array.from({ length: Math.min(PAGE, folds - start.value) }, (_, offset) => {
    const fold = start.value + offset + 1
    const cells = runs.map(({ id, score, finishedFolds, failures }) => ({
      runId: id,
      score: score?.folds[finishedFolds.indexOf(fold)],
      failed: failures.some((failure) => failure.fold === fold),
    }))
    return { fold, cells, total: cells.find(({ score }) => score)?.score?.total }
  }),
)
</script>

<template>
  <section class="stack">
    <h2>Fold by fold</h2>
    <div class="scrolls">
      <table class="ruled" aria-label="Fold by fold">
        <thead>
          <tr>
            <th class="number">Fold</th>
            <th class="number">Items</th>
            <th v-for="{ id, label } in runs" :key="id" class="number wraps">{{ label }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ fold, cells, total } in rows" :key="fold">
            <th scope="row" class="number">{{ fold }}</th>
            <td class="number">{{ total && whole(total) }}</td>
            <td v-for="{ runId, score, failed } in cells" :key="runId" class="number">
              <button
                v-if="score"
                class="link"
                @click="$emit('open', { runId, fold, outcome: 'scored' })"
              >
                {{ percent(score.accuracy) }}
              </button>
              <span v-else class="muted">{{ failed ? 'failed' : '–' }}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <PageTurner v-model="start" :total="folds" :size="PAGE" />
  </section>
</template>
