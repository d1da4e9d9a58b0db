<script setup lang="ts">
import type { DatasetOverview } from '../../core/bridge'
import { LARGEST_SEED } from '../../core/random'
import FormField from '../shared/FormField.vue'
import SelectField from '../shared/SelectField.vue'
import { useWorkbench } from '../workbench'
import { useDraft } from './draft'
import GroupingField from './GroupingField.vue'

const KINDS = {
  folds: {
    label: 'Cross-validation',
    help: 'The rows are dealt into folds, and each fold is tested on a model of the others.',
  },
  'leave-one-out': {
    label: 'Leave-one-out',
    help: 'Each row, or each group, is tested on a model of all the others.',
  },
  'test-file': {
    label: 'A test file',
    help: 'One model of the whole dataset is tested on another file.',
  },
}

const { dataset } = defineProps<{ dataset: DatasetOverview }>()
const workbench = useWorkbench()
const draft = useDraft()
const { testing } = draft
</script>

<template>
  <fieldset class="kinds">
    <legend>How to test</legend>
    <label v-for="({ label }, kind) in KINDS" :key="kind" class="choice">
      <input v-model="testing.kind" type="radio" name="testing" :value="kind" />
      {{ label }}
    </label>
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
  <GroupingField
    v-else
    :key="dataset.id"
    v-model="testing.groupBy"
    :dataset
    :leaves-one-out="testing.kind === 'leave-one-out'"
  />

  <div>
    <div class="row">
      <FormField v-if="testing.kind === 'folds'" v-slot="field" label="Folds">
        <input v-bind="field" v-model="testing.folds" type="number" min="2" required />
      </FormField>
      <FormField v-slot="field" label="Seed">
        <input
          v-bind="field"
          v-model="testing.seed"
          type="number"
          min="0"
          :max="LARGEST_SEED"
          required
        />
      </FormField>
    </div>
    <p class="help seed">The same seed gives the same results.</p>
  </div>
</template>

<style scoped>
.kinds {
  display: grid;
  gap: 4px;
}
.seed {
  margin-top: 4px;
}
</style>
