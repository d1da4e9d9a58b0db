<script setup lang="ts">
import type { NamedFile } from '../../core/api'
import { proposedEncoding } from '../../core/formats/decode'
import NoteList from '../sheets/NoteList.vue'
import ReadingForm from '../sheets/ReadingForm.vue'
import ReadingProblem from '../sheets/ReadingProblem.vue'
import { useReadFile, withReading } from '../sheets/reading'

const file = defineModel<NamedFile>({ required: true })
const read = useReadFile(() => file.value)
const isOpenQuestion = file.value.reading.sheet === undefined
</script>

<template>
  <details
    :open="
      (read.form.sheets !== undefined && isOpenQuestion) || read.problem !== undefined || undefined
    "
  >
    <summary>How it is read: {{ read.size }}</summary>
    <ReadingForm
      v-bind="read.form"
      :model-value="file.reading"
      @update:model-value="file = { ...file, reading: $event }"
    />
  </details>
  <ReadingProblem
    v-if="read.problem && proposedEncoding(read.problem)"
    :problem="read.problem"
    @mend="file = withReading(file, $event)"
  />
  <NoteList :notes="read.preview?.warnings" />
</template>
