<script setup lang="ts">
import { ArrowDown, ArrowUp, Pencil, Trash2 } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, nextTick, ref, type Component } from 'vue'
import type { ModelOverview, StoredData, UnfinishedRule } from '../../core/api'
import { entryPhrase, nounOf } from '../../core/reports/views/families'
import { capitalised } from '../../core/wording'
import type { Rule, RuleList, RuleListView } from '../../sdk'
import WorkProgress from '../models/WorkProgress.vue'
import { useDataChoice, useModels } from '../models/state'
import NoteBox from '../shared/NoteBox.vue'
import SelectField from '../shared/SelectField.vue'
import { useAction } from '../shared/requests'
import PhraseText from '../views/PhraseText.vue'
import RuleTable from '../views/RuleTable.vue'
import RuleForm from './RuleForm.vue'
import { isSameList, isSameRule } from './conditions'

const { model, view, save } = defineProps<{
  model: ModelOverview
  view: RuleListView
  save: (data: StoredData, list: RuleList) => Promise<void>
}>()
defineEmits<{ close: [] }>()
/** Nothing while the rules are as the model has them. */
const changed = defineModel<RuleList>()
const unfinished = defineModel<readonly UnfinishedRule[]>('unfinished', { required: true })
const { earlierRules } = useModels()
const { options, chosen, data } = useDataChoice(model)
const table = ref<InstanceType<typeof RuleTable>>()

const { one: noun, many: nouns } = nounOf(view)
const saved: RuleList = { id: view.id, rules: view.rules, otherwise: view.otherwise }
const list = computed(() => changed.value ?? saved)
const rules = computed(() => list.value.rules)
const isChanged = computed(() => !isSameList(list.value, saved))
/** After a restart, only the saved rules can be gone back to. */
const history = computed(() => earlierRules.get(model.id) ?? (isChanged.value ? [saved] : []))
/** The figures hold for the saved rules alone. */
const draft = computed(() => ({
  ...view,
  ...list.value,
  columns: [],
  figures: [],
  cited: undefined,
}))
/** The position of the rule in the form. A new one comes after the last. */
const inForm = ref<number>()
const outcomes = view.parts?.outcomes.map((value) => ({ value, label: value })) ?? []

/** Each with the position of the rule that it is to replace. One whose rule is deleted is left out. */
const begun = computed(() =>
  unfinished.value.map((one) => ({ ...one, at: positionOf(one) })).filter(({ at }) => at >= 0),
)

function positionOf({ original }: UnfinishedRule): number {
  return original ? rules.value.findIndex((rule) => isSameRule(rule, original)) : rules.value.length
}

function begunOn(at: number): UnfinishedRule | undefined {
  return unfinished.value.find(({ original }) => isSameRule(original, rules.value.at(at)))
}

/** Without a form's content, forgets the one that was begun on this rule. */
function begin(at: number, content?: Omit<UnfinishedRule, 'original'>): void {
  const others = unfinished.value.filter((one) => one !== begunOn(at))
  const all = content ? [...others, { ...content, original: rules.value.at(at) }] : others
  // The draft must say which list they belong to.
  changed.value = all.length > 0 || isChanged.value ? list.value : undefined
  unfinished.value = all
}

function change(changes: Partial<RuleList>): void {
  earlierRules.set(model.id, [...history.value, list.value])
  changed.value = { ...list.value, ...changes }
}

function undo(): void {
  const earlier = history.value
  earlierRules.set(model.id, earlier.slice(0, -1))
  changed.value = earlier.at(-1)
}

async function put(rule: Rule, from: number, to: number): Promise<void> {
  change({ rules: rules.value.toSpliced(from, 1).toSpliced(to, 0, rule) })
  await nextTick()
  table.value?.show(to)
}

async function finishRule(rule: Rule, from: number, to: number): Promise<void> {
  unfinished.value = unfinished.value.filter((one) => one !== begunOn(from))
  inForm.value = undefined
  await put(rule, from, to)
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
  if (!data.value) throw new Error(`Import some data first, on which the ${nouns} can be counted.`)
  await save(data.value, list.value)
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
          :disabled="!isChanged || begun.length > 0"
          :loading="waiting"
          @click="perform"
        >
          {{ model.facts.isEdited ? `Save the ${nouns}` : 'Save as a copy' }}
        </NButton>
      </div>
    </div>
    <WorkProgress task="applying" />
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <NoteBox v-for="{ at, rule, original } in begun" :key="at">
      {{ original ? `Your change to ${noun} ${at + 1}` : `Your new ${noun}` }} is not in the list
      yet:
      <PhraseText :phrase="entryPhrase(rule, view)" />
      <template #actions>
        <button class="link" @click="inForm = at">Finish it</button>
        <button class="link" @click="begin(at)">Discard it</button>
      </template>
    </NoteBox>
    <RuleTable ref="table" :view="draft">
      <template #tools>
        <NButton size="small" data-repeats :disabled="history.length === 0" @click="undo"
          >Undo the last change</NButton
        >
        <NButton size="small" @click="inForm = rules.length">Add a {{ noun }}</NButton>
      </template>
      <template #actions="{ rule: at }">
        <div class="actions">
          <label class="choice">
            <input
              type="checkbox"
              :aria-label="`${capitalised(noun)} ${at + 1} is on`"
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
            :aria-label="`${label}: ${noun} ${at + 1}`"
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
        :help="`The class where no ${noun} applies.`"
        :options="outcomes"
        :model-value="list.otherwise"
        @update:model-value="change({ otherwise: $event })"
      />
      <SelectField
        v-if="options.length > 0"
        v-model="chosen"
        :label="`Count the ${nouns} on`"
        :help="`Each ${noun}’s figures are counted afresh on these rows.`"
        :options
      />
    </div>
    <RuleForm
      v-if="inForm !== undefined && view.parts"
      :parts="view.parts"
      :view
      :rules
      :at="inForm"
      :begun="begunOn(inForm)"
      @change="begin(inForm, $event)"
      @done="finishRule"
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
