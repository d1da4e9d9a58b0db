<script setup lang="ts">
import { computed } from 'vue'
import { INTERLINEAR_NAMES, isOfMorphs } from '../../core/formats/interlinear'
import type { InterlinearSentence } from '../../core/formats/read/preview'
import { RIGHT_TO_LEFT } from '../../core/text/alignment'
import { counted } from '../../core/wording'
import { partsOf } from '../../sdk'
import { TIER_LABELS } from './tier-labels'

/** A sentence that can only be read: its words over their morphs and glosses, and its translation. */
const { sentence, names = INTERLINEAR_NAMES } = defineProps<{
  sentence: InterlinearSentence
  /** The columns that its words have cells for. */
  names?: readonly string[]
}>()
const labels = new Map<string, string>(Object.entries(TIER_LABELS))

const lines = computed(() =>
  names
    .map((kind, at) => ({ kind, at }))
    .filter(({ at }) => sentence.words.some((cells) => cells[at])),
)
/** Each word's parts, line by line. */
const stacks = computed(() =>
  sentence.words.map((cells) =>
    lines.value.map(({ kind, at }) => (isOfMorphs(kind) ? partsOf(cells[at]) : [cells[at]])),
  ),
)
const isRightToLeft = computed(
  () =>
    2 * sentence.words.filter(([word]) => RIGHT_TO_LEFT.test(word)).length >= stacks.value.length,
)
</script>

<template>
  <div class="interlinear" :dir="isRightToLeft ? 'rtl' : 'ltr'">
    <div class="labels help">
      <div v-for="{ kind } in lines" :key="kind">
        <bdi>{{ labels.get(kind) ?? kind }}</bdi>
      </div>
    </div>
    <div class="words form">
      <div v-for="(stack, word) in stacks" :key="word" class="stacked">
        <template v-for="(parts, line) in stack" :key="line">
          <span
            v-for="(part, at) in parts.length > 0 ? parts : ['']"
            :key="at"
            :class="{ word: lines[line].at === 0 }"
            :data-line="lines[line].kind"
            :style="{
              gridRow: line + 1,
              gridColumn: isOfMorphs(lines[line].kind)
                ? at + 1
                : `1 / span ${Math.max(...stack.map(({ length }) => length)) + 1}`,
            }"
          >
            <bdi :dir="lines[line].kind === 'morphs' && isRightToLeft ? 'rtl' : 'auto'">{{
              part
            }}</bdi>
          </span>
        </template>
      </div>
      <span v-if="sentence.more" class="help">and {{ counted(sentence.more, 'more word') }}</span>
    </div>
    <template v-if="sentence.translation">
      <div class="labels help">{{ TIER_LABELS.translation }}</div>
      <p class="form" data-line="translation">
        <bdi>{{ sentence.translation }}</bdi>
      </p>
    </template>
  </div>
</template>

<style scoped>
.interlinear {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr);
  gap: 4px 12px;
}
.interlinear > * {
  line-height: 22px;
}
.labels > * {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.words {
  display: flex;
  flex-wrap: wrap;
  gap: 12px 16px;
}
.stacked {
  display: grid;
  grid-auto-columns: auto;
  grid-auto-rows: minmax(22px, auto);
  justify-content: start;
  gap: 0 8px;
  max-width: 100%;
  overflow-wrap: anywhere;
}
.word {
  font-weight: 600;
}
[data-line='morph tags'],
[data-line='tag'] {
  color: var(--muted);
}
[data-line='translation'] {
  font-style: italic;
  overflow-wrap: anywhere;
}
</style>
