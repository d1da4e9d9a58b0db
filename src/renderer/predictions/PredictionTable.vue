<script setup lang="ts">
import { computed } from 'vue'
import type { PredictionEntry, PredictionPage } from '../../core/models/pages'
import type { UnseenValue } from '../../core/models/unseen'
import AnswerText from '../items/AnswerText.vue'
import DataText from '../shared/DataText.vue'
import UnseenValues from './UnseenValues.vue'

const LIKELIEST = 3
/** More columns than this would push the prediction out of sight, so they come after it. */
const MOST_LEADING = 3

const { page } = defineProps<{
  page: PredictionPage
  /** The columns that were typed, whose values can be corrected here. */
  typedColumns?: readonly string[]
}>()
defineEmits<{ choose: [entry: PredictionEntry]; correct: [line: number, unseen: UnseenValue] }>()

const leading = computed(() => (page.columns.length > MOST_LEADING ? 1 : MOST_LEADING))
const hasWords = computed(() => page.entries.some(({ word }) => word))
const hasIntervals = computed(() => page.entries.some(({ items }) => items[0].interval))
const hasUnseen = computed(() => page.entries.some(({ unseen }) => unseen.length > 0))
/** The items of a word that has several each have their own distribution, which its detail shows. */
const hasClasses = computed(() =>
  page.entries.every(({ items }) => items.length === 1 && items[0].distribution.length > 0),
)
</script>

<template>
  <div class="scrolls" tabindex="0" role="group" aria-label="Predictions">
    <table class="ruled full" aria-label="Predictions">
      <thead>
        <tr>
          <th><span class="unseen">Explanation</span></th>
          <th v-for="(name, at) in page.columns.slice(0, leading)" :key="at">
            <bdi>{{ name }}</bdi>
          </th>
          <th>Predicted</th>
          <th v-if="hasIntervals">95% interval</th>
          <th v-if="page.hasGold">True {{ hasWords ? 'form' : page.outcome }}</th>
          <th v-if="hasClasses">Likeliest classes</th>
          <th v-if="hasUnseen">Not seen in training</th>
          <th v-for="(name, at) in page.columns.slice(leading)" :key="at">
            <bdi>{{ name }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="entry in page.entries" :key="entry.items[0].row">
          <td><button class="link" @click="$emit('choose', entry)">Why?</button></td>
          <td v-for="(text, at) in entry.cells.slice(0, leading)" :key="at"><DataText :text /></td>
          <td class="answer">
            <component :is="entry.isWrong ? 'mark' : 'span'">
              <AnswerText :text="(entry.word ?? entry.items[0]).predicted" />
            </component>
            <div v-if="entry.whyNothing" class="help reason">{{ entry.whyNothing }}</div>
          </td>
          <td v-if="hasIntervals">{{ entry.items[0].interval }}</td>
          <td v-if="page.hasGold">
            <DataText :text="(entry.word ?? entry.items[0]).gold ?? null" />
          </td>
          <td v-if="hasClasses">
            <span
              v-for="{ name, probability } in entry.items[0].distribution.slice(0, LIKELIEST)"
              :key="name"
              class="share"
            >
              <DataText :text="name" />
              <span class="help">{{ ` ${Math.round(100 * probability)}% ` }}</span>
            </span>
          </td>
          <td v-if="hasUnseen">
            <UnseenValues
              :values="entry.unseen"
              :typed-columns
              @correct="$emit('correct', entry.line, $event)"
            />
          </td>
          <td v-for="(text, at) in entry.cells.slice(leading)" :key="at"><DataText :text /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
td,
.ruled th {
  padding: 3px 9px;
}
.answer {
  background: var(--accent-soft);
}
.reason {
  min-width: 160px;
  white-space: normal;
}
.share {
  margin-right: 10px;
}
</style>
