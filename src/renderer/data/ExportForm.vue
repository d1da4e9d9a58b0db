<script setup lang="ts">
import { NButton } from 'naive-ui'
import { ref } from 'vue'
import { FORMAT_IDS, FORMATS, type FormatId } from '../../core/formats/formats'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import SelectField from '../shared/SelectField.vue'

const {
  save,
  formats = FORMAT_IDS,
  usual = 'xlsx',
} = defineProps<{
  formats?: readonly FormatId[]
  usual?: FormatId
  save: (format: FormatId) => Promise<void>
}>()
const format = ref(usual)
const { perform, problem, waiting } = useAction(() => save(format.value))
</script>

<template>
  <div class="stack">
    <div class="export">
      <SelectField
        v-model="format"
        label="Export as"
        :options="formats.map((id) => ({ value: id, label: FORMATS[id].label }))"
      />
      <NButton :loading="waiting" @click="perform">Export…</NButton>
    </div>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
  </div>
</template>

<style scoped>
.export {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  gap: 8px;
}
</style>
