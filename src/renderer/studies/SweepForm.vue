<script setup lang="ts">
import { computed } from 'vue'
import { applies, defaultSettings } from '../../core/learners/settings'
import type { SweptValue } from '../../core/studies/variation'
import type { LearnerManifest, Setting, Settings } from '../../sdk'
import SelectField from '../shared/SelectField.vue'
import type { Entry } from './draft'
import NumberListField from './NumberListField.vue'

const { learner, settings } = defineProps<{ learner: LearnerManifest; settings: Settings }>()
const sweep = defineModel<Entry['sweep']>({ required: true })

const offers = computed(() => {
  const all = { ...defaultSettings(learner.settings), ...settings }
  const open = Object.entries(learner.settings).filter(
    ([key, setting]) => !(key in sweep.value) && applies(setting, all) && usualValues(setting),
  )
  return [{ value: '', label: 'Choose…' }, ...open.map(([value, { label }]) => ({ value, label }))]
})

/** Nothing for a setting that cannot be swept. */
function usualValues(setting: Setting): readonly SweptValue[] | undefined {
  if (setting.type === 'switch') return [false, true]
  if (setting.type === 'choice') return setting.tune ?? setting.options.map(({ value }) => value)
  if (setting.type === 'integer' || setting.type === 'number')
    return setting.tune ?? [setting.default]
  return undefined
}

function optionsOf(setting: Setting): readonly { value: SweptValue; label: string }[] {
  if (setting.type === 'choice') return setting.options
  return [
    { value: false, label: 'Off' },
    { value: true, label: 'On' },
  ]
}

/** A sweep without values is none. */
function change(key: string, values: readonly SweptValue[] = []): void {
  const all = Object.entries({ ...sweep.value, [key]: values })
  sweep.value = Object.fromEntries(all.filter(([, own]) => own.length > 0))
}

function toggle(key: string, value: SweptValue): void {
  const values = sweep.value[key]
  change(key, values.includes(value) ? values.filter((one) => one !== value) : [...values, value])
}
</script>

<template>
  <div class="fields">
    <div v-for="(values, key) in sweep" :key class="sweep">
      <NumberListField
        v-if="learner.settings[key].type === 'integer' || learner.settings[key].type === 'number'"
        :label="`${learner.settings[key].label}: values to try`"
        :expected="learner.settings[key]"
        :model-value="values"
        @update:model-value="change(key, $event)"
      />
      <fieldset v-else class="sweep">
        <legend>{{ learner.settings[key].label }}: values to try</legend>
        <label
          v-for="{ value, label } in optionsOf(learner.settings[key])"
          :key="label"
          class="choice"
        >
          <input type="checkbox" :checked="values.includes(value)" @change="toggle(key, value)" />
          {{ label }}
        </label>
      </fieldset>
      <button type="button" class="link" @click="change(key)">Remove this sweep</button>
    </div>
    <SelectField
      v-if="offers.length > 1"
      :key="offers.length"
      label="Sweep a setting"
      help="Runs the learner once for each value, to show what the setting does."
      :options="offers"
      model-value=""
      @update:model-value="$event && change($event, usualValues(learner.settings[$event]))"
    />
  </div>
</template>

<style scoped>
.sweep {
  display: grid;
  align-content: start;
  gap: 4px;
}
.link {
  justify-self: start;
}
</style>
