<script setup lang="ts">
import { useWorkbench } from '../workbench'

defineProps<{ testFileFor?: number }>()
const workbench = useWorkbench()
</script>

<template>
  <span class="help">
    Or
    <button class="link" @click="workbench.startImport(testFileFor, 'folder')">
      choose a folder</button
    >, or
    <button class="link" @click="workbench.startImport(testFileFor, 'clipboard')">
      paste a table</button
    >.
  </span>
</template>
