<script setup lang="ts">
import { counted } from '../../core/wording'
import NoteBox from '../shared/NoteBox.vue'

/** A folder can give a note for each of its files, so any further ones are folded away. */
const IN_SIGHT = 3

const { notes = [] } = defineProps<{
  notes?: readonly string[]
  /** Notes that stay for good are plain text, and no banners. */
  areLasting?: boolean
}>()
</script>

<template>
  <component
    :is="areLasting ? 'p' : NoteBox"
    v-for="(note, at) in notes.slice(0, IN_SIGHT)"
    :key="at"
    >{{ note }}</component
  >
  <details v-if="notes.length > IN_SIGHT">
    <summary>{{ counted(notes.length - IN_SIGHT, 'more note') }}</summary>
    <p v-for="(note, at) in notes.slice(IN_SIGHT)" :key="at">{{ note }}</p>
  </details>
</template>
