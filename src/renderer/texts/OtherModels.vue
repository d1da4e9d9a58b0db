<script setup lang="ts">
import { computed } from 'vue'
import type { ModelOverview, TextOverview } from '../../core/api'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import { useWorkbench } from '../workbench'

const { text, model } = defineProps<{ text: TextOverview; model: ModelOverview }>()
const workbench = useWorkbench()
const others = computed(() =>
  (workbench.project?.models ?? []).filter(
    ({ id, facts }) =>
      text.otherModels.includes(id) ||
      (facts.kind === 'tagger' && facts.class !== model.facts.class),
  ),
)

const { perform, problem } = useAction(
  async ({ id, facts }: ModelOverview, box: HTMLInputElement) => {
    // A column has one model, so another for the same column gives way.
    const kept = others.value.filter(
      (other) => text.otherModels.includes(other.id) && other.facts.class !== facts.class,
    )
    const otherModels = [...kept.map((other) => other.id), ...(box.checked ? [id] : [])]
    await api.texts.fillWith({ textId: text.id, modelId: model.id, otherModels }).catch((error) => {
      box.checked = !box.checked
      throw error
    })
  },
)
</script>

<template>
  <fieldset v-if="others.length > 0">
    <legend>Also fill in with</legend>
    <label v-for="other in others" :key="other.id" class="choice">
      <input
        type="checkbox"
        :checked="text.otherModels.includes(other.id)"
        @change="perform(other, $event.target as HTMLInputElement)"
      />
      <span class="name"
        ><bdi>{{ other.facts.class }}</bdi> <bdi class="help">{{ other.name }}</bdi></span
      >
    </label>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  </fieldset>
</template>

<style scoped>
.name {
  min-width: 0;
  overflow-wrap: anywhere;
}
</style>
