<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { DatasetOverview, ModelOverview, NamedFile } from '../../core/api'
import { api } from '../api'
import { useModels } from '../models/state'
import NoteBox from '../shared/NoteBox.vue'
import { useAction } from '../shared/requests'
import { useTexts } from '../texts/state'
import { useWorkbench } from '../workbench'

const { model, dataset } = defineProps<{ model: ModelOverview; dataset: DatasetOverview }>()
const [workbench, models, texts] = [useWorkbench(), useModels(), useTexts()]
const hasGaps = computed(() =>
  dataset.columns.some(({ name, missing }) => name === dataset.roles.class && missing > 0),
)

const { perform, problem, waiting } = useAction(async (isOwn: boolean) => {
  let given: NamedFile | undefined
  if (!isOwn) {
    const file = await api.data.choose({ from: 'files' })
    if (!file) return
    given = { ...file, reading: {} }
  }
  const textId = await api.texts.add({ modelId: model.id, given })
  models.page = model.id
  texts.open(textId)
  workbench.show('Models')
})
</script>

<template>
  <p class="prose">
    The editor shows what {{ model.facts.label }} suggests for each word that has nothing under
    <bdi>“{{ dataset.predicts }}”</bdi>, and you confirm or correct it.
  </p>
  <div class="row">
    <NButton v-if="hasGaps" type="primary" :disabled="waiting" @click="perform(true)"
      >Fill in this text</NButton
    >
    <NButton :type="hasGaps ? 'default' : 'primary'" :disabled="waiting" @click="perform(false)"
      >Fill in another text…</NButton
    >
  </div>
  <NoteBox v-if="problem" problem>{{ problem }}</NoteBox>
</template>
