<script setup lang="ts" generic="Value extends number | number[]">
import type { Typed } from '../../core/learners/typed-numbers'
import { listed } from '../../core/wording'

/** It follows its input. A single number is judged at every key, so its fault waits until it is left. */
defineProps<{ typed: Typed<Value> }>()
defineEmits<{ mend: [meaning: Value] }>()
</script>

<template>
  <span v-if="typed.fault" class="fault" role="alert">
    {{ typed.fault }}
    <button
      v-for="(meaning, at) in typed.meanings"
      :key="at"
      type="button"
      class="link"
      @click="$emit('mend', meaning)"
    >
      Use {{ listed([meaning].flat().map(String)) }}
    </button>
  </span>
</template>

<style scoped>
.fault {
  display: none;
  flex-wrap: wrap;
  grid-column: 1 / -1;
  gap: 2px 16px;
  color: var(--wrong);
  font-size: 13px;
}
input:is(:user-invalid, :not(:focus), :not([role='spinbutton'])) + .fault {
  display: flex;
}
</style>
