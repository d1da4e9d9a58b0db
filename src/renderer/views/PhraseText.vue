<script setup lang="ts">
import type { Phrase } from '../../core/reports/views/sentences'
import { memberText, MISSING } from '../../sdk'

defineProps<{ phrase: Phrase }>()
</script>

<template>
  <span>
    <template v-for="(part, at) in phrase" :key="at">
      <template v-if="typeof part === 'string'">{{ part }}<wbr v-if="part === ','" /></template>
      <i v-else-if="part.value === MISSING">missing</i>
      <bdi v-else-if="part.isMember" class="form member">{{ memberText(part.value) }}</bdi>
      <bdi v-else class="form value">{{ part.value }}</bdi>
    </template>
  </span>
</template>

<style scoped>
.member {
  white-space: nowrap;
  font-size: 1.07em;
}
/* The tint shows where a value ends, even one that is a comma or a dash. */
.value {
  padding: 0 4px;
  white-space: nowrap;
  border-radius: 3px;
  background: var(--accent-soft);
  font-size: 1.07em;
}
</style>
