<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, watch } from 'vue'
import { counted, whole } from '../../core/wording'
import SelectField from '../shared/SelectField.vue'
import { useEditing, type Order } from './editing'

const ORDERS: readonly { value: Order; label: string }[] = [
  { value: 'reading', label: 'Guesses, in reading order' },
  { value: 'helpful', label: 'Guesses, the most helpful first' },
  { value: 'slips', label: 'Likely slips in what is confirmed' },
]
const LISTED = 8

const editing = useEditing()
watch(
  () => editing.order,
  (order) => order === 'slips' && !editing.slips && editing.findSlips(),
)

const standing = computed(() => {
  if (!editing.survey) return 'Counting…'
  const { words, settled, likelyRight } = editing.survey
  const confirmed = `${whole(settled)} of ${counted(words, 'word')} confirmed (${Math.floor((100 * settled) / (words || 1))}%).`
  if (settled === words) return confirmed
  return likelyRight === undefined
    ? `${confirmed} This learner’s probabilities do not tell how accurate the rest is.`
    : `${confirmed} About ${Math.round(100 * likelyRight)}% of the rest are likely to be right.`
})
</script>

<template>
  <section class="stack" aria-label="What to check">
    <div class="row standing">
      <progress
        aria-label="Confirmed"
        :value="editing.survey?.settled ?? 0"
        :max="editing.survey?.words || 1"
      />
      <p :aria-busy="editing.isSurveying">{{ standing }}</p>
    </div>
    <div class="row way">
      <SelectField v-model="editing.order" label="Go through" :options="ORDERS" />
      <NButton :loading="editing.isFindingSlips" @click="editing.goOn(true)">Next word</NButton>
      <button v-if="editing.undoable" class="link" @click="editing.undo()">
        Undo the change to {{ counted(editing.undoable, 'word') }}
      </button>
    </div>
    <ol v-if="editing.order === 'helpful'" class="row" aria-label="Words to check">
      <li v-for="word in editing.survey?.next.slice(0, LISTED)" :key="word.row">
        <button class="link form" @click="editing.goTo(word)">
          <bdi>{{ word.word }}</bdi>
        </button>
        <span class="help">&nbsp;×{{ whole(word.tokens) }}</span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.standing {
  flex-wrap: nowrap;
}
progress {
  flex: 0 0 80px;
}
.way :deep(.field) {
  flex-direction: row;
  align-items: center;
  gap: 8px;
}
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
