<script setup lang="ts">
import { guessedCells, type TextSentence } from '../../core/tagging/page'
import { MORPH_GLOSSES, MORPHS } from '../../sdk'
import { api } from '../api'
import { isGuessed } from './changes'
import { useEditing } from './editing'

const FORMATS = { word: 'Word', latex: 'LaTeX' } as const

const { sentence } = defineProps<{ sentence: TextSentence }>()
const editing = useEditing()

async function copy(format: keyof typeof FORMATS): Promise<void> {
  const { models, page } = editing
  const glosses = page?.lines.includes(MORPH_GLOSSES) ? MORPH_GLOSSES : models[0].column
  const words = sentence.tokens.map((token) => {
    const cells = { ...token.settled, ...guessedCells(models, token) }
    return { word: token.word, morphs: cells[MORPHS], glosses: cells[glosses] }
  })
  await api.texts.copyExample({ format, words, translation: sentence.translation })
}
</script>

<template>
  <div class="row">
    <span>
      Copy sentence {{ sentence.number
      }}{{
        sentence.tokens.some((token) => isGuessed(editing.models, token))
          ? ', with its guesses,'
          : ''
      }}
    </span>
    <button v-for="(name, format) in FORMATS" :key="format" class="link" @click="copy(format)">
      for {{ name }}
    </button>
  </div>
</template>
