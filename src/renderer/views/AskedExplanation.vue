<script setup lang="ts">
import type { View } from '../../sdk'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import ViewList from './ViewList.vue'

const { ask, model = 'the model' } = defineProps<{
  /** It is called again whenever anything that it reads has changed. */
  ask: () => Promise<readonly View[]>
  model?: string
}>()
const { answer: views, problem, waiting } = useAnswer(() => ask())
</script>

<template>
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  <p v-else-if="!views || waiting" class="muted" role="status">Asking {{ model }}…</p>
  <p v-else-if="views.length === 0" class="muted">This learner does not explain its predictions.</p>
  <ViewList v-else :views />
</template>
