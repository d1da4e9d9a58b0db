<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import { EXAMPLES } from '../../core/models/readable'
import { MOST_VALUES, nounOf, sidePhrases } from '../../core/reports/views/families'
import { patternPhrase } from '../../core/reports/views/patterns'
import {
  plainCell,
  figureWriter,
  plainPhrase,
  rulePhrase,
  setOf,
  type Phrase,
} from '../../core/reports/views/sentences'
import { capitalised, counted, whole } from '../../core/wording'
import type { Cell, RuleListView } from '../../sdk'
import PageTurner from '../shared/PageTurner.vue'
import PhraseText from './PhraseText.vue'

const PAGE = 20
/** Stands for the rules' own order among the columns of figures. */
const POSITION = -1

const { view } = defineProps<{ view: RuleListView }>()
const query = ref('')
const outcome = ref<string>()
const order = ref({ column: POSITION, isDescending: false })
const start = ref(0)

/** The families whose long sets are written out. */
const unfolded = reactive(new Set<number>())

const noun = computed(() => nounOf(view))
const write = computed(() => figureWriter(view.figures))
const outcomes = computed(() => [...new Set(view.rules.map((rule) => rule.outcome))].sort())
const searchable = computed(() =>
  view.rules.map((rule, at) => {
    const own = view.features ? sidePhrases(rule, view.features) : [patternOf(at)]
    const texts = [rulePhrase(rule, view.wording), ...own].map(plainPhrase)
    // A word is found without the brackets around its letter.
    const words = view.cited?.[at].map((word) => word.replace(/[[\]]/g, '')) ?? []
    return [...texts, ...words].join(' ').toLowerCase()
  }),
)
const sorted = computed(() => {
  const { column, isDescending } = order.value
  const keyOf = (rule: number): Cell =>
    column === POSITION ? rule : (view.figures[rule]?.[column] ?? '')
  return [...view.rules.keys()].sort(
    (a, b) => compare(keyOf(a), keyOf(b)) * (isDescending ? -1 : 1),
  )
})
const listed = computed(() => {
  const sought = query.value.trim().normalize().toLowerCase()
  return sorted.value
    .filter((rule) => outcome.value === undefined || view.rules[rule].outcome === outcome.value)
    .filter((rule) => sought === '' || searchable.value[rule].includes(sought))
})
const headings = computed((): { name: string; column?: number; kind?: string }[] => [
  { column: POSITION, name: 'No.' },
  ...(view.places ? [{ name: 'Pattern' }] : []),
  ...(view.features
    ? [...view.features.map((name) => ({ name, kind: 'side' })), { name: 'Class', kind: 'outcome' }]
    : [{ name: capitalised(noun.value.one), kind: 'sentence' }]),
  ...(view.cited ? [{ name: EXAMPLES }] : []),
  ...view.columns.map((name, column) => ({ column, name })),
])

watch([query, outcome, order], () => (start.value = 0))
watch(listed, ({ length }) => start.value >= length && turnTo(Math.max(0, length - 1)))

function patternOf(rule: number): Phrase {
  return patternPhrase(view.rules[rule], view.places) ?? []
}

function sidesOf(rule: number): Phrase[] {
  return sidePhrases(
    view.rules[rule],
    view.features ?? [],
    unfolded.has(rule) ? Infinity : MOST_VALUES,
  )
}

/** A set wraps, but not after each of its values. */
function roomFor(side: Phrase): string | undefined {
  if (side.includes(', ')) return 'words'
  return side.filter((part) => part === ',').length > 2 ? 'letters' : undefined
}

function hasLongSet(rule: number): boolean {
  return view.rules[rule].conditions.some((one) => (setOf(one)?.members.length ?? 0) > MOST_VALUES)
}

/** Figures may come as text, such as "9.5%". */
function compare(a: Cell, b: Cell): number {
  const [first, second] = [a, b].map((cell) =>
    typeof cell === 'number' ? cell : parseFloat(plainCell(cell)),
  )
  if (Number.isNaN(first) !== Number.isNaN(second)) return Number.isNaN(first) ? -1 : 1
  return first - second || plainCell(a).localeCompare(plainCell(b))
}

function sortBy(column: number): void {
  const isSame = order.value.column === column
  order.value = { column, isDescending: isSame ? !order.value.isDescending : column !== POSITION }
}

function sortOf(column?: number): 'ascending' | 'descending' | undefined {
  if (column !== order.value.column) return undefined
  return order.value.isDescending ? 'descending' : 'ascending'
}

function turnTo(place: number): void {
  start.value = place - (place % PAGE)
}

defineExpose({
  /** Turns to the page of a rule, unless it is filtered out. */
  show: (rule: number) => listed.value.includes(rule) && turnTo(listed.value.indexOf(rule)),
})
</script>

