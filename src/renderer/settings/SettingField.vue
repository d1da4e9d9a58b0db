<script setup lang="ts">
import type { DatasetOverview, TypedNumber } from '../../core/api'
import type { ColumnSummary } from '../../core/data/sheet'
import type { ChosenLearner, Matrix, Option, Setting, SettingValue } from '../../sdk'
import FormField from '../shared/FormField.vue'
import NumberInput from '../shared/NumberInput.vue'
import SelectField from '../shared/SelectField.vue'
import ChosenLearnersField, { type InnerLearner } from './ChosenLearnersField.vue'
import CombinationsField from './CombinationsField.vue'
import FeatureListField from './FeatureListField.vue'
import FormulaField from './formula/FormulaField.vue'
import MatricesField from './MatricesField.vue'
import PerFeatureField, { type ValuesByFeature } from './PerFeatureField.vue'

const { setting, features = [] } = defineProps<{
  setting: Setting
  features?: readonly ColumnSummary[]
  dataset?: DatasetOverview
}>()
/** The slot is the form of a learner inside the setting. */
defineSlots<{ default?(inner: InnerLearner): unknown }>()
const value = defineModel<SettingValue>({ required: true })

/** Ticked options keep their declared order, so that the same ticks make the same run. */
function toggle(options: readonly Option[], toggled: string): void {
  const ticked = value.value as string[]
  value.value = options
    .map((option) => option.value)
    .filter((one) => ticked.includes(one) !== (one === toggled))
}
</script>

<template>
  <FormField
    v-if="setting.type === 'integer' || setting.type === 'number'"
    v-slot="field"
    :label="setting.label"
    :help="setting.help"
  >
    <NumberInput
      v-bind="field"
      :expected="setting"
      :model-value="value as TypedNumber"
      @update:model-value="value = $event"
    />
  </FormField>
  <SelectField
    v-else-if="setting.type === 'choice'"
    v-model="value"
    :label="setting.label"
    :help="setting.help"
    :options="setting.options"
  />
  <FormField
    v-else-if="setting.type === 'text' || (setting.type === 'formula' && !dataset)"
    v-slot="field"
    :label="setting.label"
    :help="setting.help"
  >
    <input v-bind="field" v-model="value" dir="auto" spellcheck="false" />
  </FormField>
  <div v-else-if="setting.type === 'switch'">
    <label class="choice switch"
      ><input v-model="value" type="checkbox" />{{ setting.label }}</label
    >
    <p class="help">{{ setting.help }}</p>
  </div>
  <fieldset v-else class="wide">
    <legend>{{ setting.label }}</legend>
    <p class="help">{{ setting.help }}</p>
    <div v-if="setting.type === 'choices'" class="ticks">
      <label v-for="option in setting.options" :key="option.value" class="choice">
        <input
          type="checkbox"
          :checked="(value as string[]).includes(option.value)"
          @change="toggle(setting.options, option.value)"
        />
        {{ option.label }}
      </label>
    </div>
    <CombinationsField
      v-else-if="setting.type === 'combinations'"
      :setting
      :model-value="value as string[][]"
      @update:model-value="value = $event"
    />
    <ChosenLearnersField
      v-else-if="setting.type === 'learner' || setting.type === 'learners'"
      v-slot="inner"
      :setting
      :model-value="[value].flat() as ChosenLearner[]"
      @update:model-value="value = setting.type === 'learner' ? $event[0] : $event"
      ><slot v-bind="inner"
    /></ChosenLearnersField>
    <FormulaField
      v-else-if="setting.type === 'formula' && dataset"
      :key="dataset.id"
      :dataset
      :model-value="value as string"
      @update:model-value="value = $event"
    />
    <PerFeatureField
      v-else-if="setting.type === 'feature-choices' || setting.type === 'feature-numbers'"
      :setting
      :features
      :model-value="value as ValuesByFeature"
      @update:model-value="value = $event"
    />
    <MatricesField
      v-else-if="setting.type === 'feature-matrices'"
      :features
      :dataset
      :model-value="value as Record<string, Matrix>"
      @update:model-value="value = $event"
    />
    <FeatureListField
      v-else
      :features
      :model-value="value as string[]"
      @update:model-value="value = $event"
    />
  </fieldset>
</template>

<style scoped>
.switch {
  margin-bottom: 4px;
  font-weight: 600;
}
/* In columns, so that related options stand under one another. */
.ticks {
  columns: 230px;
  column-gap: 24px;
}
.ticks .choice {
  padding-bottom: 4px;
  break-inside: avoid;
}
.wide {
  display: grid;
  grid-column: 1 / -1;
  gap: 8px;
}
legend {
  margin: 0;
}
</style>
