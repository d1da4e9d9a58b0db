<script setup lang="ts">
import type { ColumnSummary, Roles } from '../../core/data/sheet'
import type { Reading } from '../../core/formats/reading'
import NoteList from '../sheets/NoteList.vue'
import ReadingForm from '../sheets/ReadingForm.vue'
import ReadingProblem from '../sheets/ReadingProblem.vue'
import RowsTable from '../sheets/RowsTable.vue'
import SentenceList from '../sheets/SentenceList.vue'
import TierChooser from '../sheets/TierChooser.vue'
import type { ReadFile } from '../sheets/reading'

defineProps<{
  read: ReadFile
  roles?: Partial<Roles>
  /** A test file's columns have the types of the training data. */
  choosesTypes?: boolean
}>()
const reading = defineModel<Partial<Reading>>({ required: true })

function retype(name: string, { target }: Event): void {
  const type = (target as HTMLSelectElement).value as ColumnSummary['type']
  reading.value = { ...reading.value, types: { ...reading.value.types, [name]: type } }
}
</script>

<template>
  <div class="stack">
    <ReadingForm v-model="reading" v-bind="read.form" />
    <TierChooser
      v-if="read.tiers"
      :names="read.tiers"
      :found="read.form.found"
      :waiting="read.waiting"
      :model-value="reading.tiers"
      @update:model-value="reading = { ...reading, tiers: $event }"
    />
    <ReadingProblem
      v-if="read.problem"
      :problem="read.problem"
      @mend="reading = { ...reading, ...$event }"
    />
    <template v-if="read.preview">
      <SentenceList v-if="read.preview.sentences" :sentences="read.preview.sentences" />
      <NoteList :notes="read.preview.warnings" />
      <slot name="notes" />
      <RowsTable
        v-slot="{ column: { name, type } }"
        :columns="read.preview.columns"
        :rows="read.preview.firstRows"
        :roles
      >
        <select
          v-if="choosesTypes"
          class="type"
          :aria-label="`Type of ${name}`"
          :value="reading.types?.[name] ?? type"
          @change="retype(name, $event)"
        >
          <option value="text">Text</option>
          <option value="numeric">Numbers</option>
        </select>
      </RowsTable>
    </template>
    <template v-else-if="read.firstRows">
      <p class="muted" role="status">
        These rows are from the start of the file, and may still change. Kindred is reading the
        rest.
      </p>
      <RowsTable v-bind="read.firstRows" />
    </template>
  </div>
</template>

<style scoped>
.type {
  max-width: none;
  min-height: 24px;
  margin-top: 4px;
  padding: 0 2px;
  font-size: 12.5px;
  font-weight: 400;
}
</style>
