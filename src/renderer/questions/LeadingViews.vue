<script setup lang="ts">
import { computed } from 'vue'
import { isWarning } from '../../core/reports/views/report'
import type { Settings } from '../../sdk'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import NoteList from '../sheets/NoteList.vue'
import ViewList from '../views/ViewList.vue'

const { modelId } = defineProps<{ modelId: number }>()
defineEmits<{ offer: [settings: Settings] }>()
const { answer, problem } = useAnswer(() => api.models.views({ modelId }))
/** The first table or chart. No warning is left out, since it may be about that. */
const views = computed(() => {
  const all = answer.value?.views ?? []
  const first = all.find(({ kind }) => kind !== 'text') ?? all.at(0)
  return all.filter((view) => view === first || isWarning(view))
})
</script>

<template>
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  <p v-else-if="!answer" class="muted">Reading the model…</p>
  <template v-else>
    <NoteList :notes="answer.notes" />
    <ViewList :views @offer="$emit('offer', $event)" />
  </template>
</template>
