<script setup lang="ts">
import { computed } from 'vue'
import { TIER_KINDS, type TierKind } from '../../core/formats/interlinear'
import type { Reading } from '../../core/formats/reading'
import { TIER_LABELS } from './tier-labels'

const { names, found, waiting } = defineProps<{
  /** The file's markers or tiers. */
  names: readonly string[]
  /** How the file was read, if it could be. */
  found?: Reading
  /** Whether `found` is from before the last change. */
  waiting: boolean
}>()
const chosen = defineModel<Reading['tiers']>()
const shown = computed(() =>
  waiting || !found ? { ...found?.tiers, ...chosen.value } : (found.tiers ?? {}),
)
const isToolbox = computed<boolean>((earlier) =>
  found ? found.format === 'toolbox' : (earlier ?? false),
)

/** Short names leave room for all the kinds in one row. */
const width = computed(() => {
  const longest = Math.max(
    0,
    ...Object.values(shown.value)
      .flat()
      .map(({ length }) => length),
  )
  return `${Math.min(240, Math.max(108, 8 * longest + 36))}px`
})

/** The name in each of a kind's fields. In ELAN an empty one is left for a further speaker. */
function fieldsOf(kind: TierKind): string[] {
  const own = shown.value[kind] ?? []
  const hasRoom = kind === 'word' || own.length < (shown.value.word?.length ?? 0)
  return own.length === 0 || (hasRoom && !isToolbox.value) ? [...own, ''] : [...own]
}

function choose(kind: TierKind, at: number, { target }: Event): void {
  const name = (target as HTMLSelectElement).value
  const own = [...new Set(fieldsOf(kind).with(at, name))].filter(Boolean)
  // The other lines depend on the words, and so are guessed anew with them.
  const others = Object.entries(kind === 'word' ? {} : shown.value).map(([other, list]) => [
    other,
    list.filter((one) => one !== name),
  ])
  chosen.value = { ...Object.fromEntries(others), [kind]: own }
}
</script>

<template>
  <fieldset class="stack">
    <legend>Which {{ isToolbox ? 'marker' : 'tier' }} holds what</legend>
    <div class="kinds">
      <div v-for="kind in TIER_KINDS" :key="kind" class="kind">
        <span class="help" aria-hidden="true">{{ TIER_LABELS[kind] }}</span>
        <select
          v-for="(own, at) in fieldsOf(kind)"
          :key="at"
          :class="{ muted: !own }"
          :aria-label="at === 0 ? TIER_LABELS[kind] : `${TIER_LABELS[kind]} ${at + 1}`"
          :value="own"
          @change="choose(kind, at, $event)"
        >
          <option value="" :disabled="kind === 'word' && shown.word?.length === 1 && at === 0">
            {{ own || at === 0 ? 'None' : 'Add…' }}
          </option>
          <option
            v-for="name in names"
            :key="name"
            :value="name"
            :disabled="kind !== 'word' && shown.word?.includes(name)"
          >
            {{ isToolbox ? `\\${name}` : name }}
          </option>
        </select>
      </div>
    </div>
    <p v-if="chosen || !isToolbox" class="row">
      <span v-if="!isToolbox" class="help">
        Each speaker has a tier of each kind. Utterances that have no words yet are cut into them.
      </span>
      <button v-if="chosen" class="link" @click="chosen = undefined">Guess again</button>
    </p>
  </fieldset>
</template>

<style scoped>
.kinds {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(v-bind(width), 1fr));
  gap: 8px;
}
.kind {
  display: flex;
  flex-direction: column;
  gap: 4px;
}
</style>
