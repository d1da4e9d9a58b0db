<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ItemFilter, RunResults } from '../../core/bridge'
import { whole } from '../../core/wording'
import { api } from '../api'
import AnswerText from '../items/AnswerText.vue'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import { useAnswer } from '../shared/requests'
import ConfusionMatrix from './ConfusionMatrix.vue'
import { suitsMatrix } from './confusions'

const PAGE = 10

const { run } = defineProps<{ run: RunResults }>()
defineEmits<{ open: [classes: Pick<ItemFilter, 'gold' | 'predicted'>] }>()

const { answer: cells, problem } = useAnswer(() => api.results.confusions({ runId: run.id }))
const errors = computed(() =>
  (cells.value ?? [])
    .filter(({ gold, predicted }) => gold !== predicted)
    .sort((a, b) => b.count - a.count),
)
const hasMatrix = computed(() => suitsMatrix(cells.value ?? []))
const start = ref(0)
</script>

<template>
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  <div v-else-if="cells" class="confusions" :class="{ alone: !hasMatrix }">
    <ConfusionMatrix v-if="hasMatrix" :cells @open="$emit('open', $event)" />
    <p v-else class="muted">Most classes have very few items, so a matrix would be almost empty.</p>
    <div v-if="errors.length > 0" class="stack errors">
      <h3>Commonest errors</h3>
      <table class="ruled" aria-label="Commonest errors">
        <thead>
          <tr>
            <th>True class</th>
            <th>Taken for</th>
            <th class="number">Items</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="({ gold, predicted, count }, index) in errors.slice(start, start + PAGE)"
            :key="index"
          >
            <td><AnswerText :text="gold" /></td>
            <td><AnswerText :text="predicted" /></td>
            <td class="number">
              <button class="link" @click="$emit('open', { gold, predicted })">
                {{ whole(count) }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
      <PageTurner v-model="start" :total="errors.length" :size="PAGE" />
    </div>
  </div>
</template>

<style scoped>
.confusions {
  display: flex;
  align-items: start;
  gap: 32px;
}
.alone {
  flex-direction: column;
  gap: 12px;
}
.alone td {
  max-width: 360px;
  padding-inline: 12px;
}
.alone th {
  padding-inline: 12px;
}
.errors {
  flex: none;
  gap: 6px;
}
th,
td {
  max-width: 130px;
  padding: 3px 8px;
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
