<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'

// On a new screen the keyboard starts from the title, and a screen reader says it.
const title = useTemplateRef('title')
onMounted(() => title.value?.focus({ preventScroll: true }))
</script>

<template>
  <h1 ref="title" tabindex="-1"><slot /></h1>
</template>

<style scoped>
h1 {
  outline: none;
}
</style>
