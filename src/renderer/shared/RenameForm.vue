<script setup lang="ts">
import { NButton } from 'naive-ui'
import { onMounted, ref } from 'vue'
import { useFocusReturn } from './focus'

const { current, save } = defineProps<{
  label: string
  current: string
  save: (name: string) => Promise<void>
}>()
const emit = defineEmits<{ close: [] }>()
const name = ref(current)
const field = ref<HTMLInputElement>()
useFocusReturn()
onMounted(() => field.value?.select())

async function rename(): Promise<void> {
  await save(name.value)
  emit('close')
}
</script>

<template>
  <form class="row" @submit.prevent="rename" @keydown.esc="$emit('close')">
    <input ref="field" v-model="name" :aria-label="label" dir="auto" size="40" />
    <NButton type="primary" attr-type="submit" :disabled="name.trim() === ''"
      >Save the name</NButton
    >
    <NButton @click="$emit('close')">Cancel</NButton>
  </form>
</template>
