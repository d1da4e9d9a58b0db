<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { proposedEncoding } from '../../core/formats/decode'
import NoteBox from '../shared/NoteBox.vue'
import { ENCODINGS } from './encodings'

const { problem } = defineProps<{ problem: string }>()
defineEmits<{ mend: [choice: { encoding: string }] }>()
const encoding = computed(() => proposedEncoding(problem))
</script>

<template>
  <NoteBox problem>
    {{ problem }}
    <p v-if="encoding" class="row">
      <NButton type="primary" size="small" @click="$emit('mend', { encoding })">
        Read it as {{ ENCODINGS[encoding] }}
      </NButton>
      <span v-if="encoding === 'windows-1252'">
        Excel saves Western languages so. If letters then look wrong, choose another encoding.
      </span>
    </p>
  </NoteBox>
</template>

<style scoped>
p {
  margin-top: 8px;
}
</style>
