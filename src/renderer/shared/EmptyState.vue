<script setup lang="ts">
import { NButton } from 'naive-ui'
import ScreenHelp from './ScreenHelp.vue'
import ScreenTitle from './ScreenTitle.vue'

defineProps<{ title: string; action: string; help: string }>()
defineEmits<{ act: [] }>()
</script>

<template>
  <div class="empty stack">
    <ScreenTitle>{{ title }}</ScreenTitle>
    <p class="muted"><slot /></p>
    <NButton type="primary" @click="$emit('act')">{{ action }}</NButton>
    <slot name="otherwise" />
    <ScreenHelp :page="help" />
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  max-width: 440px;
  margin: 26vh auto 0;
  text-align: center;
}
</style>
