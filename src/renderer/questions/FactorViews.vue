<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ModelOverview } from '../../core/api'
import type { Settings } from '../../sdk'
import EffectsPane from '../effects/EffectsPane.vue'
import { useModels } from '../models/state'
import { useWorkbench } from '../workbench'
import LeadingViews from './LeadingViews.vue'

const { models } = defineProps<{
  models: readonly ModelOverview[]
  /** The column that the study held out by, and so kept from its own learners. */
  heldOut?: string
}>()
const [workbench, state] = [useWorkbench(), useModels()]
const chosenId = ref<number>()
const showsEffects = ref(false)
const model = computed(() => models.find(({ id }) => id === chosenId.value) ?? models[0])

function choose(id: number): void {
  chosenId.value = id
  showsEffects.value = false
}

function retrain(changes: Settings): void {
  state.startFrom(model.value, changes)
  workbench.show('Models')
}

function open(): void {
  state.page = model.value.id
  workbench.show('Models')
}
</script>

<template>
  <div class="tabs">
    <button
      v-for="{ id, facts } in models"
      :key="id"
      :aria-pressed="id === model.id && !showsEffects"
      @click="choose(id)"
    >
      {{ facts.label }}
    </button>
    <button :aria-pressed="showsEffects" @click="showsEffects = true">Effects</button>
  </div>
  <EffectsPane v-if="showsEffects" :key="`effects ${model.id}`" :model />
  <LeadingViews v-else :key="model.id" :model-id="model.id" @offer="retrain" />
  <p class="help">
    This is {{ model.facts.label }}, trained on all rows. The scores below are from held-out rows.
    <template v-if="heldOut"
      >This model may also use <bdi>“{{ heldOut }}”</bdi>.</template
    >
    {{ ' '
    }}<button class="link" @click="open">Open the model, to read more or export a report</button>
  </p>
</template>
