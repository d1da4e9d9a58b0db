<script setup lang="ts">
import { computed } from 'vue'
import { useDraft } from './draft'
import StepButton from './StepButton.vue'

const emit = defineEmits<{ chosen: [] }>()
const draft = useDraft()
const ids = computed(
  () => draft.preview?.suggested.filter((id) => draft.placeOf(id) !== undefined) ?? [],
)
const isCorpus = computed(() => draft.preview?.kind === 'corpus')
const inSight = computed(() => (isCorpus.value ? ids.value.length : 1))

function choose(id: string): void {
  draft.addStep(id)
  emit('chosen')
}
</script>

<template>
  <section v-if="ids.length > 0" class="panel stack">
    <h3>Make features from {{ isCorpus ? 'the running text' : 'the words' }}</h3>
    <p v-if="ids.includes('token-windows')" class="help">
      A tagger needs none of this: choose the column of tags as the class, and import.
    </p>
    <StepButton v-for="id in ids.slice(0, inSight)" :id :key="id" @click="choose(id)" />
    <details v-if="ids.length > inSight">
      <summary>Other tasks for a word list</summary>
      <div class="stack">
        <StepButton v-for="id in ids.slice(inSight)" :id :key="id" @click="choose(id)" />
      </div>
    </details>
  </section>
</template>

<style scoped>
.stack {
  gap: 8px;
}
</style>
