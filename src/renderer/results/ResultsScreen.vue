<script setup lang="ts">
import EmptyState from '../shared/EmptyState.vue'
import { useWorkbench } from '../workbench'
import StudyView from './StudyView.vue'

const workbench = useWorkbench()
</script>

<template>
  <StudyView v-if="workbench.study" :key="workbench.study.id" :study="workbench.study">
    <template #state><slot name="state" :study="workbench.study" /></template>
    <slot :study="workbench.study" />
  </StudyView>
  <EmptyState
    v-else
    help="results"
    title="No results yet"
    action="Set up a study"
    @act="workbench.show('Studies')"
  >
    Run a study, and its scores appear here fold by fold.
  </EmptyState>
</template>
