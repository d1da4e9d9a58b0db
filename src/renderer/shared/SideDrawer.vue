<script setup lang="ts">
import { NButton, NDrawer } from 'naive-ui'
import { nextTick, onBeforeUnmount } from 'vue'

defineProps<{ label: string; wide?: boolean }>()
defineEmits<{ close: [] }>()

// The keyboard's focus goes back to wherever the drawer was opened from.
const opener = document.activeElement as HTMLElement | null
onBeforeUnmount(() => nextTick(() => opener?.focus()))
</script>

<template>
  <NDrawer
    show
    :width="wide ? '94vw' : 'min(1000px, 86vw)'"
    :aria-label="label"
    @update:show="$emit('close')"
  >
    <div class="screen">
      <div class="top">
        <h2><slot name="title" /></h2>
        <NButton @click="$emit('close')">Close</NButton>
      </div>
      <slot />
    </div>
  </NDrawer>
</template>

<style scoped>
.screen {
  max-width: none;
  gap: 16px;
}
.top {
  display: grid;
  grid-template-columns: 1fr auto;
  gap: 24px;
}
h2 {
  line-height: 1.7;
}
</style>
