<script setup lang="ts">
import { computed, ref } from 'vue'
import type { TextToken } from '../../core/tagging/page'
import { percent } from '../../core/wording'
import {
  boundariesOf,
  MORPH_GLOSSES,
  MORPHS,
  partsOf,
  signsOf,
  UNKNOWN_GLOSS,
  type View,
} from '../../sdk'
import { api } from '../api'
import SideDrawer from '../shared/SideDrawer.vue'
import AskedExplanation from '../views/AskedExplanation.vue'
import { choicesFor, type Choice } from './choices'
import { useEditing } from './editing'
import { pick } from './keys'

const { token } = defineProps<{ token: TextToken; toLikeWords: boolean }>()
const editing = useEditing()
const choices = computed(() => choicesFor(editing, token))
/** The position of the model that is explained. */
const explained = ref<number>()
const explain = (): Promise<readonly View[]> =>
  api.texts.explain({ ...editing.ids, row: token.row, model: explained.value })

/** Its morphs and their glosses as they are printed, or else its tag. */
function printed({ model, tag, cells }: Pick<Choice, 'model' | 'tag' | 'cells'>): string[] {
  if (model.column !== MORPH_GLOSSES) return [tag]
  const morphs = partsOf(cells[MORPHS] ?? '')
  const boundaries = ['', ...boundariesOf(morphs)]
  return [morphs.map((morph) => signsOf(morph).bare), partsOf(tag)].map((parts) =>
    parts.map((part, at) => (boundaries[at] ?? '-') + part).join(''),
  )
}
</script>

<template>
  <div v-for="(model, at) in editing.models" :key="model.column" class="choices">
    <div class="row spread">
      <h2 v-if="at === 0">
        <bdi>{{ token.word }}</bdi>
      </h2>
      <span v-if="editing.models.length > 1" class="help column">{{ model.column }}</span>
      <button
        v-if="token.suggestions[at].length > 0"
        class="link"
        :aria-label="editing.models.length > 1 ? `Why? (${model.column})` : undefined"
        @click="explained = at"
      >
        Why?
      </button>
    </div>
    <template v-for="(choice, place) in choices" :key="place">
      <button
        v-if="choice.model.column === model.column"
        class="option"
        @click="pick(editing, token, choice, toLikeWords)"
      >
        <kbd>{{ place + 1 }}</kbd>
        <span class="analysis">
          <bdi v-for="(line, index) in printed(choice)" :key="index">{{ line }}{{ ' ' }}</bdi>
        </span>
        <!-- A tagger without probabilities gives all to one tag, which is not to say that it is sure. -->
        <span v-if="choice.probability < 1 && !choice.tag.includes(UNKNOWN_GLOSS)" class="help">{{
          percent(choice.probability)
        }}</span>
      </button>
    </template>
  </div>
  <SideDrawer v-if="explained !== undefined" label="Explanation" @close="explained = undefined">
    <template #title
      >Why the model tags <bdi>“{{ token.word }}”</bdi> as
      <bdi>{{
        printed({ ...token.suggestions[explained][0], model: editing.models[explained] }).at(-1)
      }}</bdi></template
    >
    <AskedExplanation :ask="explain" />
  </SideDrawer>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
}
h2 {
  flex: 1;
  padding-bottom: 4px;
}
.option {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: baseline;
  gap: 8px;
  padding: 2px 6px;
  border: 1px solid var(--line);
  border-radius: 5px;
  background: var(--paper);
  color: inherit;
  font: inherit;
  text-align: start;
  cursor: pointer;
}
.option:hover {
  background: var(--accent-soft);
}
.analysis {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 10px;
  font-size: 13px;
  overflow-wrap: anywhere;
}
.analysis > :first-child:not(:only-child) {
  font-family: var(--form-font);
  font-size: 14px;
}
kbd {
  color: var(--muted);
  font: inherit;
  font-size: 12px;
}
</style>
