<script setup lang="ts">
// A line of fields for each morph. The model glosses whatever the user cuts, but leaves what they type.
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { isByMorph } from '../../core/formats/interlinear'
import { entriesOf, type Cells, type FilledColumns, type TextToken } from '../../core/tagging/page'
import { cellOfParts, MORPH_GLOSSES, MORPH_TAGS, MORPHS, partsOf } from '../../sdk'
import { api } from '../api'
import CompletingInput from './CompletingInput.vue'
import { useEditing } from './editing'
import { CUTS, joinMorphs, splitMorph } from './morph-edits'

const LABELS: Cells = { [MORPHS]: 'Morph', [MORPH_GLOSSES]: 'Gloss', [MORPH_TAGS]: 'Tag' }

interface Morph {
  readonly parts: Record<string, string>
  /** The columns in which the user has typed. */
  readonly typed: string[]
}

const { model, token, cells } = defineProps<{
  model: FilledColumns
  token: TextToken
  cells: Cells
}>()
const emit = defineEmits<{ change: [cells: Cells] }>()
const editing = useEditing()
const columns = Object.keys(LABELS).filter((name) => model.columns.includes(name))

function morphOf(text: string): Morph {
  return {
    parts: { ...Object.fromEntries(columns.map((name) => [name, ''])), [MORPHS]: text },
    typed: [],
  }
}

function cellsOf(all: readonly Morph[]): Cells {
  const own = all.filter(({ parts }) => Object.values(parts).some((part) => part.trim()))
  const cellIn = (name: string): string => cellOfParts(own.map(({ parts }) => parts[name].trim()))
  return Object.fromEntries(columns.map((name) => [name, cellIn(name)]))
}

const morphs = ref<Morph[]>([])
watch(
  () => columns.map((name) => cells[name]).join('\t'),
  (given) => {
    if (morphs.value.length > 0 && given === Object.values(cellsOf(morphs.value)).join('\t')) return
    const parts = columns.map((name) => partsOf(cells[name]))
    const length = Math.max(...parts.map((own) => own.length))
    const partsAt = (at: number): Morph['parts'] =>
      Object.fromEntries(columns.map((name, index) => [name, parts[index][at] ?? '']))
    morphs.value = Array.from({ length }, (_, at) => ({ parts: partsAt(at), typed: [] }))
    if (length === 0) morphs.value = [morphOf(token.word)]
  },
  { immediate: true },
)

/** The word's own suggestions come before the corpus's. */
const known = computed(() => {
  const suggested = editing.page?.sentences.flatMap(({ tokens }) => tokens) ?? []
  const all = [token, ...suggested].flatMap(({ suggestions }) => suggestions.flat())
  const entries = columns.map((name) => {
    const near = all.flatMap((one) => entriesOf(name, one.cells[name] ?? ''))
    const own = token.suggestions.flat().flatMap((one) => entriesOf(name, one.cells[name] ?? ''))
    return [name, [...new Set([...own, ...(editing.completions[name] ?? []), ...near])]] as const
  })
  return Object.fromEntries(entries)
})

function type(morph: Morph, column: string, text: string): void {
  morph.parts[column] = text
  morph.typed.push(column)
  emit('change', cellsOf(morphs.value))
  if (column === MORPHS) void glossAnew()
}

async function glossAnew(): Promise<void> {
  const asked = cellsOf(morphs.value)[MORPHS]
  const trial = model.columns.map((column) => ({
    row: token.row,
    column,
    tag: column === MORPHS ? asked : '',
  }))
  const start = (editing.sentence?.number ?? 1) - 1
  const { sentences, models } = await api.texts.page({ ...editing.ids, start, count: 1, trial })
  const [guess] =
    sentences[0].tokens.find(({ row }) => row === token.row)?.suggestions[
      models.findIndex(({ column }) => column === model.column)
    ] ?? []
  const isCurrent = asked === cellsOf(morphs.value)[MORPHS]
  if (!guess || !isCurrent || partsOf(guess.tag).length !== morphs.value.length) return
  for (const name of columns.filter((own) => own !== MORPHS)) {
    const parts = partsOf(guess.cells[name] ?? '')
    morphs.value.forEach((morph, at) => {
      if (!morph.typed.includes(name)) morph.parts[name] = parts[at] ?? ''
    })
  }
  const ofWord = Object.entries(guess.cells).filter(([name]) => !isByMorph(name) && !cells[name])
  emit('change', { ...Object.fromEntries(ofWord), ...cellsOf(morphs.value) })
}

const grid = useTemplateRef('grid')

async function recut(at: number, count: number, texts: string[], caret: number): Promise<void> {
  morphs.value.splice(at, count, ...texts.map(morphOf))
  emit('change', cellsOf(morphs.value))
  void glossAnew()
  await nextTick()
  const field = grid.value?.querySelectorAll('input')[(at + texts.length - 1) * columns.length]
  field?.focus()
  field?.setSelectionRange(caret, caret)
}

function join(at: number): void {
  const [first, second] = morphs.value.slice(at, at + 2).map(({ parts }) => parts[MORPHS])
  const joined = joinMorphs(first, second)
  void recut(at, 2, [joined], Math.min(first.length, joined.length))
}

function onKey(at: number, event: KeyboardEvent): void {
  const { value, selectionStart: caret, selectionEnd } = event.target as HTMLInputElement
  if (caret === null || caret !== selectionEnd || event.isComposing) return
  const isLast = at === morphs.value.length - 1
  // At the end of the word, a cut starts a further morph. Elsewhere at an edge it is an affix's sign.
  if (CUTS.includes(event.key) && caret > 0 && (caret < value.length || isLast)) {
    const texts = splitMorph(value, caret, event.key, known.value[MORPHS])
    void recut(at, 1, texts, texts[1].length - (value.length - caret))
  } else if (event.key === 'Backspace' && caret === 0 && at > 0) join(at - 1)
  else if (event.key === 'Delete' && caret === value.length && !isLast) join(at)
  else return
  event.preventDefault()
}
</script>

<template>
  <div class="stack fields-of-morphs">
    <div
      ref="grid"
      class="morphs"
      :style="{ gridTemplateColumns: columns.length > 2 ? '5fr 5fr 3fr' : '1fr 1fr' }"
    >
      <strong v-for="name in columns" :key="name" aria-hidden="true">{{ LABELS[name] }}</strong>
      <template v-for="(morph, at) in morphs" :key="at">
        <CompletingInput
          v-for="name in columns"
          :key="name"
          :model-value="morph.parts[name]"
          :known="known[name]"
          :aria-label="`${LABELS[name]} ${at + 1}`"
          :class="{ form: name === MORPHS }"
          @update:model-value="type(morph, name, $event)"
          @keydown="name === MORPHS && onKey(at, $event)"
        />
      </template>
    </div>
    <p class="help">A hyphen inside a morph splits it, and Backspace at its start joins it.</p>
  </div>
</template>

<style scoped>
.fields-of-morphs {
  gap: 4px;
}
.morphs {
  display: grid;
  gap: 4px;
}
</style>
