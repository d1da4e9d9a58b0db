<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { NamedFile } from '../../core/api'
import type { Reading } from '../../core/formats/reading'
import type { Inputs } from '../../core/models/saved-pipeline'
import { listed } from '../../core/wording'
import { api } from '../api'
import FormField from '../shared/FormField.vue'
import ReadingForm from './ReadingForm.vue'

const { inputs } = defineProps<{
  inputs?: Inputs
  /** How the file was read, if it could be. */
  found?: Reading
  waiting: boolean
  /** Whether the file is only read later, so that there is no reading to show yet. */
  isReadLater?: boolean
  /** Whether the choices for reading it are shown elsewhere. */
  hidesReading?: boolean
}>()
/** The typed text, which is empty at first, or the file. */
const given = defineModel<string | NamedFile>({ required: true })
/** It is there again when the user turns from a file to typing. */
const text = ref('')
const typed = computed(() => text.value.trim() && text.value)
const file = computed({
  get: () => (typeof given.value === 'string' ? undefined : given.value),
  set: (chosen) => (given.value = chosen ?? typed.value),
})
watch(typed, () => (given.value = typed.value), { flush: 'sync' })
watch(
  given,
  (value) => {
    if (typeof value === 'string' && value !== typed.value) text.value = value
  },
  { immediate: true },
)

const help = computed(() => {
  if (!inputs) return undefined
  const { kind, columns } = inputs
  if (columns.length === 1) return kind === 'corpus' ? 'Running text.' : 'One on each line.'
  return kind === 'corpus'
    ? `Laid out like the corpus, with ${listed(columns)}.`
    : `On each line, with commas or tabs between them: ${listed(columns)}.`
})

async function chooseFile(): Promise<void> {
  const chosen = await api.data.choose({ from: 'files' })
  if (chosen) file.value = { ...chosen, reading: {} }
}
</script>

<template>
  <div class="panel stack">
    <template v-if="file">
      <h3>
        <bdi>{{ file.name }}</bdi>
      </h3>
      <details v-if="!hidesReading" :open="!isReadLater">
        <summary>How the file is read</summary>
        <ReadingForm
          :model-value="file.reading"
          :found
          :waiting
          @update:model-value="file = { ...file, reading: $event }"
        />
      </details>
      <button class="link" @click="file = undefined">Type instead</button>
    </template>
    <FormField v-else v-slot="field" label="Type or paste" :help>
      <textarea v-bind="field" v-model="text" class="form" rows="9" dir="auto" spellcheck="false" />
    </FormField>
    <button class="link" @click="chooseFile">Choose a file…</button>
  </div>
</template>

<style scoped>
textarea {
  resize: vertical;
}
</style>
