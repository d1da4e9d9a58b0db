<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { isByMorph } from '../../core/formats/interlinear'
import { guessedCells, guessesFor, type TextToken } from '../../core/tagging/page'
import { boundariesOf, MORPHS, partsOf, signsOf } from '../../sdk'
import { useEditing } from './editing'
import { press } from './keys'

/** Below this probability, a guess is marked. */
const SURE = 0.8

const { token, lines } = defineProps<{
  token: TextToken
  lines: readonly string[]
  isStop: boolean
}>()
const editing = useEditing()
const isChosen = computed(() => editing.chosenRow === token.row)

const shown = computed(() => {
  const { models } = editing
  const [guessed, guesses] = [guessedCells(models, token), guessesFor(models, token)]
  const cellIn = (name: string): string => token.settled[name] || (guessed[name] ?? '')
  const boundaries = boundariesOf(partsOf(cellIn(MORPHS) ?? ''))
  return lines.map((name) => {
    const guess = guesses[models.findIndex(({ column }) => column === name)]
    const parts = isByMorph(name) ? partsOf(cellIn(name)) : [cellIn(name)]
    return {
      name,
      isByMorph: isByMorph(name),
      parts: parts.map((part, at) => ({
        boundary: at > 0 ? (boundaries[at - 1] ?? '-') : '',
        text: name === MORPHS && parts.length > 1 ? signsOf(part).bare : part,
      })),
      look: {
        morph: name === MORPHS,
        guessed: Object.hasOwn(guessed, name),
        corrected: token.corrected.includes(name) && !Object.hasOwn(guessed, name),
      },
      isUnsure: guess !== undefined && guess.probability < SURE,
      isNew: token.novel.includes(name),
    }
  })
})
const morphs = computed(() => Math.max(1, ...shown.value.map(({ parts }) => parts.length)))

const button = useTemplateRef('button')
watch(
  [() => editing.focus, button],
  () => {
    if (!isChosen.value) return
    if (editing.focus?.on === 'word') button.value?.focus({ preventScroll: true })
    button.value?.closest('li')?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <button
    ref="button"
    :class="{ unsure: shown.some(({ isUnsure }) => isUnsure) }"
    :style="{ gridTemplateColumns: `repeat(${morphs}, auto) 1fr` }"
    :aria-pressed="isChosen"
    :tabindex="isStop ? 0 : -1"
    @click="editing.choose(token.row, 'form')"
    @keydown="press(editing, token, $event) && $event.preventDefault()"
  >
    <span class="form whole">{{ token.word }}</span>
    <template v-for="(line, at) in shown" :key="line.name">
      {{ ' ' }}
      <span v-if="line.parts.length === 0" class="line whole" :style="{ gridRow: at + 2 }" />
      <span
        v-for="({ boundary, text }, place) in line.parts"
        :key="place"
        class="line"
        :class="{ whole: !line.isByMorph }"
        :style="{ gridRow: at + 2 }"
      >
        <span :class="line.look"
          >{{ boundary }}<bdi>{{ text }}</bdi></span
        >
        <span v-if="line.isUnsure && place === line.parts.length - 1" class="doubt" />
        <template v-if="line.isNew">{{ ' ' }}<span class="new">new</span></template>
      </span>
    </template>
  </button>
</template>

<style scoped>
button {
  display: grid;
  align-content: start;
  max-width: 100%;
  padding: 2px 6px;
  border: 0;
  border-radius: 5px;
  background: none;
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}
button:is(:hover, [aria-pressed='true']) {
  background: var(--accent-soft);
}
button:focus-visible {
  outline-offset: -1px;
}
.whole {
  grid-column: 1 / -1;
}
.line {
  min-height: 19px;
  font-size: 12px;
  line-height: 19px;
  overflow-wrap: anywhere;
}
.morph {
  font-family: var(--form-font);
  font-size: 14px;
}
.guessed {
  color: var(--muted);
  font-style: italic;
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
.unsure .guessed,
.doubt {
  color: var(--wrong);
}
.doubt::after {
  content: '\a0?' / '';
}
.new {
  padding: 0 5px;
  border: 1px solid currentColor;
  border-radius: 8px;
  color: var(--muted);
  font-size: 11px;
}
.corrected {
  color: var(--accent);
  font-weight: 700;
}
</style>
