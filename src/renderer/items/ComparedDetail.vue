<script setup lang="ts">
import type { ComparedItem, RunOverview } from '../../core/bridge'
import DataText from '../shared/DataText.vue'
import ShareBars from '../shared/ShareBars.vue'
import AnswerText from './AnswerText.vue'
import BackLink from './BackLink.vue'
import ItemCells from './ItemCells.vue'
import ItemExplanation from './ItemExplanation.vue'
import { placeOfItem } from './place'

const LIKELIEST = 4

defineProps<{ item: ComparedItem; columns: readonly string[]; runs: readonly RunOverview[] }>()
defineEmits<{ back: [] }>()
</script>

<template>
  <div class="stack">
    <BackLink @click="$emit('back')" />
    <div class="panel stack">
      <p v-if="item.context" class="form" dir="auto">
        {{ item.context.before }} <b>{{ item.context.word }}</b> {{ item.context.after }}
      </p>
      <ItemCells :columns :cells="item.cells">
        <div>
          <dt class="help">{{ placeOfItem(item) }}: true class</dt>
          <dd>
            <b><DataText :text="item.gold" /></b>
          </dd>
        </div>
      </ItemCells>
    </div>
    <div class="learners">
      <section
        v-for="({ predicted, distribution }, at) in item.answers"
        :key="at"
        class="stack"
        :aria-label="runs[at].label"
      >
        <h3>
          {{ runs[at].label }}:
          <component :is="item.gold === null || item.gold === predicted ? 'span' : 'mark'"
            ><AnswerText :text="predicted"
          /></component>
        </h3>
        <ShareBars
          v-if="distribution.length > 0"
          label="Likeliest classes"
          :shares="
            distribution
              .slice(0, LIKELIEST)
              .map(({ name, probability }) => ({ name, share: probability }))
          "
        />
        <ItemExplanation :run-id="runs[at].id" :item />
      </section>
    </div>
  </div>
</template>

<style scoped>
.learners {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(420px, 1fr));
  gap: 28px 36px;
}
h3 mark {
  margin-left: 2px;
}
h3 {
  padding-top: 8px;
  border-top: 2px solid var(--ink);
  font-size: 15px;
}
</style>
