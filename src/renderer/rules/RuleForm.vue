<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref, shallowRef, watch } from 'vue'
import type { TypedNumber, UnfinishedRule } from '../../core/api'
import { entryPhrase, nounOf } from '../../core/reports/views/families'
import { capitalised } from '../../core/wording'
import type { Condition, Rule, RuleListView, RuleParts } from '../../sdk'
import FormField from '../shared/FormField.vue'
import NumberInput from '../shared/NumberInput.vue'
import SelectField from '../shared/SelectField.vue'
import SideDrawer from '../shared/SideDrawer.vue'
import PhraseText from '../views/PhraseText.vue'
import ConditionFields from './ConditionFields.vue'
import { blankCondition } from './conditions'

const { parts, rules, at, begun } = defineProps<{
  parts: RuleParts
  view: Pick<RuleListView, 'wording' | 'noun' | 'features'>
  rules: readonly Rule[]
  /** The rule's position. That of a new one is after the last. */
  at: number
  /** What the form held when it was last closed. */
  begun?: UnfinishedRule
}>()
const emit = defineEmits<{
  change: [content: Omit<UnfinishedRule, 'original'>]
  done: [rule: Rule, from: number, to: number]
  close: []
}>()

const newConditions = (): Condition[] => parts.subjects.slice(0, 1).map(blankCondition)
const rule = shallowRef<Rule>(
  (begun && { ...begun.rule, off: rules.at(at)?.off }) ??
    rules.at(at) ?? { conditions: newConditions(), outcome: parts.outcomes[0] },
)
const conditions = computed(() => rule.value.conditions)
const number = ref<TypedNumber>(begun?.number ?? at + 1)
watch([rule, number], () => emit('change', { rule: rule.value, number: number.value }))
const outcomes = parts.outcomes.map((value) => ({ value, label: value }))

function change(changes: Partial<Rule>): void {
  rule.value = { ...rule.value, ...changes }
}
</script>

<template>
  <SideDrawer :label="capitalised(nounOf(view).one)" @close="$emit('close')">
    <template #title><PhraseText :phrase="entryPhrase(rule, view)" /></template>
    <form class="stack loose" @submit.prevent="$emit('done', rule, at, Number(number) - 1)">
      <div class="stack">
        <ConditionFields
          v-for="(condition, index) in conditions"
          :key="index"
          :subjects="parts.subjects"
          :label="`Condition ${index + 1}`"
          :model-value="condition"
          @update:model-value="change({ conditions: conditions.with(index, $event) })"
          @remove="change({ conditions: conditions.toSpliced(index, 1) })"
        />
        <button
          type="button"
          class="link"
          @click="change({ conditions: [...conditions, ...newConditions()] })"
        >
          + Add a condition
        </button>
      </div>
      <div class="fields">
        <SelectField
          v-if="view.wording === 'becomes'"
          label="The tag that it changes"
          :options="[{ value: undefined, label: 'Any tag' }, ...outcomes]"
          :model-value="rule.from"
          @update:model-value="change({ from: $event })"
        />
        <SelectField
          :label="view.wording === 'becomes' ? 'The tag that it gives' : 'The class that it gives'"
          :options="outcomes"
          :model-value="rule.outcome"
          @update:model-value="change({ outcome: $event })"
        />
        <FormField v-slot="field" label="Place in the list">
          <NumberInput
            v-bind="field"
            v-model="number"
            :expected="{ type: 'integer', min: 1, max: Math.max(rules.length, at + 1) }"
          />
        </FormField>
      </div>
      <div class="row"><NButton type="primary" attr-type="submit">Put it in the list</NButton></div>
    </form>
  </SideDrawer>
</template>