<template>
  <div class="stack">
    <div class="row">
      <input
        v-model="query"
        type="search"
        dir="auto"
        :aria-label="`Filter ${view.title}`"
        :placeholder="`Filter the ${noun.many}`"
      />
      <select v-model="outcome" :aria-label="`Outcome in ${view.title}`">
        <option :value="undefined">Any outcome</option>
        <option v-for="one in outcomes" :key="one" :value="one">{{ one }}</option>
      </select>
      <span class="help" aria-live="polite">
        {{ listed.length < view.rules.length ? `${whole(listed.length)} of` : '' }}
        {{ counted(view.rules.length, noun.one, noun.many) }}
      </span>
      <div class="row tools"><slot name="tools" /></div>
    </div>
    <div class="scrolls" tabindex="0" role="group" :aria-label="view.title">
      <table class="ruled full" :class="{ families: view.features }" :aria-label="view.title">
        <thead>
          <tr>
            <th
              v-for="({ column, name, kind }, at) in headings"
              :key="at"
              :class="column === undefined ? kind : 'number'"
              :aria-sort="sortOf(column)"
            >
              <bdi v-if="column === undefined">{{ name }}</bdi>
              <button v-else type="button" class="link" title="Sort" @click="sortBy(column)">
                {{ name }}
              </button>
            </th>
            <th v-if="$slots.actions" class="actions"><span class="unseen">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="rule in listed.slice(start, start + PAGE)"
            :key="rule"
            :class="{ muted: view.rules[rule].off }"
          >
            <td class="number muted">{{ whole(rule + 1) }}</td>
            <td v-if="view.places" class="pattern"><PhraseText :phrase="patternOf(rule)" /></td>
            <td
              v-for="(phrase, at) in sidesOf(rule)"
              :key="at"
              class="side"
              :class="roomFor(phrase)"
            >
              <PhraseText :phrase />
            </td>
            <td :class="view.features ? 'outcome' : 'wraps'">
              <PhraseText
                :phrase="
                  view.features
                    ? [{ value: view.rules[rule].outcome }]
                    : rulePhrase(view.rules[rule], view.wording)
                "
              />
              <i v-if="view.rules[rule].off"> (switched off)</i>
              <button
                v-if="view.features && hasLongSet(rule)"
                type="button"
                class="link unfold"
                :aria-label="`All values of ${noun.one} ${rule + 1}`"
                :aria-pressed="unfolded.has(rule)"
                @click="unfolded.delete(rule) || unfolded.add(rule)"
              >
                {{ unfolded.has(rule) ? 'Fewer values' : 'All values' }}
              </button>
            </td>
            <td v-if="view.cited" class="examples">
              <div v-for="example in view.cited[rule]" :key="example">
                <bdi class="form">{{ example }}</bdi>
              </div>
            </td>
            <td v-for="(_, at) in view.columns" :key="at" class="number">
              {{ write(view.figures[rule]?.[at] ?? '', at) }}
            </td>
            <td v-if="$slots.actions" class="actions"><slot name="actions" :rule /></td>
          </tr>
        </tbody>
        <tfoot v-if="view.otherwise !== undefined && start + PAGE >= listed.length">
          <tr>
            <td />
            <td :colspan="headings.length - 1">
              <PhraseText :phrase="['otherwise ', { value: view.otherwise }]" />
            </td>
          </tr>
        </tfoot>
      </table>
    </div>
    <PageTurner v-model="start" :total="listed.length" :size="PAGE" />
  </div>
</template>

<style scoped>
.tools {
  margin-left: auto;
}
.sentence {
  width: 100%;
}
.wraps {
  line-height: 1.75;
  overflow-wrap: anywhere;
}
.ruled .pattern {
  min-width: 200px;
  white-space: normal;
  font: 1.07em var(--form-font);
  word-spacing: 0.15em;
}
.ruled.families :is(th, td) {
  padding-inline: 6px;
}
.ruled.families th {
  white-space: normal;
  vertical-align: bottom;
}
.ruled .side {
  text-align: center;
  white-space: normal;
}
td.side {
  font-family: var(--form-font);
}
td.letters {
  min-width: 62px;
}
td.words {
  min-width: 170px;
}
.families tbody tr + tr td {
  border-top: 1px solid var(--line);
}
.unfold {
  display: block;
  font-size: 12px;
}
.examples {
  line-height: 1.3;
}
/* These two stay in sight however many features there are. */
.families .outcome {
  position: sticky;
  right: 0;
  background: var(--paper);
  box-shadow: inset 1px 0 var(--line);
}
.families:has(.actions) .outcome {
  right: 74px;
}
.families .actions {
  position: sticky;
  right: 0;
  background: var(--paper);
  box-shadow: inset 1px 0 var(--line);
}
[aria-sort] button::after {
  content: ' ↑' / '';
}
[aria-sort='descending'] button::after {
  content: ' ↓' / '';
}
</style>
