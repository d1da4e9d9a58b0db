<script setup lang="ts">
import { computed } from 'vue'
import type { SheetSummary } from '../../core/bridge'
import type { Roles } from '../../core/data/dataset'
import SelectField from '../shared/SelectField.vue'

const { sheet } = defineProps<{ sheet: SheetSummary }>()
/** The class is left open until the user has chosen it. */
const roles = defineModel<Partial<Roles>>({ required: true })

const classOptions = computed(() => [
  { value: undefined, label: 'Choose a column…', disabled: true },
  ...sheet.columns.map(({ name }) => ({ value: name, label: name })),
])
const others = computed(() => sheet.columns.filter(({ name }) => name !== roles.value.class))
const weightOptions = computed(() => [
  { value: undefined, label: 'None' },
  ...others.value
    .filter(({ type }) => type === 'numeric')
    .map(({ name }) => ({ value: name, label: name })),
])
const ignored = computed({
  get: () => [...(roles.value.ignored ?? [])],
  set: (names) => (roles.value = { ...roles.value, ignored: names }),
})

/** A column has one role, so it gives up the one that it had. The one that it replaces may be withheld. */
function assign(role: 'class' | 'weight', name?: string): void {
  const { weight } = roles.value
  const released = sheet.withheld.filter((other) => other === roles.value[role])
  roles.value = {
    class: roles.value.class,
    weight: weight === name ? undefined : weight,
    ignored: [...ignored.value, ...released].filter((other) => other !== name),
    [role]: name,
  }
}
</script>

<template>
  <div class="stack">
    <SelectField
      label="Class"
      help="The column that the learners are to predict."
      :options="classOptions"
      :model-value="roles.class"
      @update:model-value="assign('class', $event)"
    />
    <fieldset>
      <legend>Columns to ignore</legend>
      <div class="scrolls names">
        <template v-for="{ name } in others" :key="name">
          <label v-if="name !== roles.weight" class="choice">
            <input v-model="ignored" type="checkbox" :value="name" />
            <bdi>{{ name }}</bdi>
          </label>
        </template>
      </div>
      <p class="help">Ignore identifiers, and anything that gives the class away.</p>
    </fieldset>
    <SelectField
      v-if="weightOptions.length > 1"
      label="Exemplar weights"
      help="A column that says how much each instance counts, for learners that can use it."
      :options="weightOptions"
      :model-value="roles.weight"
      @update:model-value="assign('weight', $event)"
    />
  </div>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px 12px;
  max-height: 170px;
  margin: 0 -4px 2px;
  padding: 4px;
  overflow-wrap: anywhere;
}
</style>
