<script setup lang="ts">
import { computed, ref, type WritableComputedRef } from 'vue'
import type { NamedFile } from '../../core/api'
import type { ResponseFilter } from '../../core/wug/design'
import { api } from '../api'
import ValueChecklist from '../recipes/ValueChecklist.vue'
import EntryList from '../shared/EntryList.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'

/** A list of more values than these has a search. */
const MOST_UNSEARCHED = 12

const { file } = defineProps<{ file: NamedFile }>()
defineEmits<{ remove: [] }>()
const filter = defineModel<ResponseFilter>({ required: true })
const column = filter.value.column
const { answer: all, problem } = useAnswer(() => api.wug.values({ file, column }))
const search = ref('')
const part = <Key extends 'action' | 'values'>(
  key: Key,
): WritableComputedRef<ResponseFilter[Key]> =>
  computed({
    get: () => filter.value[key],
    set: (value) => (filter.value = { ...filter.value, [key]: value }),
  })
const [action, values] = [part('action'), part('values')]
</script>

<template>
  <div class="stack filter">
    <div class="row">
      <select v-model="action" :aria-label="`What to do by ${column}`">
        <option value="left-out">Leave out</option>
        <option value="kept">Keep only</option>
      </select>
      <span
        >the rows whose <bdi class="form">{{ column }}</bdi> is:</span
      >
      <button
        type="button"
        class="link"
        :aria-label="`Remove the filter by ${column}`"
        @click="$emit('remove')"
      >
        Remove
      </button>
    </div>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <template v-else>
      <template v-if="all && all.length > MOST_UNSEARCHED">
        <EntryList v-model="values" />
        <input v-model="search" dir="auto" placeholder="Search" :aria-label="`Search ${column}`" />
      </template>
      <ValueChecklist
        :label="`Values of ${column}`"
        :all
        :search
        :picked="values"
        @add="values = [...new Set([...values, ...$event])]"
        @remove="values = values.filter((one) => one !== $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.filter {
  gap: 6px;
  max-width: 484px;
}
</style>
