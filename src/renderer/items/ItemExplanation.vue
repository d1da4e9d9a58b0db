<script setup lang="ts">
import type { Item } from '../../core/bridge'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import ViewList from '../views/ViewList.vue'

const { runId, item } = defineProps<{ runId: number; item: Pick<Item, 'fold' | 'position'> }>()
const { answer: views, problem } = useAnswer(() =>
  api.results.explain({ runId, fold: item.fold, position: item.position }),
)
</script>

<template>
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  <p v-else-if="!views" class="muted" role="status">Asking the model that did not see this item…</p>
  <p v-else-if="views.length === 0" class="muted">This learner does not explain its predictions.</p>
  <ViewList v-else :views />
</template>
