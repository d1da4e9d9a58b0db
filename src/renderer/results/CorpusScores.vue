<script setup lang="ts">
import { computed } from 'vue'
import type { ItemFilter, RunResults } from '../../core/bridge'
import { WORD_KINDS } from '../../core/tagging/familiarity'
import { percent, whole } from '../../core/wording'

const WORD_LABELS = { known: 'Known words', unknown: 'Unknown words', ambiguous: 'Ambiguous words' }
const CHUNK_LABELS = { precision: 'Chunk precision', recall: 'Chunk recall', f: 'Chunk F' }

const { runs } = defineProps<{ runs: readonly RunResults[] }>()
defineEmits<{ open: [filter: ItemFilter] }>()

/** Runs that have not finished cover other words than the rest. */
const rows = computed(() =>
  runs.flatMap(({ id, label, state, score }) =>
    state === 'finished' && score?.corpus ? { runId: id, label, ...score.corpus } : [],
  ),
)
</script>

<template>
  <section v-if="rows.length > 0" class="stack">
    <h2>Words and sentences</h2>
    <div class="scrolls">
      <table class="ruled" aria-label="Words and sentences">
        <thead>
          <tr>
            <th>Learner</th>
            <th v-for="kind in WORD_KINDS" :key="kind" class="number">
              {{ WORD_LABELS[kind] }}
              <div class="help">{{ whole(rows[0][kind].total) }}</div>
            </th>
            <th class="number">
              Whole sentences
              <div class="help">{{ whole(rows[0].sentences.total) }}</div>
            </th>
            <th v-for="label in rows[0].chunks && CHUNK_LABELS" :key="label" class="number">
              {{ label }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ runId, label, sentences, chunks, ...words } in rows" :key="runId">
            <th scope="row" class="wraps">{{ label }}</th>
            <td v-for="kind in WORD_KINDS" :key="kind" class="number">
              <button
                class="link"
                @click="$emit('open', { runId, outcome: 'scored', words: kind })"
              >
                {{ percent(words[kind].accuracy) }}
              </button>
            </td>
            <td class="number">
              <button class="link" @click="$emit('open', { runId, outcome: 'wrong' })">
                {{ percent(sentences.accuracy) }}
              </button>
            </td>
            <td v-for="(_, key) in chunks && CHUNK_LABELS" :key class="number">
              {{ percent(chunks?.[key] ?? NaN) }}
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="help">
      A known word has a tag in the training part, and an ambiguous one has several there. A
      sentence is right if all its tagged words are.
      <template v-if="rows[0].chunks">A chunk is right if its start, end and type are.</template>
    </p>
  </section>
</template>
