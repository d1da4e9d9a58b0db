<script setup lang="ts">
import { CircleHelp } from '@lucide/vue'
import { watchPostEffect } from 'vue'
import ManualLink from './ManualLink.vue'
import { screenPage } from './screen-page'

const { page } = defineProps<{ page: string }>()

// After the update, so that the screen that this one replaces has already cleared its own.
watchPostEffect((onCleanup) => {
  screenPage.value = page
  onCleanup(() => (screenPage.value = undefined))
})
</script>

<template>
  <ManualLink :page title="The manual’s page for this screen (F1)" aria-keyshortcuts="F1">
    <CircleHelp :size="15" aria-hidden="true" />
    Help
  </ManualLink>
</template>

<style scoped>
.link {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 4px;
  min-height: 24px;
}
</style>
