<script setup lang="ts">
import { computed } from 'vue'
import type { Overlap } from '../../core/profile/overlap'
import { listed, percent, whole } from '../../core/wording'

const { overlap } = defineProps<{ overlap: Overlap; name: string }>()

const rows = computed(() =>
  [
    { label: 'All', count: overlap.items },
    { label: 'Same features as a training instance', count: overlap.shared },
    { label: 'Same features and class', count: overlap.sharedWithClass },
    { label: 'From a word that training has too', count: overlap.sharedWords },
    { label: 'With a value that training lacks', count: overlap.itemsWithUnseen },
  ].flatMap(({ label, count }) => (count === undefined ? [] : { label, count })),
)
const unseen = computed(() =>
  listed(overlap.unseen.map(({ feature, values }) => `${whole(values)} of “${feature}”`)),
)
</script>

<template>
  <section class="stack">
    <h3>
      Shared with <bdi>{{ name }}</bdi>
    </h3>
    <div class="scrolls" tabindex="0" role="group" aria-label="Shared with the test file">
      <table class="ruled" aria-label="Shared with the test file">
        <thead>
          <tr>
            <th>Test items</th>
            <th class="number">Number</th>
            <th class="number">Share</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ label, count } in rows" :key="label">
            <th scope="row">{{ label }}</th>
            <td class="number">{{ whole(count) }}</td>
            <td class="number muted">{{ percent(count / overlap.items) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="help">
      A shared item can be answered from memory, so it says little about new ones.
      <template v-if="unseen">Values that training lacks: {{ unseen }}.</template>
    </p>
  </section>
</template>
