import type { Prediction, Rule, Tagger } from '../../src/sdk'
import { membersOf, rulesOf, type ListId, type Model } from './model'
import { OUTSIDE } from './rules/layer'
import type { Text } from './rules/text'
import { apply } from './rules/sites'
import { bind } from './rules/transformation'
import { fingerprintOf, scoredModel } from './scoring'
import {
  initialTaggingOf,
  rowsToGuess,
  textAfterGuessing,
  initialTaggingOfTraining,
  type InitialTagging,
} from './start/initial-tagging'
import { unknownWords } from './start/guesser'
import { compiledRules, tagWith, TOO_LARGE } from './transducers/compiled'
import { applyAll } from './transducers/faster'
import { explanation } from './views/explanation'
import { modelViews } from './views/model'
import { transducerViews } from './views/transducers'

/** All that a tagger does with its rules, however it learned them. */
export const ruleTagger: Omit<Tagger<Model>, 'train'> = {
  predict(model, items, context) {
    const text = textBefore('context', model, initialTaggingOf(model, items, context))
    const compiled = model.asTransducers && compiledRules(model)
    if (compiled) tagWith(compiled, text)
    else {
      if (model.asTransducers) context.note(TOO_LARGE)
      const rules = model.lists.context.rules.filter(isOn).map((rule) => bind(rule, text))
      applyAll(rules, text)
    }
    const answers = membersOf(model).map((tags): Prediction => ({
      label: tags[0],
      distribution: tags.map((tag) => [tag, 1 / tags.length]),
    }))
    const predictions: Prediction[] = []
    for (const tag of text.tags.codes) if (tag !== OUTSIDE) predictions.push(answers[tag])
    return predictions
  },

  summarise({ lists }) {
    const contextRules = lists.context.rules.filter(isOn).length
    const unknownWordRules = lists['unknown-words'].rules.filter(isOn).length
    return { size: contextRules + unknownWordRules, details: { contextRules, unknownWordRules } }
  },

  views: (model, context) => [
    ...modelViews(model, context),
    ...(model.asTransducers ? transducerViews(model) : []),
  ],
  explain: explanation,

  covered(model, list, rule, items, context) {
    const id = listIdOf(list)
    // The training text has no unknown words unless it is seen as it was for the rules' figures.
    const isTraining =
      model.heldOut && fingerprintOf({ ...items, ...model.heldOut }) === model.fingerprint
    const initial = (isTraining ? initialTaggingOfTraining : initialTaggingOf)(
      model,
      items,
      context,
    )
    const text = textBefore(id, model, initial)
    const { rules } = model.lists[id]
    for (const earlier of rules.slice(0, rule)) apply(bind(earlier, text), text)
    return apply(bind(rules[rule], text), text).map((place) => text.rows[place])
  },

  withRules(model, list, data, context) {
    const stray = list.rules.find(({ outcome }) => !model.tagNames.includes(outcome))
    if (stray) throw new Error(`a rule gives "${stray.outcome}", which is no tag of this model.`)
    const isTraining = fingerprintOf(data) === model.fingerprint
    const initial = (isTraining ? initialTaggingOfTraining : initialTaggingOf)(model, data, context)
    const rules = { ...rulesOf(model), [listIdOf(list.id)]: list.rules }
    return scoredModel(model, rules, initial, data, model.fingerprint)
  },
}

function textBefore(list: ListId, model: Model, initial: InitialTagging): Text {
  return list === 'context'
    ? textAfterGuessing(model, initial, model.lists['unknown-words'].rules)
    : unknownWords(model, initial.corpus, rowsToGuess(initial))
}

function listIdOf(id: string): ListId {
  if (id === 'context' || id === 'unknown-words') return id
  throw new Error(`it has no list of rules called "${id}".`)
}

function isOn({ off }: Rule): boolean {
  return !off
}
