<script setup lang="ts">
import { computed } from 'vue'
import { proposedEncoding } from '../../core/formats/decode'
import { FORMATS } from '../../core/formats/formats'
import { FORMAT_IDS, type Reading } from '../../core/formats/reading'
import FormField from '../shared/FormField.vue'
import SelectField from '../shared/SelectField.vue'
import ReadingDetails from './ReadingDetails.vue'
import { ENCODINGS } from './encodings'

/** The other formats name their columns themselves. */
const MAY_HAVE_HEADER = ['csv', 'tsv', 'xlsx', 'timbl', 'columns', 'conll']
const DELIMITERS = {
  ',': 'Comma',
  ';': 'Semicolon',
  '\t': 'Tab',
  '|': 'Vertical bar',
  ' ': 'Space',
}

const { found, waiting } = defineProps<{
  /** How the file was read, if it could be. */
  found?: Reading
  sheets?: readonly string[]
  /** Why it could not be read. */
  problem?: string
  /** Whether `found` is from before the last change. */
  waiting: boolean
}>()
/** Only what the user has changed. The rest is guessed. */
const chosen = defineModel<Partial<Reading>>({ required: true })
const shown = computed(() =>
  waiting ? { ...found, ...chosen.value } : { ...chosen.value, ...found },
)

function optionsFor<Value extends string>(
  labels: [Value, string][],
  current?: Value,
): { value: Value | undefined; label: string }[] {
  const options = labels.map(([value, label]) => ({ value, label }))
  if (options.some(({ value }) => value === current)) return options
  return [{ value: current, label: current ?? 'Guess' }, ...options]
}

function change(choice: Partial<Reading>): void {
  chosen.value = { ...chosen.value, ...choice }
}
</script>

<template>
  <div class="stack">
    <div class="row reading">
      <SelectField
        label="Format"
        :options="
          optionsFor(
            FORMAT_IDS.map((id) => [id, FORMATS[id].label]),
            shown.format,
          )
        "
        :model-value="shown.format"
        @update:model-value="
          change({
            format: $event,
            delimiter: undefined,
            trailingWeight: undefined,
            tiers: undefined,
          })
        "
      />
      <SelectField
        v-if="(shown.format ?? 'csv') === 'csv'"
        label="Delimiter"
        :options="optionsFor(Object.entries(DELIMITERS), shown.delimiter)"
        :model-value="shown.delimiter"
        @update:model-value="change({ delimiter: $event })"
      />
      <SelectField
        v-if="sheets"
        label="Sheet"
        :options="
          optionsFor(
            sheets.map((name) => [name, name]),
            shown.sheet,
          )
        "
        :model-value="shown.sheet"
        @update:model-value="change({ sheet: $event })"
      />
      <SelectField
        v-else
        label="Encoding"
        :options="optionsFor(Object.entries(ENCODINGS), shown.encoding)"
        :model-value="shown.encoding"
        @update:model-value="change({ encoding: $event })"
      />
      <FormField
        v-if="
          shown.format === 'text' || (shown.format === 'eaf' && shown.wordCharacters !== undefined)
        "
        v-slot="field"
        label="Word characters"
      >
        <input
          v-bind="field"
          placeholder="Also letters, such as '"
          :value="chosen.wordCharacters ?? shown.wordCharacters"
          @input="change({ wordCharacters: ($event.target as HTMLInputElement).value })"
        />
      </FormField>
      <label v-if="MAY_HAVE_HEADER.includes(shown.format ?? 'csv')" class="choice">
        <input
          type="checkbox"
          :checked="shown.header"
          :indeterminate="waiting && !found && shown.header === undefined"
          @change="change({ header: ($event.target as HTMLInputElement).checked })"
        />
        The first row names the columns
      </label>
      <label v-if="shown.format === 'timbl' || shown.format === 'columns'" class="choice">
        <input
          type="checkbox"
          :checked="shown.trailingWeight"
          @change="change({ trailingWeight: ($event.target as HTMLInputElement).checked })"
        />
        Each line ends in an exemplar weight
      </label>
    </div>
    <ReadingDetails
      :shown
      :is-unreadable="!found && !waiting && !proposedEncoding(problem)"
      :is-guessing="!found && waiting"
      @change="change"
    />
  </div>
</template>

<style scoped>
.reading {
  align-items: end;
  gap: 12px 16px;
}
.choice {
  min-height: 32px;
}
</style>
