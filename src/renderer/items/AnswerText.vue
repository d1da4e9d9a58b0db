<script setup lang="ts">
import DataText from '../shared/DataText.vue'

/** A predicted word is empty if all its letters are silent, or if its change does not fit. */
defineProps<{ text: string }>()
</script>

<template>
  <i v-if="text === ''">nothing</i>
  <DataText v-else :text />
</template>
