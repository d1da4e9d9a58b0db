<script setup lang="ts">
import { X } from '@lucide/vue'
import { NButton } from 'naive-ui'
import type { CombinationsSetting } from '../../sdk'

const { setting } = defineProps<{ setting: CombinationsSetting }>()
const entries = defineModel<string[][]>({ required: true })

function labelOf(part: string): string | undefined {
  return setting.options.find(({ value }) => value === part)?.label
}

/** The entry after the last is a new one, and an entry without parts is gone. */
function change(at: number, parts: string[]): void {
  entries.value = entries.value.toSpliced(at, 1, ...(parts.length > 0 ? [parts] : []))
}

function append(at: number, { target }: Event): void {
  const select = target as HTMLSelectElement
  change(at, [...(entries.value[at] ?? []), select.value])
  select.value = ''
}
</script>

<template>
  <div v-for="(parts, at) in [...entries, [] as string[]]" :key="at" class="row">
    <NButton
      v-for="(part, index) in parts"
      :key="part"
      size="small"
      icon-placement="right"
      :aria-label="`Remove ${labelOf(part)} from line ${at + 1}`"
      @click="change(at, parts.toSpliced(index, 1))"
    >
      {{ labelOf(part) }}
      <template #icon><X :size="14" /></template>
    </NButton>
    <select
      :class="{ further: parts.length > 0 }"
      :aria-label="parts.length > 0 ? `Add to line ${at + 1}` : `Add to ${setting.label}`"
      @change="append(at, $event)"
    >
      <option value="">{{ parts.length > 0 ? 'and…' : 'Add…' }}</option>
      <template v-for="{ value, label } in setting.options" :key="value">
        <option v-if="!parts.includes(value)" :value>{{ label }}</option>
      </template>
    </select>
  </div>
</template>

<style scoped>
.further {
  width: 80px;
}
</style>
