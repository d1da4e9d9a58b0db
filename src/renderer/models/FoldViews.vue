<script setup lang="ts">
import { api } from '../api'
import ChangedPlugins from '../plugins/ChangedPlugins.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import ViewList from '../views/ViewList.vue'

const { runId, fold } = defineProps<{ runId: number; fold: number; datasetId?: number }>()
const { answer: views, problem } = useAnswer(() => api.results.viewModel({ runId, fold }))
</script>

<template>
  <ChangedPlugins :run-id />
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  <p v-else-if="!views" class="muted" role="status">Training this model again…</p>
  <p v-else-if="views.length === 0" class="muted">This learner has no views of its model.</p>
  <ViewList v-else :views :dataset-id />
</template>
