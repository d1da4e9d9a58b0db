<script setup lang="ts">
import { useId } from 'vue'
import { STEPS } from '../../core/recipes/steps'

defineProps<{ id: string }>()
const helpId = useId()
</script>

<template>
  <button :aria-label="STEPS[id].label" :aria-describedby="helpId">
    <strong>{{ STEPS[id].label }}</strong>
    <span :id="helpId" class="help">{{ STEPS[id].help }}</span>
  </button>
</template>

<style scoped>
button {
  display: grid;
  gap: 2px;
  width: 100%;
  padding: 8px 12px;
  border: 1px solid var(--line);
  border-radius: 6px;
  background: var(--paper);
  color: var(--accent);
  font: inherit;
  text-align: start;
  cursor: pointer;
}
button:hover {
  border-color: var(--accent);
}
strong {
  font-weight: 600;
}
</style>
