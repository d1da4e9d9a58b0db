<script setup lang="ts">
import { NButton, NDrawer } from 'naive-ui'
import { useFocusReturn } from './focus'

defineProps<{ label: string; wide?: boolean }>()
defineEmits<{ close: [] }>()
useFocusReturn()
</script>

<template>
  <NDrawer
    show
    :width="wide ? '94vw' : 'clamp(70vw, 1000px, 86vw)'"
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
  gap: 16px;
  max-width: none;
  min-height: 100%;
  padding-bottom: 16px;
  border-left: 1px solid var(--line);
  word-break: normal;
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
