<script setup lang="ts">
import { ref, watch } from 'vue'
import type { ComparedItem, ItemSelection, RunOverview } from '../../core/bridge'
import { whole } from '../../core/wording'
import { api } from '../api'
import ConcordanceCell from '../shared/ConcordanceCell.vue'
import DataText from '../shared/DataText.vue'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import { useAnswer } from '../shared/requests'
import AnswerText from './AnswerText.vue'
import { placeOfItem } from './place'

const PAGE = 12
const LABELS: Record<ItemSelection, string> = {
  disputed: 'They disagree',
  'some-wrong': 'At least one is wrong',
  'all-wrong': 'All are wrong',
  all: 'All items',
}

const { runs } = defineProps<{ runs: readonly RunOverview[] }>()
defineEmits<{ choose: [item: ComparedItem, columns: readonly string[]] }>()
const selection = ref<ItemSelection>(runs.length > 1 ? 'disputed' : 'some-wrong')
const start = ref(0)
watch(selection, () => (start.value = 0), { flush: 'sync' })

const { answer: page, problem } = useAnswer(() =>
  api.items.compare({
    runIds: runs.map(({ id }) => id),
    selection: selection.value,
    start: start.value,
    count: PAGE,
  }),
)
</script>

<template>
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  <div v-else-if="page" class="stack">
    <div class="row selections" role="radiogroup" aria-label="Which items">
      <label v-for="(label, value) in LABELS" :key="value" class="choice">
        <input v-model="selection" type="radio" name="selection" :value />
        {{ label }} ({{ whole(page.counts[value]) }})
      </label>
    </div>
    <div v-if="page.items.length > 0" class="scrolls">
      <table class="ruled full" aria-label="Items">
        <thead>
          <tr>
            <th><span class="unseen">Explanation</span></th>
            <th>True class</th>
            <th v-for="{ id, label } in runs" :key="id" class="wraps">{{ label }}</th>
            <th v-if="page.items[0].context">Word in context</th>
            <th v-for="name in page.columns" :key="name" class="given">
              <bdi>{{ name }}</bdi>
            </th>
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
            <td><DataText :text="item.gold" /></td>
            <td v-for="({ predicted }, at) in item.answers" :key="at">
              <component :is="item.gold === null || item.gold === predicted ? 'span' : 'mark'">
                <AnswerText :text="predicted" />
              </component>
            </td>
            <ConcordanceCell v-if="item.context" :line="item.context" />
            <td v-for="(cell, at) in item.cells" :key="at" class="given">
              <DataText :text="cell" />
            </td>
            <td class="number help">{{ whole(item.line) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-else class="muted">There are no such items.</p>
    <PageTurner v-model="start" :total="page.counts[selection]" :size="PAGE" />
  </div>
</template>

<style scoped>
.selections {
  gap: 8px 24px;
}
th,
td {
  padding-inline: 9px;
}
.ruled .wraps {
  overflow-wrap: normal;
}
:not(.given) + .given {
  border-left: 1px solid var(--line);
}
</style>
