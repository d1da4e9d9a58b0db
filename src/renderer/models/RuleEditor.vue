<script setup lang="ts">
import { ArrowDown, ArrowUp, Pencil, Trash2 } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, nextTick, ref, type Component } from 'vue'
import type { ModelOverview } from '../../core/bridge'
import type { Rule, RuleList, RuleListView } from '../../sdk'
import { api } from '../api'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import SelectField from '../shared/SelectField.vue'
import RuleTable from '../views/RuleTable.vue'
import { useDataChoice } from './data-choice'
import RuleForm from './RuleForm.vue'
import WorkProgress from './WorkProgress.vue'

const { model, view } = defineProps<{ model: ModelOverview; view: RuleListView }>()
const emit = defineEmits<{ saved: [copyId: number]; close: [] }>()
const { options, chosen, data } = useDataChoice(model)
const table = ref<InstanceType<typeof RuleTable>>()

const history = defineModel<readonly RuleList[]>({ required: true })
const list = computed(() => history.value[history.value.length - 1])
const rules = computed(() => list.value.rules)
/** The figures hold for the saved rules alone. */
const draft = computed(() => ({ ...view, ...list.value, columns: [], figures: [] }))
/** The position of the rule in the form. A new one comes after the last. */
const inForm = ref<number>()
const outcomes = view.parts?.outcomes.map((value) => ({ value, label: value })) ?? []

function change(changes: Partial<RuleList>): void {
  history.value = [...history.value, { ...list.value, ...changes }]
}

async function put(rule: Rule, from: number, to: number): Promise<void> {
  change({ rules: rules.value.toSpliced(from, 1).toSpliced(to, 0, rule) })
  inForm.value = undefined
  await nextTick()
  table.value?.show(to)
}

function actionsOn(
  at: number,
): { label: string; icon: Component; isDisabled?: boolean; act(): void }[] {
  const move = (to: number) => (): Promise<void> => put(rules.value[at], at, to)
  return [
    { label: 'Move up', icon: ArrowUp, isDisabled: at === 0, act: move(at - 1) },
    {
      label: 'Move down',
      icon: ArrowDown,
      isDisabled: at === rules.value.length - 1,
      act: move(at + 1),
    },
    { label: 'Edit', icon: Pencil, act: () => (inForm.value = at) },
    { label: 'Delete', icon: Trash2, act: () => change({ rules: rules.value.toSpliced(at, 1) }) },
  ]
}

const { perform, problem, waiting } = useAction(async () => {
  if (!data.value) throw new Error('Import some data first, on which the rules can be counted.')
  emit('saved', await api.models.edit({ modelId: model.id, data: data.value, list: list.value }))
})
</script>

<template>
  <section class="stack">
    <div class="row spread">
      <h2>
        Editing: <bdi>{{ view.title }}</bdi>
      </h2>
      <div class="row">
        <NButton @click="$emit('close')">Discard the changes</NButton>
        <NButton
          type="primary"
          :disabled="history.length === 1"
          :loading="waiting"
          @click="perform"
        >
          {{ model.facts.isEdited ? 'Save the rules' : 'Save as a copy' }}
        </NButton>
      </div>
    </div>
    <WorkProgress task="applying" />
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <RuleTable ref="table" :view="draft">
      <template #tools>
        <NButton
          size="small"
          :disabled="history.length === 1"
          @click="history = history.slice(0, -1)"
          >Undo the last change</NButton
        >
        <NButton size="small" @click="inForm = rules.length">Add a rule</NButton>
      </template>
      <template #actions="{ rule: at }">
        <div class="actions">
          <label class="choice">
            <input
              type="checkbox"
              :aria-label="`Rule ${at + 1} is on`"
              :checked="!rules[at].off"
              @change="put({ ...rules[at], off: !rules[at].off }, at, at)"
            />On
          </label>
          <NButton
            v-for="{ label, icon, isDisabled, act } in actionsOn(at)"
            :key="label"
            quaternary
            size="tiny"
            :title="label"
            :aria-label="`${label}: rule ${at + 1}`"
            :disabled="isDisabled"
            @click="act"
          >
            <component :is="icon" :size="15" />
          </NButton>
        </div>
      </template>
    </RuleTable>
    <div class="fields">
      <SelectField
        v-if="list.otherwise !== undefined"
        label="Otherwise"
        help="The class where no rule applies."
        :options="outcomes"
        :model-value="list.otherwise"
        @update:model-value="change({ otherwise: $event })"
      />
      <SelectField
        v-if="options.length > 0"
        v-model="chosen"
        label="Count the rules on"
        help="Each rule’s figures are counted afresh on these rows."
        :options
      />
    </div>
    <RuleForm
      v-if="inForm !== undefined && view.parts"
      :parts="view.parts"
      :wording="view.wording"
      :rules
      :at="inForm"
      @done="put"
      @close="inForm = undefined"
    />
  </section>
</template>

<style scoped>
.actions {
  display: flex;
  gap: 2px;
}
.choice {
  gap: 6px;
  margin-right: 10px;
}
</style>
