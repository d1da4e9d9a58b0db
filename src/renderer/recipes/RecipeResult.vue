<script setup lang="ts">
import { computed, ref } from 'vue'
import { makesInstances } from '../../core/recipes/offers'
import { counted, whole } from '../../core/wording'
import type { View } from '../../sdk'
import NoteBox from '../shared/NoteBox.vue'
import PageTurner from '../shared/PageTurner.vue'
import RowsTable from '../sheets/RowsTable.vue'
import { useIgnoredColumns } from '../sheets/ignored-columns'
import ViewList from '../views/ViewList.vue'
import NotationKey from './NotationKey.vue'
import { useDraft } from './draft'

const PAGE = 12

const draft = useDraft()
const turned = ref(0)
const start = computed(() =>
  turned.value < (draft.preview?.firstRows.length ?? 0) ? turned.value : 0,
)

const named = (role: string): string[] =>
  draft.preview?.columns.filter((column) => column.role === role).map(({ name }) => name) ?? []
const roles = computed(() => {
  const [className] = named('class')
  return className === undefined
    ? undefined
    : { class: className, weight: named('weight').at(0), ignored: named('ignored') }
})

const ignored = useIgnoredColumns(() => ({ recipe: draft.preview?.recipe, roles: roles.value }))
const table = computed(() => {
  const { columns = [], firstRows = [] } = draft.preview ?? {}
  return ignored.shownOf({ columns, rows: firstRows.slice(start.value, start.value + PAGE) })
})

/** The column that the open tool has made, or else works on. */
const inSight = computed(() => {
  const { preview, openStep: at, steps } = draft
  const step = at === undefined ? undefined : preview?.steps.at(at)
  if (!preview || !step || at === undefined || makesInstances(steps.at(at)?.step ?? ''))
    return undefined
  // The columns that a stacked sheet brings are empty in the first rows.
  if (steps[at]?.step === 'stack') return undefined
  const after = preview.steps.at(at + 1)?.columns ?? preview.columns.map(({ name }) => name)
  const named = [step.options.columns ?? [], step.options.column ?? []].flat()
  return after.find((name) => !step.columns.includes(name)) ?? named.map(String).at(0)
})

const summary = computed(() => {
  if (!draft.preview) return ''
  const { rows, columns, steps, fittedOn, outcome } = draft.preview
  const classes = columns.find(({ role }) => role === 'class')
  if (!classes) return `${counted(rows, 'row')} so far`
  const all = steps.at(-1)?.rows ?? rows
  const part = fittedOn !== undefined && fittedOn < all ? `${whole(fittedOn)} of ` : ''
  const from = fittedOn === undefined ? '' : ` from ${part}${counted(all, 'row')}`
  return [
    counted(rows, 'instance') + from,
    counted(named('feature').length, 'feature'),
    outcome === 'number' || (outcome === 'form' && classes.values > rows / 2)
      ? `a ${outcome} to predict`
      : counted(classes.values, 'class', 'classes'),
  ].join(' · ')
})

/** The rows that a step could not use, and what the steps learned. */
const lists = computed(() => {
  const { problems = [], views = [] } = draft.preview ?? {}
  const listed = problems.map(({ title, items }): View => ({
    kind: 'table',
    title,
    columns: ['Item', 'File', 'Line'],
    rows: items.map(({ text, file, line }) => [text, file, line ?? '']),
  }))
  return [...listed, ...views].map((view, at) => ({
    view,
    isProblem: at < listed.length,
    label: view.kind === 'table' ? `${view.title} (${whole(view.rows.length)})` : view.title,
  }))
})
const opened = ref<string>()
const shown = computed(() => lists.value.find(({ view }) => view.title === opened.value))
</script>

<template>
  <div class="stack" :aria-busy="draft.waiting">
    <p v-if="draft.steps.length === 0" class="muted">
      A recipe turns words or sentences into features, and tidies columns and rows. Without one,
      each row is an instance as it stands.
    </p>
    <NoteBox v-if="draft.problem" :problem="!draft.isUnfinished">{{ draft.problem }}</NoteBox>
    <slot />
    <div class="row spread">
      <h2>{{ summary }}</h2>
      <span v-if="draft.waiting" class="help">Updating…</span>
    </div>
    <NoteBox v-for="{ view, label, isProblem } in lists" :key="view.title">
      {{ label
      }}<template v-if="!isProblem">. Each job learns its own from its training part.</template>
      <template #actions>
        <button
          class="link"
          :aria-label="`${view === shown?.view ? 'Hide' : 'Show'}: ${view.title}`"
          @click="opened = view === shown?.view ? undefined : view.title"
        >
          {{ view === shown?.view ? 'Hide' : 'Show' }}
        </button>
      </template>
    </NoteBox>
    <ViewList v-if="shown" :key="shown.label" :views="[shown.view]" />
    <template v-else-if="draft.preview">
      <RowsTable :class="{ stale: draft.waiting }" v-bind="table" :start :roles :in-sight />
      <div class="row spread">
        <div class="row">
          <PageTurner
            :model-value="start"
            :total="draft.preview.firstRows.length"
            :size="PAGE"
            @update:model-value="turned = $event"
          /><span v-if="draft.preview.rows > draft.preview.firstRows.length" class="help"
            >in this preview</span
          >
        </div>
        <label v-if="ignored.canHide" class="choice"
          ><input v-model="ignored.areShown" type="checkbox" /> Show ignored columns</label
        >
      </div>
      <NotationKey :recipe="draft.preview.recipe" />
    </template>
  </div>
</template>

<style scoped>
.row .row {
  gap: 4px;
}
.stale {
  opacity: 0.6;
  transition: opacity 0s 0.3s;
}
</style>
