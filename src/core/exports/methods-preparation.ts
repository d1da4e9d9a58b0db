// The sentences of the methods paragraph on what was done to a dataset before learning.
import type { SettingValue } from '../../sdk'
import type { ChosenStep } from '../data/origin'
import { applies, isSame } from '../learners/settings'
import type { StepOption } from '../recipes/options'
import { checkedStep } from '../recipes/recipe'
import type { DatasetOutcome } from '../studies/outcome'
import { inWords, listed } from '../wording'

/** They follow the sentence that names the dataset. */
export function describePreparation({ dataset, recipe, tagging = {} }: DatasetOutcome): string[] {
  const steps = recipe?.steps ?? []
  const learned = steps
    .map(checkedStep)
    .flatMap(({ label, learning }) => (learning ? `“${label}”` : []))
  const { weight } = dataset.roles
  const { closedVocabulary, dictionary, start } = tagging
  return [
    steps.length > 0 &&
      `It was made by a recipe, with the defaults for options that are not named: ${steps.map(describeStep).join(', then ')}.`,
    learned.length > 0 && `${inWords(learned)} learned from each training part alone.`,
    weight && `Its training items were weighted by “${weight}”.`,
    closedVocabulary &&
      'Its vocabulary was closed: taggers were given each word’s possible tags in the whole corpus, including the test part.',
    dictionary && `Taggers were given its words’ possible tags in “${dictionary}”.`,
    start && `Taggers that can adapt a model started from the tags that “${start}” gave it.`,
  ].flatMap((sentence) => sentence || [])
}

function describeStep(chosen: ChosenStep): string {
  const { label, options } = checkedStep(chosen)
  const named = Object.entries(chosen.options)
    .filter(([key, value]) => {
      const usual = options[key].default
      return applies(options[key], chosen.options) && (usual === undefined || !isSame(value, usual))
    })
    .map(([key, value]) => `${options[key].label}: ${describeValue(options[key], value)}`)
  return named.length > 0 ? `“${label}” (${named.join('; ')})` : `“${label}”`
}

function describeValue(option: StepOption, value: SettingValue): string {
  if (option.type === 'choice')
    return option.options.find((choice) => choice.value === value)?.label ?? String(value)
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (typeof value === 'number') return String(value)
  return listed([value].flat().map((text) => `“${String(text)}”`)) || 'none'
}
