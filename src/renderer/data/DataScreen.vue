<script setup lang="ts">
import { ref } from 'vue'
import { onResume } from '../drafts/state'
import ImportLinks from '../import/ImportLinks.vue'
import NewDataScreen from '../recipes/NewDataScreen.vue'
import EmptyState from '../shared/EmptyState.vue'
import { useWorkbench } from '../workbench'
import DatasetView from './DatasetView.vue'

const workbench = useWorkbench()
const isApplying = ref(false)
onResume(() => (isApplying.value = false))
</script>

<template>
  <NewDataScreen
    v-if="workbench.dataset && isApplying"
    :key="`new ${workbench.dataset.id}`"
    :dataset="workbench.dataset"
    @close="isApplying = false"
  />
  <DatasetView
    v-else-if="workbench.dataset"
    :key="workbench.dataset.id"
    :dataset="workbench.dataset"
    @apply="isApplying = true"
  />
  <EmptyState
    v-else
    help="app#data"
    title="No data yet"
    action="Import data…"
    @act="workbench.startImport()"
  >
    Import a table, a word list, a corpus or a text, or drop its files anywhere in this window.
    <template #otherwise><ImportLinks /></template>
  </EmptyState>
</template>
