<script setup lang="ts">
import DataText from '../shared/DataText.vue'
import MarkedAnswer from './MarkedAnswer.vue'

defineProps<{ gold: string | null; predicted: string }>()
</script>

<template>
  <td><DataText :text="gold" /></td>
  <td class="divides"><MarkedAnswer :gold :predicted /></td>
</template>
