<script setup lang="ts">
import type { FeatureChoicesSetting, FeatureNumbersSetting } from '../../sdk'
import type { TypedNumber } from '../../core/api'
import type { ColumnSummary } from '../../core/data/sheet'
import NumberInput from '../shared/NumberInput.vue'

export type ValuesByFeature = Record<string, string | number>

const { setting, features } = defineProps<{
  setting: FeatureChoicesSetting | FeatureNumbersSetting
  features: readonly ColumnSummary[]
}>()
const values = defineModel<ValuesByFeature>({ required: true })

function valueFor(feature: string): string | number {
  return Object.hasOwn(values.value, feature) ? values.value[feature] : ''
}

/** A feature whose field is left empty is left out of the setting. */
function change(feature: string, value: string | number): void {
  const entries = features.map(({ name }) => [name, name === feature ? value : valueFor(name)])
  values.value = Object.fromEntries(entries.filter(([, entry]) => entry !== ''))
}
</script>

<template>
  <div class="features">
    <label v-for="{ name } in features" :key="name">
      <bdi>{{ name }}</bdi>
      <select
        v-if="setting.type === 'feature-choices'"
        :value="valueFor(name)"
        @change="change(name, ($event.target as HTMLSelectElement).value)"
      >
        <option value="">As usual</option>
        <option v-for="{ value, label } in setting.options" :key="value" :value>{{ label }}</option>
      </select>
      <NumberInput
        v-else
        is-optional
        :expected="{ ...setting, type: 'number' }"
        :model-value="valueFor(name) as TypedNumber"
        @update:model-value="change(name, $event)"
      />
    </label>
  </div>
</template>

<style scoped>
.features {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: 6px 24px;
}
label {
  display: grid;
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  align-items: center;
  gap: 8px;
  overflow-wrap: anywhere;
}
</style>
