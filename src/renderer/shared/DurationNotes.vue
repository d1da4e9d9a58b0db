<script setup lang="ts">
import NoteBox from './NoteBox.vue'

defineProps<{ warnings: readonly string[] }>()
</script>

<template>
  <NoteBox v-if="warnings.length > 0" aria-label="Long work">
    <div class="stack warnings" tabindex="0">
      <p v-for="warning in warnings" :key="warning">{{ warning }}</p>
    </div>
  </NoteBox>
</template>

<style scoped>
/* However many learners are slow, the choices that would shorten them stay in sight. */
.warnings {
  gap: 8px;
  max-height: 24vh;
  overflow-y: auto;
}
</style>
