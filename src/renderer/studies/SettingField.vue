<script setup lang="ts">
import type { Setting, SettingValue } from '../../sdk'
import FormField from '../shared/FormField.vue'
import SelectField from '../shared/SelectField.vue'
import FeatureListField from './FeatureListField.vue'
import PerFeatureField, { type ValuesByFeature } from './PerFeatureField.vue'

defineProps<{ setting: Setting }>()
const value = defineModel<SettingValue>({ required: true })
</script>

<template>
  <FormField
    v-if="setting.type === 'integer' || setting.type === 'number'"
    v-slot="field"
    :label="setting.label"
    :help="setting.help"
  >
    <input
      v-bind="field"
      v-model="value"
      type="number"
      required
      :min="setting.min"
      :max="setting.max"
      :step="setting.type === 'integer' ? 1 : 'any'"
    />
  </FormField>
  <SelectField
    v-else-if="setting.type === 'choice'"
    v-model="value"
    :label="setting.label"
    :help="setting.help"
    :options="setting.options"
  />
  <div v-else-if="setting.type === 'switch'">
    <label class="choice"><input v-model="value" type="checkbox" />{{ setting.label }}</label>
    <p class="help">{{ setting.help }}</p>
  </div>
  <fieldset v-else class="wide">
    <legend>{{ setting.label }}</legend>
    <p class="help">{{ setting.help }}</p>
    <PerFeatureField
      v-if="setting.type === 'feature-choices' || setting.type === 'feature-numbers'"
      :setting
      :model-value="value as ValuesByFeature"
      @update:model-value="value = $event"
    />
    <FeatureListField
      v-else
      :model-value="value as string[]"
      @update:model-value="value = $event"
    />
  </fieldset>
</template>

<style scoped>
.choice {
  margin-bottom: 4px;
  font-weight: 600;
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
