<script setup lang="ts">
// Every screen but the first. They load together, so that going from one to another never waits.
import { computed } from 'vue'
import DataScreen from '../data/DataScreen.vue'
import DatasetEditor from '../import/DatasetEditor.vue'
import TestFileImport from '../import/TestFileImport.vue'
import PluginsScreen from '../plugins/PluginsScreen.vue'
import QuestionAnswer from '../questions/QuestionAnswer.vue'
import QuestionCards from '../questions/QuestionCards.vue'
import QuestionSetUp from '../questions/QuestionSetUp.vue'
import { useAnswers } from '../questions/answers'
import ResultsScreen from '../results/ResultsScreen.vue'
import RevisedNote from '../studies/RevisedNote.vue'
import StudiesScreen from '../studies/StudiesScreen.vue'
import { useWorkbench } from '../workbench'
import ModelsScreen from './ModelsScreen.vue'

const screens = {
  Data: DataScreen,
  Models: ModelsScreen,
  Plugins: PluginsScreen,
}
const workbench = useWorkbench()
const answers = useAnswers()
const importing = computed(() => workbench.importing)
</script>

<template>
  <TestFileImport
    v-if="importing?.datasetId !== undefined"
    :key="`test ${importing.file.ticket}`"
    class="import"
    :file="importing.file"
    :dataset-id="importing.datasetId"
  />
  <DatasetEditor
    v-else-if="importing"
    :key="importing.file.ticket"
    class="import"
    :file="importing.file"
    :revision="importing.revision"
    v-slot="{ importFor, isSaving }"
  >
    <QuestionCards :is-saving @ask="importFor" />
  </DatasetEditor>
  <StudiesScreen
    v-else-if="workbench.screen === 'Studies'"
    :key="`studies ${workbench.project?.file}`"
    @started="answers.trainFor"
  >
    <QuestionSetUp />
  </StudiesScreen>
  <ResultsScreen
    v-else-if="workbench.screen === 'Results'"
    :key="`results ${workbench.project?.file}`"
  >
    <template #state="{ study }"><RevisedNote :study /></template>
    <template #default="{ study }"><QuestionAnswer :study /></template>
  </ResultsScreen>
  <component :is="screens[workbench.screen]" v-else :key="workbench.project?.file" />
</template>

<style scoped>
.import {
  gap: 16px;
  margin: 0 auto;
}
</style>
