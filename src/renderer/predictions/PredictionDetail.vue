<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Applying } from '../../core/api'
import type { PredictionEntry } from '../../core/models/pages'
import type { View } from '../../sdk'
import { api } from '../api'
import ItemCells from '../items/ItemCells.vue'
import { distributionTitle } from '../items/item-words'
import SelectField from '../shared/SelectField.vue'
import AnswerDrawer from './AnswerDrawer.vue'

const { request, entry } = defineProps<{
  request: Applying
  entry: PredictionEntry
  columns: readonly string[]
}>()
defineEmits<{ close: [] }>()
const position = ref(0)
const item = computed(() => entry.items[position.value])
const letters = entry.items.map(({ name, predicted }, value) => ({
  value,
  label: `${value + 1}: ${name} → ${predicted}`,
}))

const ask = (): Promise<readonly View[]> => api.models.explain({ ...request, row: item.value.row })
</script>

<template>
  <AnswerDrawer
    :answer="(entry.word ?? item).predicted"
    :distribution="item.distribution"
    :distribution-title="distributionTitle(item.distribution, entry.word)"
    :position
    :ask
    @close="$emit('close')"
  >
    <ItemCells :columns :cells="entry.cells" />
    <div v-if="letters.length > 1" class="fields">
      <SelectField v-model="position" label="Letter" :options="letters" />
    </div>
  </AnswerDrawer>
</template>
