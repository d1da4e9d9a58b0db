<script setup lang="ts">
import EmptyState from '../shared/EmptyState.vue'
import { useWorkbench } from '../workbench'
import DatasetView from './DatasetView.vue'

const workbench = useWorkbench()
</script>

<template>
  <DatasetView v-if="workbench.dataset" :key="workbench.dataset.id" :dataset="workbench.dataset" />
  <EmptyState v-else title="No data yet" action="Import data…" @act="workbench.startImport()">
    Import a table with a row for each instance, or drop its file anywhere in this window.
  </EmptyState>
</template>
