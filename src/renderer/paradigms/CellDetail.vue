<script setup lang="ts">
import type { Paradigm } from '../../core/paradigms/paradigm'
import type { View } from '../../sdk'
import { api } from '../api'
import ItemCells from '../items/ItemCells.vue'
import AnswerDrawer from '../predictions/AnswerDrawer.vue'

const { modelId, paradigm, cell } = defineProps<{
  modelId: number
  paradigm: Paradigm
  cell: number
}>()
defineEmits<{ close: [] }>()
const { lemma, partOfSpeech } = paradigm
const { form, features, forms, probability } = paradigm.cells[cell]

const ask = (): Promise<readonly View[]> =>
  api.models.explainCell({ modelId, lemma, partOfSpeech, cell })
</script>

<template>
  <AnswerDrawer
    :answer="form"
    :distribution="forms"
    distribution-title="Likeliest forms"
    :ask
    @close="$emit('close')"
  >
    <ItemCells :columns="['lemma', 'features']" :cells="[lemma, features]" />
    <p v-if="form && probability === 0" class="help">
      None of the model’s own choices fits this lemma, so this is the commonest change that does.
    </p>
  </AnswerDrawer>
</template>
