<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref } from 'vue'
import type { DatasetOverview } from '../../core/bridge'
import type { Roles } from '../../core/data/dataset'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import RolesForm from './RolesForm.vue'

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const roles = ref<Partial<Roles>>(dataset.roles)
const isOpen = ref(false)

const { perform, problem } = useAction(async () => {
  await api.data.setRoles({
    datasetId: dataset.id,
    roles: { ...dataset.roles, weight: undefined, ...roles.value },
  })
  isOpen.value = false
})
</script>

<template>
  <details :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
    <summary>Change the class or features</summary>
    <form class="panel stack" @submit.prevent="perform">
      <RolesForm v-model="roles" :sheet="dataset" />
      <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
      <NButton attr-type="submit">Apply to new studies</NButton>
    </form>
  </details>
</template>
