<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { nextTick, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'

// The keyboard's focus comes here, and goes back to the item that was chosen.
const opener = document.activeElement as HTMLElement | null
const button = useTemplateRef('button')
onMounted(() => button.value?.focus())
onBeforeUnmount(() => nextTick(() => opener?.focus()))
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
