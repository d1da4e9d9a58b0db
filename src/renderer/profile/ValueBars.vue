<script setup lang="ts">
import type { ValueCount } from '../../core/profile/duplicates'
import ShareBars from '../shared/ShareBars.vue'

defineProps<{ label: string; counts: readonly ValueCount[]; total: number }>()
</script>

<template>
  <ShareBars
    :label
    :shares="counts.map(({ value, count }) => ({ name: value, count, share: count / total }))"
  />
</template>
