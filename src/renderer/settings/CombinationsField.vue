<script setup lang="ts">
import { X } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { nextTick, useTemplateRef } from 'vue'
import type { CombinationsSetting } from '../../sdk'

const { setting } = defineProps<{ setting: CombinationsSetting }>()
const entries = defineModel<string[][]>({ required: true })
const list = useTemplateRef('list')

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

async function add(event: Event): Promise<void> {
  append(entries.value.length, event)
  await nextTick()
  list.value?.scrollTo({ top: list.value.scrollHeight })
}
</script>

<template>
  <div v-if="entries.length > 0" ref="list" class="entries">
    <div v-for="(parts, at) in entries" :key="at" class="row">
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
      <select class="further" :aria-label="`Add to line ${at + 1}`" @change="append(at, $event)">
        <option value="">and…</option>
        <template v-for="{ value, label } in setting.options" :key="value">
          <option v-if="!parts.includes(value)" :value>{{ label }}</option>
        </template>
      </select>
    </div>
  </div>
  <div class="row">
    <select :aria-label="`Add to ${setting.label}`" @change="add">
      <option value="">Add…</option>
      <option v-for="{ value, label } in setting.options" :key="value" :value>{{ label }}</option>
    </select>
    <span class="help">{{ entries.length }} in all</span>
  </div>
</template>

<style scoped>
.entries {
  display: grid;
  gap: 6px;
  max-height: 196px;
  overflow-y: auto;
  padding: 8px;
  border: 1px solid var(--line);
  border-radius: 8px;
}
.further {
  width: 80px;
}
</style>
