<script setup lang="ts">
import { computed } from 'vue'
import type { StudyResults } from '../../core/bridge'
import { listed } from '../../core/wording'
import NoteBox from '../shared/NoteBox.vue'

const { results } = defineProps<{ results: StudyResults }>()

/** Folds that failed in the same way share a line. */
const failures = computed(() =>
  results.runs.flatMap(({ label, failures }) =>
    [...new Set(failures.map(({ message }) => message))].map((message) => {
      const folds = failures.filter((one) => one.message === message).map(({ fold }) => fold)
      return `${label}, ${folds.length === 1 ? 'fold' : 'folds'} ${listed(folds, 10)}: ${message}`
    }),
  ),
)
const notes = computed(() => [
  ...results.warnings,
  ...results.runs.flatMap(({ label, notes }) => notes.map((note) => `${label}: ${note}`)),
])
</script>

<template>
  <NoteBox v-if="failures.length > 0" problem>
    <p v-for="failure in failures" :key="failure">{{ failure }}</p>
  </NoteBox>
  <NoteBox v-if="notes.length > 0">
    <p v-for="note in notes" :key="note">{{ note }}</p>
  </NoteBox>
</template>
