<script setup lang="ts">
import { computed, useTemplateRef, watchEffect } from 'vue'
import type { TypedNumber } from '../../core/api'
import { FORMATS } from '../../core/formats/formats'
import type { Reading } from '../../core/formats/reading'
import { unmetNumber } from '../../core/learners/expectations'
import { counted, listed } from '../../core/wording'
import FormField from '../shared/FormField.vue'
import NumberInput from '../shared/NumberInput.vue'
import SelectField from '../shared/SelectField.vue'
import StringListField from '../shared/StringListField.vue'

const MARKS = [
  { value: '.', label: 'Point: 1.5' },
  { value: ',', label: 'Comma: 1,5' },
] as const
const COMMENTS = [
  { value: 'guess', comments: undefined, label: 'Comments, unless they are rows' },
  { value: 'all', comments: true, label: 'All are comments' },
  { value: 'none', comments: false, label: 'All are rows' },
] as const
const COUNTS = {
  skipLines: { type: 'integer', min: 0 },
  headerRows: { type: 'integer', min: 1, max: 100 },
} as const
/** Each is on by default. */
const ANNOTATION = [
  {
    format: 'conllu',
    key: 'underscore',
    on: 'value',
    off: 'missing',
    label: '_ in FEATS and MISC is a value',
  },
  {
    format: 'conllu',
    key: 'repeatedDocuments',
    on: 'together',
    off: 'apart',
    label: 'Parts with one id are one document',
  },
  {
    format: 'flextext',
    key: 'unapproved',
    on: 'missing',
    off: 'value',
    label: 'Only approved analyses count',
  },
] as const

const { shown, isUnreadable, isGuessing } = defineProps<{
  shown: Partial<Reading>
  isUnreadable: boolean
  /** The file is being read, and nothing is known of it yet. */
  isGuessing: boolean
}>()
const emit = defineEmits<{ change: [choice: Partial<Reading>] }>()

// The remedy that a message names may be in here.
const details = useTemplateRef('details')
watchEffect(() => {
  if (isUnreadable && details.value) details.value.open = true
})

const hasNumbers = computed(() => !shown.format || FORMATS[shown.format].holds !== 'corpus')
const mayHaveComments = computed(() =>
  ['csv', 'tsv', 'xlsx', 'timbl', 'columns', 'unimorph'].includes(shown.format ?? 'csv'),
)
const annotation = computed(() => ANNOTATION.filter(({ format }) => format === shown.format))
const summary = computed(() => {
  if (isGuessing) return 'Title lines · decimal mark · missing markers'
  const { skipLines, headerRows = 1, decimalMark, missing = [], missingNumbers = [] } = shown
  const markers = [...new Set([...missing, ...missingNumbers])]
  return [
    skipLines ? counted(skipLines, 'title line') : 'No title lines',
    ...(headerRows > 1 ? [counted(headerRows, 'header row')] : []),
    ...(hasNumbers.value ? [decimalMark === ',' ? 'decimal comma' : 'decimal point'] : []),
    markers.length > 0 ? `missing: ${listed(markers, 5)}` : 'no missing marker',
  ].join(' · ')
})

function count(key: keyof typeof COUNTS, number: TypedNumber): void {
  if (!unmetNumber(COUNTS[key], number)) emit('change', { [key]: number })
}
</script>

<template>
  <details ref="details">
    <summary>{{ summary }}</summary>
    <div class="fields panel">
      <FormField
        v-slot="field"
        label="Title lines"
        help="The lines above the data, which are skipped."
      >
        <NumberInput
          v-bind="field"
          :expected="COUNTS.skipLines"
          :model-value="shown.skipLines ?? 0"
          @update:model-value="count('skipLines', $event)"
        />
      </FormField>
      <FormField
        v-if="shown.format === 'xlsx' && shown.header !== false"
        v-slot="field"
        label="Header rows"
        help="The rows that together name the columns, as “Onset” above “place”."
      >
        <NumberInput
          v-bind="field"
          :expected="COUNTS.headerRows"
          :model-value="shown.headerRows ?? 1"
          @update:model-value="count('headerRows', $event)"
        />
      </FormField>
      <SelectField
        v-if="mayHaveComments"
        label="Lines that start with #"
        :options="COMMENTS"
        :model-value="COMMENTS.find(({ comments }) => comments === shown.comments)?.value"
        @update:model-value="
          emit('change', { comments: COMMENTS.find(({ value }) => value === $event)?.comments })
        "
      />
      <SelectField
        v-if="hasNumbers"
        label="Decimal mark"
        :options="MARKS"
        :model-value="shown.decimalMark"
        @update:model-value="emit('change', { decimalMark: $event })"
      />
      <StringListField
        label="Missing in any column"
        help="NA may be a word, so in text only these and empty cells are missing."
        :model-value="shown.missing ?? []"
        @update:model-value="emit('change', { missing: $event })"
      />
      <StringListField
        v-if="hasNumbers"
        label="Missing among numbers"
        help="What stands where a number is not known."
        :model-value="shown.missingNumbers ?? []"
        @update:model-value="emit('change', { missingNumbers: $event })"
      />
      <label v-for="{ key, label, on, off } in annotation" :key class="choice">
        <input
          type="checkbox"
          :checked="shown[key] !== off"
          @change="
            emit('change', { [key]: ($event.target as HTMLInputElement).checked ? on : off })
          "
        />
        {{ label }}
      </label>
      <label v-if="shown.format === 'text'" class="choice">
        <input
          type="checkbox"
          :checked="shown.tokeniser === '0.1'"
          @change="
            emit('change', {
              tokeniser: ($event.target as HTMLInputElement).checked ? '0.1' : 'unicode',
            })
          "
        />
        Cut text as Kindred 0.1.0 did
      </label>
      <label
        v-if="!shown.format || shown.format === 'csv' || shown.format === 'tsv'"
        class="choice"
      >
        <input
          type="checkbox"
          :checked="shown.quoted ?? shown.format !== 'tsv'"
          @change="emit('change', { quoted: ($event.target as HTMLInputElement).checked })"
        />
        Quotation marks enclose cells
      </label>
    </div>
  </details>
</template>
