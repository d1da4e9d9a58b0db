import { MORPHS, type Context, type Corpus, type FormTagger, type Labelled } from '../../src/sdk'
import { CELLS } from './annotation'
import { Glossing } from './glossing'
import { EMPTY, withListed, withTokens } from './inventory'
import type { GlosserSettings } from './manifest'
import type { Model, Ranker } from './model'
import { annotationColumn, morphsFeature, sentencesOf } from './tokens'
import { learnRanker } from './training'

export const glosser: FormTagger<Model, GlosserSettings> = {
  train(data, settings, context) {
    noteUnused(data, settings, context)
    const sentences = sentencesOf(data, data.classes)
    const tokens = sentences.flatMap((sentence) => sentence.tokens)
    const inventory = withListed(withTokens(EMPTY, tokens, false), data.morphLexicon ?? [])
    const rankers = morphsFeature(data) ? 2 : 1
    const ranker = (givesMorphs: boolean): Ranker =>
      learnRanker({
        sentences,
        inventory,
        settings,
        givesMorphs,
        random: () => context.random(),
        progress: (share) => context.progress((Number(givesMorphs) + share) / rankers),
      })
    return {
      settings,
      className: data.classes.name,
      columns: columnsOf(data),
      inventory,
      fromWords: ranker(false),
      ...(rankers === 2 && { fromMorphs: ranker(true) }),
    }
  },

  *predict(model, items) {
    const glossing = new Glossing(model)
    for (const sentence of glossing.sentencesIn(items))
      for (const answer of glossing.answersTo(sentence)) yield glossing.predictionOf(answer)
  },

  withExamples(model, data) {
    const tokens = sentencesOf(data, data.classes).flatMap((sentence) => sentence.tokens)
    const columns = [...new Set([...model.columns, ...columnsOf(data)])]
    return { ...model, columns, inventory: withTokens(model.inventory, tokens, true) }
  },

  summarise: ({ inventory }) => ({
    size: new Set(inventory.allomorphs.map(({ morph, gloss }) => `${morph}\t${gloss}`)).size,
  }),
}

/** Morphs are always given, since glosses cannot be read without them. */
function columnsOf(data: Corpus): string[] {
  return Object.keys(CELLS).filter((name) => name === MORPHS || annotationColumn(data, name))
}

function noteUnused(data: Labelled<Corpus>, settings: GlosserSettings, context: Context): void {
  const morphs = morphsFeature(data)
  const unused = data.features.slice(1).flatMap((own) => (own === morphs ? [] : own.name))
  if (unused.length > 0)
    context.note(`The glosser reads only words and morphs. It does not use ${unused.join(', ')}.`)
  if (settings.translations && !data.translations?.some(Boolean))
    context.note('The corpus has no free translations for the glosser to use.')
}
