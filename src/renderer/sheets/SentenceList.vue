<script setup lang="ts">
import type { InterlinearSentence as Sentence } from '../../core/formats/read/preview'
import InterlinearSentence from './InterlinearSentence.vue'

defineProps<{ sentences: readonly Sentence[]; names?: readonly string[] }>()
</script>

<template>
  <section class="panel" aria-label="Interlinear">
    <InterlinearSentence v-for="(sentence, at) in sentences" :key="at" :sentence :names />
  </section>
</template>

<style scoped>
section > * + * {
  margin-top: 12px;
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
