<script setup lang="ts">
import { computed } from 'vue'
import type { StudyOverview } from '../../core/studies/results'
import { listed } from '../../core/wording'
import NoteBox from '../shared/NoteBox.vue'
import { useWorkbench } from '../workbench'
import { useDraft } from './draft'

const { study } = defineProps<{ study: StudyOverview }>()
const workbench = useWorkbench()
const names = computed(() =>
  study.datasets.filter(({ isRevised }) => isRevised).map(({ name }) => `“${name}”`),
)

function repeat(): void {
  useDraft().copyFrom(study)
  workbench.show('Studies')
}
</script>

<template>
  <NoteBox v-if="names.length > 0">
    <bdi>{{ listed(names) }}</bdi> {{ names.length === 1 ? 'has' : 'have' }} been changed since this
    study was set up. The study keeps the rows and features that it had then.
    <template #actions>
      <button class="link" @click="repeat">Set it up with the present data</button>
    </template>
  </NoteBox>
</template>
