<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import type { TypedNumber } from '../../core/api'
import { BOUND_WORDS } from '../../core/reports/views/sentences'
import { MISSING, type Bounds, type Condition, type Subject } from '../../sdk'
import NumberInput from '../shared/NumberInput.vue'
import { blankCondition, valuesOf } from './conditions'

const MOST_OFFERED = 200

const { subjects } = defineProps<{ subjects: readonly Subject[]; label: string }>()
defineEmits<{ remove: [] }>()
const condition = defineModel<Condition>({ required: true })
const listId = useId()
const typed = ref('')

/** A learned rule may test something that the learner does not offer for new ones. */
const known = computed((): readonly Subject[] => {
  const { subject: name } = condition.value
  return subjects.some((one) => one.name === name)
    ? subjects
    : [...subjects, { name, type: 'text' }]
})
const values = computed(() => valuesOf(condition.value))
const bounds = computed(() => condition.value as Bounds)
const isUnbounded = computed(() => {
  const { above, atLeast, atMost } = bounds.value
  return (above ?? atLeast ?? atMost) === undefined
})
const offered = computed(() => {
  const all = known.value.find(({ name }) => name === condition.value.subject)?.values ?? []
  return all
    .filter((value) => value !== MISSING && value.startsWith(typed.value))
    .slice(0, MOST_OFFERED)
})

function chooseSubject({ target }: Event): void {
  condition.value = blankCondition(known.value[(target as HTMLSelectElement).selectedIndex])
}

function setValues(named: readonly string[], isDenied = 'noneOf' in condition.value): void {
  const { subject } = condition.value
  condition.value = isDenied ? { subject, noneOf: named } : { subject, oneOf: named }
}

function setValue(at: number, event: Event): void {
  typed.value = textOf(event)
  setValues(values.value?.with(at, typed.value) ?? [])
}

function setBound(key: keyof Bounds, bound: TypedNumber): void {
  condition.value = { ...condition.value, [key]: bound === '' ? undefined : bound }
}

function textOf({ target }: Event): string {
  return (target as HTMLInputElement).value
}
</script>

<template>
  <div class="panel row" role="group" :aria-label="label">
    <select aria-label="Subject" :value="condition.subject" @change="chooseSubject">
      <option v-for="{ name } in known" :key="name" :value="name">{{ name }}</option>
    </select>
    <template v-if="values">
      <select
        aria-label="Test"
        :value="'noneOf' in condition ? 'is not' : 'is'"
        @change="setValues(values, textOf($event) === 'is not')"
      >
        <option>is</option>
        <option>is not</option>
      </select>
      <span v-for="(value, at) in values" :key="at" class="value">
        <input
          class="form"
          dir="auto"
          placeholder="missing"
          :aria-label="`Value ${at + 1}`"
          :list="listId"
          :value
          @focus="typed = value"
          @input="setValue(at, $event)"
          @change="setValues(values.map((each) => each.trim()))"
        />
        <button
          v-if="values.length > 1"
          type="button"
          class="link"
          :aria-label="`Remove value ${at + 1}`"
          @click="setValues(values.toSpliced(at, 1))"
        >
          <X :size="15" />
        </button>
      </span>
      <datalist :id="listId"><option v-for="value in offered" :key="value" :value /></datalist>
      <button type="button" class="link" @click="setValues([...values, MISSING])">
        + Another value
      </button>
    </template>
    <template v-else>
      <label v-for="(words, key) in BOUND_WORDS" :key class="choice">
        {{ words }}
        <NumberInput
          is-optional
          :expected="{ type: 'number' }"
          :required="isUnbounded"
          :model-value="bounds[key] ?? ''"
          @update:model-value="setBound(key, $event)"
        />
      </label>
    </template>
    <button type="button" class="link remove" @click="$emit('remove')">Remove</button>
  </div>
</template>

<style scoped>
.panel {
  padding: 10px 12px;
}
.value {
  display: flex;
  gap: 4px;
}
.value input {
  width: 130px;
}
.remove {
  margin-left: auto;
}
</style>
