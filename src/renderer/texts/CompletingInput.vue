<script setup lang="ts">
import { computed, ref, useId } from 'vue'

const MOST_OFFERED = 6

defineOptions({ inheritAttrs: false })
/** The likeliest first. */
const { known } = defineProps<{ known: readonly string[] }>()
const text = defineModel<string>({ required: true })
/** What the user typed, while completions of it are offered. */
const typed = ref<string>()
const id = useId()

const offered = computed(() => {
  const start = typed.value?.normalize()
  if (start === undefined) return []
  const lower = start.toLowerCase()
  const fitting = known.filter((one) => one !== start && one.toLowerCase().startsWith(lower))
  // Small letters are a stem's, and capitals a grammatical gloss's.
  const inCase = fitting.filter((one) => one.startsWith(start))
  return [...new Set([...inCase, ...fitting])].slice(0, MOST_OFFERED)
})
const active = computed(() => offered.value.indexOf(text.value))

function move(by: number): void {
  typed.value ??= ''
  const all = [typed.value, ...offered.value]
  text.value = all[(active.value + 1 + by + all.length) % all.length]
}

function take(completion: string): void {
  text.value = completion
  typed.value = undefined
}
</script>

<template>
  <div class="completing">
    <input
      v-bind="$attrs"
      :value="text"
      role="combobox"
      aria-autocomplete="list"
      :aria-expanded="offered.length > 0"
      :aria-controls="id"
      :aria-activedescendant="active < 0 ? undefined : `${id}-${active}`"
      dir="auto"
      spellcheck="false"
      autocomplete="off"
      @input="text = typed = ($event.target as HTMLInputElement).value"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter="typed = undefined"
      @blur="typed = undefined"
    />
    <ul v-show="offered.length > 0" :id role="listbox" aria-label="Completions">
      <li
        v-for="(completion, at) in offered"
        :id="`${id}-${at}`"
        :key="completion"
        role="option"
        :aria-selected="at === active"
        @mousedown.prevent="take(completion)"
      >
        <bdi>{{ completion }}</bdi>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.completing {
  position: relative;
  min-width: 0;
}
input {
  width: 100%;
}
ul {
  position: absolute;
  z-index: 2;
  min-width: 100%;
  max-width: 200px;
  border: 1px solid var(--edge);
  border-radius: 5px;
  background: var(--paper);
  overflow-wrap: anywhere;
}
li {
  padding: 2px 8px;
  cursor: pointer;
}
li:is(:hover, [aria-selected='true']) {
  background: var(--accent-soft);
}
</style>
