<script setup lang="ts">
import { computed } from 'vue'
import type { TextSentence } from '../../core/tagging/page'
import InterlinearWord from './InterlinearWord.vue'
import { useEditing } from './editing'
import { acceptingAll } from './keys'

/** `stop` is the row of the one word that the Tab key stops at. */
const { sentence } = defineProps<{
  sentence: TextSentence
  lines: readonly string[]
  stop: number
}>()
const editing = useEditing()
const guesses = computed(() => acceptingAll(editing, sentence.tokens))
</script>

<template>
  <li :aria-label="`Sentence ${sentence.number}`">
    <span class="help">{{ sentence.number }}</span>
    <div>
      <div class="tokens" dir="auto">
        <InterlinearWord
          v-for="token in sentence.tokens"
          :key="token.row"
          :token
          :lines
          :is-stop="token.row === stop"
        />
      </div>
      <p v-if="sentence.translation" class="form translation" dir="auto">
        ‘{{ sentence.translation }}’
      </p>
    </div>
    <button
      v-if="guesses.length > 0"
      class="link"
      :aria-label="`Confirm sentence ${sentence.number}`"
      @click="editing.correct(guesses)"
    >
      Confirm
    </button>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(24px, auto) minmax(0, 1fr) 56px;
  align-items: baseline;
  gap: 8px;
  padding: 8px 0;
  border-top: 1px solid var(--line);
  scroll-margin: 48px 0;
}
.tokens {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 2px;
}
.translation {
  padding: 4px 6px 0;
}
</style>
