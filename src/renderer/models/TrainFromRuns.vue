<script setup lang="ts">
import { computed } from 'vue'
import type { RunOverview, StudyOverview } from '../../core/bridge'
import { isTrainable, useModels } from './state'

const { runs } = defineProps<{ study: StudyOverview; runs: readonly RunOverview[] }>()
const trainable = computed(() => runs.filter(isTrainable))
const models = useModels()
</script>

<template>
  <p v-if="trainable.length > 0" class="row">
    <span class="muted">Train a model on all rows, to read and apply:</span>
    <button
      v-for="run in trainable"
      :key="run.id"
      class="link"
      @click="models.trainRun(study, run)"
    >
      Train {{ run.label }}
    </button>
  </p>
</template>
