<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DatasetOverview } from '../../core/api'
import FormField from '../shared/FormField.vue'
import NumberInput from '../shared/NumberInput.vue'
import SelectField from '../shared/SelectField.vue'
import { useWorkbench } from '../workbench'
import GroupingField from './GroupingField.vue'
import MissingGroupField from './MissingGroupField.vue'
import { useDraft } from './draft'
import { numbersFor, splittingColumns, type Testing } from './testing'

const KINDS: Record<Testing['kind'], { label: string; help: string; isRare?: boolean }> = {
  folds: {
    label: 'Cross-validation',
    help: 'Each fold of the rows is tested on a model of the others.',
  },
  'leave-one-out': {
    label: 'Leave-one-out',
    help: 'Each row, or each group, is tested on a model of all the others.',
  },
  'test-file': {
    label: 'A test file',
    help: 'One model of the whole dataset is tested on another file.',
  },
  'hold-out': {
    label: 'A share of the rows',
    help: 'One model is tested on a share of the rows, and trained on the rest.',
    isRare: true,
  },
  column: {
    label: 'Folds from a column',
    help: 'The rows with each of its values are tested on a model of the others.',
    isRare: true,
  },
  'disjoint-parts': {
    label: 'Disjoint parts',
    help: 'Each part is an experiment of its own, which tests about a tenth and trains on the rest. It needs much data.',
    isRare: true,
  },
}

const COPY_OPTIONS = [
  { value: undefined, label: 'Together, unless they are separate tokens' },
  { value: 'together', label: 'Together: all identical rows' },
  { value: 'apart', label: 'Apart: each is dealt like any row' },
] as const

const { dataset } = defineProps<{
  dataset: DatasetOverview
  ungrouped: number
  hasCopies: boolean
}>()
const workbench = useWorkbench()
const draft = useDraft()
const { testing } = draft
const wantsAll = ref(false)

const showsAll = computed(() => wantsAll.value || KINDS[testing.kind].isRare)
const kinds = computed(() =>
  Object.entries(KINDS).filter(([, { isRare }]) => showsAll.value || !isRare),
)
const columns = computed(() => [
  { value: undefined, label: 'Choose…', disabled: true },
  ...splittingColumns(dataset).map((name) => ({ value: name, label: name })),
])
const groupsByFeature = computed(() => draft.features.some(({ name }) => name === testing.groupBy))
</script>

<template>
  <fieldset class="kinds">
    <legend>How to test</legend>
    <label v-for="[kind, { label }] in kinds" :key="kind" class="choice">
      <input v-model="testing.kind" type="radio" name="testing" :value="kind" />
      {{ label }}
    </label>
    <button v-if="!showsAll" type="button" class="link" @click="wantsAll = true">
      Other ways…
    </button>
    <p class="help">{{ KINDS[testing.kind].help }}</p>
  </fieldset>

  <template v-if="testing.kind === 'test-file'">
    <SelectField
      v-if="dataset.testFiles.length > 0"
      label="Test on"
      :options="dataset.testFiles.map(({ id, name }) => ({ value: id, label: name }))"
      :model-value="draft.testFileId"
      @update:model-value="testing.testFileId = $event"
    />
    <button type="button" class="link" @click="workbench.startImport(dataset.id)">
      Import a test file…
    </button>
  </template>
  <template v-else-if="testing.kind === 'column'">
    <SelectField v-model="testing.column" label="Column" :options="columns" />
    <FormField v-slot="field" label="Test only the value">
      <input v-bind="field" v-model="testing.tested" dir="auto" placeholder="Each value in turn" />
    </FormField>
  </template>
  <template v-else>
    <GroupingField
      :key="dataset.id"
      v-model="testing.groupBy"
      :dataset
      :leaves-one-out="testing.kind === 'leave-one-out'"
    />
    <SelectField
      v-if="testing.groupBy === undefined && (hasCopies || testing.copies || showsAll)"
      v-model="testing.copies"
      label="Copies"
      :options="COPY_OPTIONS"
    />
    <label v-if="groupsByFeature" class="choice">
      <input v-model="testing.groupIsFeature" type="checkbox" />
      Use it as a feature too
    </label>
  </template>
  <MissingGroupField
    v-if="ungrouped > 0"
    v-model="testing.missingGroup"
    :rows="ungrouped"
    :gives-folds="testing.kind === 'column'"
  />

  <div class="numbers">
    <FormField
      v-for="number in numbersFor(testing)"
      :key="number.key"
      v-slot="field"
      :label="number.label"
    >
      <NumberInput
        v-bind="field"
        v-model="testing[number.key]"
        :expected="number"
        :title="number.key === 'seed' ? 'The same seed gives the same results.' : undefined"
      />
    </FormField>
  </div>
</template>

<style scoped>
.kinds {
  display: grid;
  gap: 4px;
}
.kinds > .link {
  justify-self: start;
  margin-left: 24px;
}
.numbers {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 8px;
}
.numbers :deep(input) {
  width: 100%;
}
</style>
