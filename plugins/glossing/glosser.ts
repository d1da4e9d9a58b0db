import { MORPHS, type Context, type Corpus, type FormTagger, type Labelled } from '../../src/sdk'
import { CELLS } from './annotation'
import { explain } from './explanation'
import { Glossing } from './glossing'
import { EMPTY, withLikelyShapes, withListed, withSentences } from './inventory'
import type { GlosserSettings } from './manifest'
import type { Model, Ranker } from './model'
import { morphsOf } from './morphs'
import { annotationColumn, morphsFeature, sentencesOf } from './tokens'
import { learnRanker } from './training'
import { account, modelViews } from './views'

export const glosser: FormTagger<Model, GlosserSettings> = {
  train(data, settings, context) {
    noteUnused(data, settings, context)
    const sentences = sentencesOf(data, data.classes)
    const inventory = withLikelyShapes(
      withListed(withSentences(EMPTY, sentences, false), data.morphLexicon ?? []),
    )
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
    const sentences = sentencesOf(data, data.classes)
    const columns = [...new Set([...model.columns, ...columnsOf(data)])]
    const known = model.inventory.allomorphs.length
    const inventory = withLikelyShapes(withSentences(model.inventory, sentences, true), known)
    return { ...model, columns, inventory }
  },

  summarise: ({ inventory }) => ({ size: morphsOf(inventory).size }),
  views: modelViews,
  explain: (model, items, _context, row) => explain(model, items, row),
  account,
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
