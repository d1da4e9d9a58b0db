<script setup lang="ts">
import type { TextToken } from '../../core/bridge'
import { api } from '../api'
import SideDrawer from '../shared/SideDrawer.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import ViewList from '../views/ViewList.vue'

const { ids, token } = defineProps<{ ids: { textId: number; modelId: number }; token: TextToken }>()
defineEmits<{ close: [] }>()
const { answer: views, problem } = useAnswer(() => api.texts.explain({ ...ids, row: token.row }))
</script>

<template>
  <SideDrawer label="Explanation" @close="$emit('close')">
    <template #title
      >Why the model tags <bdi>“{{ token.word }}”</bdi> as
      <bdi>{{ token.suggestions[0].tag }}</bdi></template
    >
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <p v-else-if="!views" class="muted" role="status">Asking the model…</p>
    <p v-else-if="views.length === 0" class="muted">
      This learner does not explain its predictions.
    </p>
    <ViewList v-else :views />
  </SideDrawer>
</template>
