<script setup lang="ts">
import { computed } from 'vue'
import { changesSince, pluginsOf } from '../../core/plugin-versions'
import { useLearners } from '../settings/learners'
import NoteBox from '../shared/NoteBox.vue'
import { useWorkbench } from '../workbench'

const { runId } = defineProps<{ runId: number }>()
const workbench = useWorkbench()
const learners = useLearners()

/** Only built-in plugins train a run's model again once they have changed. Any other is refused. */
const changes = computed(() => {
  const builtIn = learners.families.filter(({ isBuiltIn }) => isBuiltIn)
  const used = workbench.studies
    .flatMap(({ runs }) => runs.filter(({ id }) => id === runId))
    .flatMap(pluginsOf)
    .filter((plugin) => builtIn.some(({ id }) => id === plugin.id))
  return changesSince('study', used, builtIn)
})
</script>

<template>
  <NoteBox v-if="changes.length > 0">
    This is another release of Kindred. {{ changes.join(' ') }}
  </NoteBox>
</template>
