<script setup lang="ts">
import { counted, percent, whole } from '../../core/wording'
import { useEditing } from './editing'

const editing = useEditing()
</script>

<template>
  <section class="stack" aria-label="Likely slips">
    <p class="help">
      <template v-if="editing.slips">
        {{ counted(editing.slips.length, 'word') }} where a model that did not see the sentence is
        sure of something else. On a word, 1 takes the model’s, and Enter keeps what it has.
      </template>
      <button class="link" :disabled="editing.isFindingSlips" @click="editing.findSlips()">
        {{ editing.isFindingSlips ? 'Looking for slips…' : 'Look again' }}
      </button>
    </p>
    <div v-if="editing.slips?.length" class="slips">
      <table class="ruled dense full" aria-label="Likely slips">
        <thead>
          <tr>
            <th class="number">Sentence</th>
            <th>Word</th>
            <th>Has</th>
            <th>The model says</th>
            <th class="number">Probability</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="slip in editing.slips" :key="`${slip.row} ${slip.column}`">
            <td class="number">{{ whole(slip.sentence + 1) }}</td>
            <td>
              <button class="link form" @click="editing.goTo(slip)">
                <bdi>{{ slip.word }}</bdi>
              </button>
            </td>
            <td class="wraps">
              <bdi>{{ slip.settled }}</bdi>
            </td>
            <td class="wraps">
              <bdi>{{ slip.tag }}</bdi>
            </td>
            <td class="number">{{ slip.probability < 1 ? percent(slip.probability) : '' }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </section>
</template>

<style scoped>
.slips {
  max-height: 190px;
  overflow: auto;
}
.wraps {
  overflow-wrap: anywhere;
}
</style>
