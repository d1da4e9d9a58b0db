<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { useFocusReturn } from '../shared/focus'

useFocusReturn()
const button = useTemplateRef('button')
onMounted(() => button.value?.focus())
</script>

<template>
  <button ref="button" class="link row back">
    <ArrowLeft :size="16" aria-hidden="true" />Back to the list
  </button>
</template>

<style scoped>
.back {
  place-self: start;
  gap: 4px;
}
</style>
