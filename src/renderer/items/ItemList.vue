<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Item, ItemFilter, Outcome } from '../../core/bridge'
import { OUTCOMES } from '../../core/bridge/results'
import { counted, whole } from '../../core/wording'
import { api } from '../api'
import ConcordanceCell from '../shared/ConcordanceCell.vue'
import DataText from '../shared/DataText.vue'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import { useAnswer } from '../shared/requests'
import AnswerCells from './AnswerCells.vue'
import { placeOfItem } from './place'

const PAGE = 15
const LABELS: Record<Outcome, string> = {
  scored: 'All',
  correct: 'Right',
  wrong: 'Wrong',
  unscored: 'Without a class',
}

const { filter } = defineProps<{ filter: ItemFilter }>()
defineEmits<{ choose: [item: Item, columns: readonly string[]] }>()

const outcome = ref(filter.outcome)
const start = ref(0)
watch(outcome, () => (start.value = 0), { flush: 'sync' })

const { answer: page, problem } = useAnswer(() =>
  api.results.items({ ...filter, outcome: outcome.value, start: start.value, count: PAGE }),
)
const outcomes = computed(() =>
  OUTCOMES.filter((one) => one !== 'unscored' || page.value?.counts.unscored),
)
const hasWords = computed(() => page.value?.items[0]?.word !== undefined)
const isCorpus = computed(() => page.value?.items[0]?.context !== undefined)
const hasFiles = computed(() => page.value?.items[0]?.file !== undefined)
</script>

<template>
  <div class="stack">
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <template v-else-if="page">
      <p v-if="filter.predicted !== undefined" class="muted">
        {{ counted(page.counts.scored, 'item') }}
      </p>
      <div v-else class="row outcomes" role="radiogroup" aria-label="Which items">
        <label v-for="one in outcomes" :key="one" class="choice">
          <input v-model="outcome" type="radio" name="outcome" :value="one" />
          {{ LABELS[one] }} ({{ whole(page.counts[one]) }})
        </label>
      </div>
      <div v-if="page.items.length > 0" class="scrolls">
        <table class="ruled full" aria-label="Items">
          <thead>
            <tr>
              <th><span class="unseen">Explanation</span></th>
              <template v-if="hasWords">
                <th>Word</th>
                <th>True form</th>
                <th class="divides">Predicted form</th>
              </template>
              <template v-if="!page.classesAreWords">
                <th>True {{ isCorpus ? 'tag' : 'class' }}</th>
                <th class="divides">Predicted</th>
              </template>
              <th v-if="isCorpus" class="centred">Word in context</th>
              <th v-for="name in page.columns" :key="name">
                <bdi>{{ name }}</bdi>
              </th>
              <th v-if="hasFiles">File</th>
              <th class="number">Line</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="item in page.items" :key="`${item.fold} ${item.position}`">
              <td>
                <button
                  class="link"
                  :aria-label="`Why? ${placeOfItem(item)}`"
                  @click="$emit('choose', item, page.columns)"
                >
                  Why?
                </button>
              </td>
              <template v-if="item.word">
                <td><DataText :text="item.word.word" /></td>
                <AnswerCells :gold="item.word.gold ?? null" :predicted="item.word.predicted" />
              </template>
              <AnswerCells
                v-if="!page.classesAreWords"
                :gold="item.gold"
                :predicted="item.predicted"
              />
              <ConcordanceCell v-if="item.context" :line="item.context" />
              <td v-for="(cell, at) in item.cells" :key="at"><DataText :text="cell" /></td>
              <td v-if="hasFiles" class="help">
                <bdi>{{ item.file }}</bdi>
              </td>
              <td class="number help">{{ whole(item.line) }}</td>
            </tr>
          </tbody>
        </table>
      </div>
      <p v-else class="muted">There are no such items.</p>
      <PageTurner v-model="start" :total="page.counts[outcome]" :size="PAGE" />
    </template>
  </div>
</template>

<style scoped>
.outcomes {
  gap: 24px;
}
th,
td {
  padding-inline: 9px;
}
.ruled .centred {
  text-align: center;
}
.divides {
  border-right: 1px solid var(--line);
}
</style>
