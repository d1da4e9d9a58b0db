<script setup lang="ts">
import { computed } from 'vue'
import { USUAL_CURVE } from '../../core/studies/changes'
import type { VariationsRequest } from '../../core/studies/design'
import { counted } from '../../core/wording'
import { useWorkbench } from '../workbench'
import FeatureGroups from './FeatureGroups.vue'
import NumberListField from './NumberListField.vue'
import { useDraft } from './draft'

const BY_FEATURE = {
  ablation: {
    label: 'Leave out each feature',
    help: 'Trains again without it, to show whether the others can make up for it (ablation).',
  },
  permutation: {
    label: 'Shuffle each feature',
    help: 'Tests the same model with its values mixed up, to show how much the model leans on it.',
  },
} as const

defineProps<{ features: readonly string[] }>()
const workbench = useWorkbench()
const draft = useDraft()

const offered = computed(() => workbench.datasets.filter(({ id }) => id !== workbench.dataset?.id))
const percentages = computed(() =>
  draft.variations.learningCurve?.map((share) => Number((100 * share).toPrecision(12))),
)
const chosen = computed(() => {
  const { learningCurve, ablation, permutation } = draft.variations
  const parts = [
    draft.others.length > 0 && counted(draft.others.length, 'more dataset'),
    learningCurve && 'a learning curve',
    ablation && 'features left out',
    permutation && 'features shuffled',
  ]
  return parts.filter(Boolean).join(', ')
})

function vary(changes: VariationsRequest): void {
  draft.variations = { ...draft.variations, ...changes }
}

function changeCurve(values: readonly unknown[]): void {
  vary({
    learningCurve: values.length > 0 ? values.map((value) => Number(value) / 100) : undefined,
  })
}
</script>

<template>
  <details>
    <summary>
      Ask more: {{ chosen || 'other datasets, learning curves, which features matter' }}
    </summary>
    <div class="panel stack">
      <fieldset v-if="offered.length > 0" class="question">
        <legend>Also run on</legend>
        <label v-for="{ id, name } in offered" :key="id" class="choice">
          <input v-model="draft.otherIds" type="checkbox" :value="id" />
          <bdi>{{ name }}</bdi>
        </label>
        <p class="help">
          {{
            draft.testing.kind === 'test-file'
              ? 'Each is tested on its own latest test file.'
              : 'Each is split in the same way, with the same seed.'
          }}
        </p>
      </fieldset>
      <p v-else class="help">Import another dataset to run the same study on several.</p>

      <div class="question">
        <label class="choice">
          <input
            type="checkbox"
            :checked="Boolean(percentages)"
            @change="vary({ learningCurve: percentages ? undefined : USUAL_CURVE })"
          />
          <strong>Learning curve</strong>
        </label>
        <p class="help under">Trains on smaller parts too, to show what more data would bring.</p>
        <NumberListField
          v-if="percentages"
          class="under sizes"
          label="Percentages of the training part"
          :expected="{ type: 'number', min: 0.01, max: 100 }"
          :model-value="percentages"
          @update:model-value="changeCurve"
        />
      </div>
      <div v-for="({ label, help }, key) in BY_FEATURE" :key class="question">
        <label class="choice">
          <input
            type="checkbox"
            :checked="draft.variations[key]"
            @change="vary({ [key]: !draft.variations[key] })"
          />
          <strong>{{ label }}</strong>
        </label>
        <p class="help under">{{ help }}</p>
      </div>
      <FeatureGroups
        v-if="draft.variations.ablation || draft.variations.permutation"
        class="under"
        :features
        :model-value="draft.variations.groups ?? []"
        @update:model-value="vary({ groups: $event })"
      />
    </div>
  </details>
</template>

<style scoped>
.question {
  display: grid;
  gap: 2px;
}
.under {
  margin-left: 24px;
}
.sizes {
  max-width: 280px;
  margin-top: 4px;
}
</style>
