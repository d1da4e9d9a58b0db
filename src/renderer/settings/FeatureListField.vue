<script setup lang="ts">
import { X } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { ColumnSummary } from '../../core/data/sheet'

const { features } = defineProps<{ features: readonly ColumnSummary[] }>()
const names = defineModel<string[]>({ required: true })
const others = computed(() => features.filter(({ name }) => !names.value.includes(name)))

function append({ target }: Event): void {
  const select = target as HTMLSelectElement
  names.value = [...names.value, select.value]
  select.value = ''
}
</script>

<template>
  <div class="row">
    <NButton
      v-for="(name, index) in names"
      :key="name"
      size="small"
      icon-placement="right"
      :aria-label="`Remove ${name}`"
      @click="names = names.toSpliced(index, 1)"
    >
      {{ index + 1 }}.&nbsp;<bdi>{{ name }}</bdi>
      <template #icon><X :size="14" /></template>
    </NButton>
    <select v-if="others.length > 0" aria-label="Add a feature" @change="append">
      <option value="">Add a feature…</option>
      <option v-for="{ name } in others" :key="name" :value="name">{{ name }}</option>
    </select>
  </div>
</template>
