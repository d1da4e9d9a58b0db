<script setup lang="ts">
import type { NamedFile } from '../../core/bridge'
import NoteList from '../data/NoteList.vue'
import { useReadFile } from '../import/reading'
import ReadingForm from '../import/ReadingForm.vue'

const file = defineModel<NamedFile>({ required: true })
const read = useReadFile(() => file.value)
</script>

<template>
  <details :open="read.form.sheets !== undefined || read.problem !== undefined || undefined">
    <summary>How it is read: {{ read.size }}</summary>
    <ReadingForm
      v-bind="read.form"
      :model-value="file.reading"
      @update:model-value="file = { ...file, reading: $event }"
    />
  </details>
  <NoteList :notes="read.preview?.warnings" />
</template>
