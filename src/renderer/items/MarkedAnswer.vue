<script setup lang="ts">
import AnswerText from './AnswerText.vue'

defineProps<{ gold: string | null; predicted: string }>()
</script>

<template>
  <component :is="gold === null || gold === predicted ? 'span' : 'mark'">
    <AnswerText :text="predicted" />
  </component>
</template>
