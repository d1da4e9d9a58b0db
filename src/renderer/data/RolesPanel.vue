<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DatasetOverview, DatasetPlan, NamedFile } from '../../core/bridge'
import { api } from '../api'
import RolesEditor from './RolesEditor.vue'

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const plan = shallowRef<DatasetPlan<NamedFile>>()

async function toggle(): Promise<void> {
  plan.value = plan.value ? undefined : await api.data.plan({ datasetId: dataset.id })
}
</script>

<template>
  <details :open="plan !== undefined">
    <summary @click.prevent="toggle">Change the class or features</summary>
    <RolesEditor v-if="plan" :plan :dataset-id="dataset.id" @saved="plan = undefined" />
  </details>
</template>
