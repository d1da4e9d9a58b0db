<script setup lang="ts">
import { reactive, ref, watchEffect } from 'vue'
import type { SourcePreview } from '../../core/bridge'
import type { WugDesign } from '../../core/wug/responses'
import DataText from '../shared/DataText.vue'
import SelectField from '../shared/SelectField.vue'

const ROWS_SHOWN = 4
const KINDS = [
  { value: undefined, label: 'Choose…', disabled: true },
  { value: 'answer', label: 'One person’s answer' },
  { value: 'count', label: 'An answer, and how many gave it' },
  { value: 'rating', label: 'An answer, and its rating' },
] as const

const { inputs, spellsWords, preview } = defineProps<{
  inputs: readonly string[]
  spellsWords: boolean
  preview: SourcePreview
}>()
const emit = defineEmits<{ change: [design?: WugDesign] }>()

const names = preview.columns.map(({ name }) => name)
const options = names.map((name) => ({ value: name, label: name }))
const texts = preview.columns.filter(({ type }) => type === 'text').map(({ name }) => name)
const spare = texts.filter((name) => !inputs.includes(name))
// The answer is usually the last column of text, and the word the one before it.
const answer = ref(spare.pop() ?? names[names.length - 1])
const sources = reactive(
  inputs.map((input) => (names.includes(input) ? input : (spare.pop() ?? names[0]))),
)
const isWritten = ref(spellsWords)
const numbers = preview.columns.findLast(({ type }) => type === 'numeric')?.name
// A column of numbers may count people, rate answers or only number the rows, so the user must say.
const kind = ref<'answer' | 'count' | 'rating' | undefined>(
  numbers === undefined ? 'answer' : undefined,
)
const figure = ref(numbers ?? names[names.length - 1])

watchEffect(() =>
  emit(
    'change',
    kind.value && {
      inputs: Object.fromEntries(inputs.map((input, at) => [input, sources[at]])),
      answer: answer.value,
      isWritten: isWritten.value,
      figure: kind.value === 'answer' ? undefined : { column: figure.value, is: kind.value },
    },
  ),
)
</script>

<template>
  <div class="scrolls" tabindex="0" role="group" aria-label="First responses">
    <table class="ruled" aria-label="First responses">
      <thead>
        <tr>
          <th v-for="name in names" :key="name">
            <bdi>{{ name }}</bdi>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, at) in preview.firstRows.slice(0, ROWS_SHOWN)" :key="at">
          <td v-for="(cell, column) in row" :key="column"><DataText :text="cell" /></td>
        </tr>
      </tbody>
    </table>
  </div>
  <div class="fields">
    <SelectField
      v-for="(input, at) in inputs"
      :key="input"
      v-model="sources[at]"
      :label="`“${input}” is in`"
      :options
    />
    <SelectField v-model="answer" label="The answer is in" :options />
    <SelectField
      v-if="spellsWords"
      v-model="isWritten"
      label="An answer is"
      :options="[
        { value: true, label: 'A written word' },
        { value: false, label: 'The name of a class' },
      ]"
    />
    <SelectField v-model="kind" label="Each row holds" :options="KINDS" />
    <SelectField
      v-if="kind && kind !== 'answer'"
      v-model="figure"
      :label="`The ${kind} is in`"
      :options
    />
  </div>
</template>
