<script setup lang="ts">
defineProps<{ share: number }>()
</script>

<template>
  <progress aria-label="Work done" :value="share" />
</template>

<style scoped>
progress {
  flex: 1;
  height: 6px;
  appearance: none;
}
::-webkit-progress-bar {
  border-radius: 3px;
  background: var(--line);
}
::-webkit-progress-value {
  border-radius: 3px;
  background: var(--accent);
  transition: width 0.2s linear;
}
</style>
