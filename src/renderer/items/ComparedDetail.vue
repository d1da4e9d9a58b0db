<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { nextTick, onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import type { ComparedItem, RunOverview } from '../../core/bridge'
import DataText from '../shared/DataText.vue'
import ShareBars from '../shared/ShareBars.vue'
import AnswerText from './AnswerText.vue'
import ItemExplanation from './ItemExplanation.vue'
import { placeOfItem } from './place'

const LIKELIEST = 4

defineProps<{ item: ComparedItem; columns: readonly string[]; runs: readonly RunOverview[] }>()
defineEmits<{ back: [] }>()

const opener = document.activeElement as HTMLElement | null
const back = useTemplateRef('back')
onMounted(() => back.value?.focus())
onBeforeUnmount(() => nextTick(() => opener?.focus()))
</script>

<template>
  <div class="stack">
    <button ref="back" class="link row back" @click="$emit('back')">
      <ArrowLeft :size="16" aria-hidden="true" />Back to the list
    </button>
    <div class="panel stack">
      <p v-if="item.context" class="form" dir="auto">
        {{ item.context.before }} <b>{{ item.context.word }}</b> {{ item.context.after }}
      </p>
      <dl class="row">
        <div>
          <dt class="help">{{ placeOfItem(item) }}: true class</dt>
          <dd>
            <b><DataText :text="item.gold" /></b>
          </dd>
        </div>
        <div v-for="(name, at) in columns" :key="name">
          <dt class="help">
            <bdi>{{ name }}</bdi>
          </dt>
          <dd><DataText :text="item.cells[at]" /></dd>
        </div>
      </dl>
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
.back {
  align-self: start;
  gap: 4px;
}
dl,
dd {
  margin: 0;
}
dl.row {
  gap: 8px 20px;
}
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
