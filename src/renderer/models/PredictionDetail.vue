<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Applying, PredictionEntry } from '../../core/bridge'
import { api } from '../api'
import AnswerText from '../items/AnswerText.vue'
import DataText from '../shared/DataText.vue'
import NoteBox from '../shared/NoteBox.vue'
import { useAnswer } from '../shared/requests'
import SelectField from '../shared/SelectField.vue'
import ShareBars from '../shared/ShareBars.vue'
import ViewList from '../views/ViewList.vue'
import SideDrawer from '../shared/SideDrawer.vue'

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
const shares = computed(() =>
  item.value.distribution.map(({ name, probability }) => ({ name, share: probability })),
)

const {
  answer: views,
  problem,
  waiting,
} = useAnswer(() => api.models.explain({ ...request, row: item.value.row }))
</script>

<template>
  <SideDrawer label="Explanation" @close="$emit('close')">
    <template #title
      >Why <AnswerText class="answer" :text="(entry.word ?? item).predicted" />?</template
    >
    <div class="panel" :class="{ 'with-aside': shares.length > 0 }">
      <div class="stack">
        <dl class="row">
          <div v-for="(name, at) in columns" :key="at">
            <dt class="help">
              <bdi>{{ name }}</bdi>
            </dt>
            <dd><DataText :text="entry.cells[at]" /></dd>
          </div>
        </dl>
        <div v-if="letters.length > 1" class="fields">
          <SelectField v-model="position" label="Letter" :options="letters" />
        </div>
      </div>
      <section v-if="shares.length > 0">
        <h3>Class distribution</h3>
        <ShareBars :key="position" label="Class distribution" :shares />
      </section>
    </div>
    <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
    <p v-else-if="!views || waiting" class="muted" role="status">Asking the model…</p>
    <p v-else-if="views.length === 0" class="muted">
      This learner does not explain its predictions.
    </p>
    <ViewList v-else :views />
  </SideDrawer>
</template>

<style scoped>
.answer {
  font-size: inherit;
}
dl,
dd {
  margin: 0;
}
dl.row {
  gap: 8px 20px;
}
</style>
