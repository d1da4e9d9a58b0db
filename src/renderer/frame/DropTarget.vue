<script setup lang="ts">
import { ref } from 'vue'
import { dropFiles } from '../api'

/** Entering a child fires before leaving its parent, so the depth is counted. */
const depth = ref(0)

function enter({ dataTransfer }: DragEvent): void {
  if (dataTransfer?.types.includes('Files')) depth.value++
}

async function drop(event: DragEvent): Promise<void> {
  depth.value = 0
  const files = event.dataTransfer?.files
  if (!files?.length) return
  event.preventDefault()
  await dropFiles([...files])
}
</script>

<template>
  <div
    @dragenter="enter"
    @dragleave="depth = Math.max(0, depth - 1)"
    @dragover.prevent
    @drop="drop"
  >
    <slot />
    <div v-if="depth > 0" class="veil">Drop data files, a folder, a project or a plugin</div>
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 12px;
  z-index: 10;
  display: grid;
  place-items: center;
  border: 2px dashed var(--accent);
  border-radius: 12px;
  background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
  font: 24px var(--form-font);
  pointer-events: none;
}
</style>
