<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, ref } from 'vue'
import { api } from '../api'
import { useModels } from '../models/state'
import NoteBox from '../shared/NoteBox.vue'
import ScreenHeader from '../shared/ScreenHeader.vue'
import SelectField from '../shared/SelectField.vue'
import { useAnswer } from '../shared/requests'
import ViewList from '../views/ViewList.vue'

const models = useModels()
const options = computed(() =>
  models.comparable.map(({ id, name }) => ({ value: id, label: name })),
)
const [modelId, otherId] = options.value.slice(-2).map(({ value }) => ref(value))
const { answer, problem, waiting } = useAnswer(() =>
  api.models.compare({ modelId: modelId.value, otherId: otherId.value }),
)
</script>

<template>
  <div class="screen">
    <ScreenHeader help="formulas#comparing-two-models" title="Compare two models">
      Does a further term earn its place? Both models must be of the same rows.
      <template #actions><NButton @click="models.page = 'list'">All models</NButton></template>
    </ScreenHeader>
    <SelectField v-model="modelId" label="One model" :options />
    <SelectField v-model="otherId" label="The other" :options />
    <p v-if="waiting" class="muted" role="status">Comparing…</p>
    <NoteBox v-else-if="problem" problem>{{ problem }}</NoteBox>
    <ViewList v-else-if="answer" :views="answer" />
  </div>
</template>
