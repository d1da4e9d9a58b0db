<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ModelOverview } from '../../core/api'
import type { Settings } from '../../sdk'
import EffectsPane from '../effects/EffectsPane.vue'
import { useModels } from '../models/state'
import { useLearners } from '../settings/learners'
import { useWorkbench } from '../workbench'
import LeadingViews from './LeadingViews.vue'

const { models } = defineProps<{
  models: readonly ModelOverview[]
  /** The column that the study held out by, and so kept from its own learners. */
  heldOut?: string
}>()
const [workbench, state, learners] = [useWorkbench(), useModels(), useLearners()]
const chosenId = ref<number>()
const showsEffects = ref(false)
const model = computed(() => models.find(({ id }) => id === chosenId.value) ?? models[0])

/** A label can hold a whole formula, so it is given only where a learner has several models. */
function tabOf({ facts }: ModelOverview): string {
  const isAlone = models.filter((one) => one.facts.learner === facts.learner).length === 1
  return (isAlone && learners.find(facts.learner)?.name) || facts.label
}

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
      v-for="one in models"
      :key="one.id"
      :aria-pressed="one.id === model.id && !showsEffects"
      @click="choose(one.id)"
    >
      {{ tabOf(one) }}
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
