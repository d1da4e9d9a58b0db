<script setup lang="ts">
import DataText from '../shared/DataText.vue'
import AnswerText from './AnswerText.vue'

defineProps<{ gold: string | null; predicted: string }>()
</script>

<template>
  <td><DataText :text="gold" /></td>
  <td class="divides">
    <component :is="gold === null || gold === predicted ? 'span' : 'mark'">
      <AnswerText :text="predicted" />
    </component>
  </td>
</template>

<style scoped>
td {
  padding-inline: 9px;
}
.divides {
  border-right: 1px solid var(--line);
}
</style>
