<script setup lang="ts">
import { ref } from 'vue'
import { counted } from '../../core/wording'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import { useAnswer } from '../shared/requests'
import SentenceList from '../sheets/SentenceList.vue'

const PAGE = 5

const { datasetId } = defineProps<{ datasetId: number }>()
const start = ref(0)
const { answer: page, problem } = useAnswer(() =>
  api.data.sentences({ datasetId, start: start.value, count: PAGE }),
)
</script>

<template>
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  <template v-else-if="page">
    <!-- Sentences differ in height, so below them the buttons would move with every page. -->
    <div class="row">
      <h2>{{ counted(page.total, 'sentence') }}</h2>
      <PageTurner v-model="start" :total="page.total" :size="PAGE" />
    </div>
    <SentenceList :sentences="page.sentences" :names="page.names" />
  </template>
</template>
