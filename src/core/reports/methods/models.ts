// The methods of a report on saved models: their data, their learners, and how effects were found.
import { MISSING } from '../../../sdk'
import { learnerFor } from '../../learners/suitability'
import type { SavedModel } from '../../models/model'
import { outcomeOf } from '../../outcomes'
import { tokenFormOf } from '../../outcomes/form/spelling'
import { jointsOf } from '../../recipes/fit'
import { counted, inWords } from '../../wording'
import type { Prose } from '../blocks/report'
import type { MethodsContext } from '.'
import { keptFor, madeBy, saidBySteps } from './recipe'
import { Bibliography, SOURCES } from './references'
import { cited, settingPhrases, type LearnerWording } from './settings'
import { namesInWords, quoted } from './words'

export interface DescribedModel {
  /** What the report calls it. */
  readonly name: string
  readonly saved: SavedModel
  /** The learner's own sentences on it. */
  readonly methods?: string
}

export function modelMethods(
  models: readonly DescribedModel[],
  { version, learners }: Pick<MethodsContext, 'version' | 'learners'>,
  hasEffects: boolean,
): Prose {
  const bibliography = new Bibliography()
  // Models that were given the same data follow one paragraph on it.
  const byData = new Map<string, string[]>()
  for (const model of models) {
    const { facts, pipeline } = model.saved
    const outcomes = outcomeOf(pipeline.outline).learnedAs
    const find: LearnerWording['find'] = (id) => {
      const found = learners.find(({ manifest }) => manifest.id === id)
      return found && { ...found, manifest: learnerFor(found.manifest, { outcomes }) }
    }
    const wording = { find, plugins: facts.plugins, bibliography }
    const data = describeData(model.saved, wording)
    byData.set(data, [...(byData.get(data) ?? []), describeLearner(model, wording)])
  }
  const plugins = new Set(
    models.flatMap(({ saved }) => saved.facts.plugins.map((one) => `${one.id} ${one.version}`)),
  )
  const closing = [
    ...(hasEffects
      ? [
          `Effects are partial dependences${bibliography.cite(SOURCES.dependence)}: every row was given each value of a feature in turn, and the model’s predictions were averaged.`,
        ]
      : []),
    `This report was made with Kindred ${version}. Settings that are not named had the defaults of the ${plugins.size > 1 ? 'plugins' : 'plugin'} ${inWords(plugins)}.`,
  ]
  return {
    kind: 'text',
    title: 'Methods',
    paragraphs: [...[...byData].flat(2), closing.join(' ')],
    references: bibliography.references,
  }
}

function describeData(
  { facts, pipeline, classes, vocabulary }: SavedModel,
  wording: LearnerWording,
): string {
  const { recipe, outline } = pipeline
  const steps = recipe?.steps ?? []
  const { phrases } = outcomeOf(outline).headline
  const kinds = classes.values.filter((value) => value !== MISSING).length
  const isCorpus = facts.kind === 'tagger'
  const hasForms = tokenFormOf(outline.provenance) !== undefined
  const tag = hasForms ? 'form' : 'tag'
  const features = vocabulary.map(({ name }) => name)
  const unused = outline.roles.ignored.filter(
    (name) => name !== facts.class && !features.includes(name),
  )
  return [
    `The training data came from ${quoted(facts.trainedOn)}, and had ${counted(facts.rows, isCorpus ? 'token' : 'item')} with ${isCorpus ? `a ${tag}` : phrases.answer}.`,
    ...(steps.length > 0
      ? [`The dataset ${madeBy(steps, { cited: (id) => cited(id, wording) })}.`]
      : []),
    ...saidBySteps(steps, outline),
    `We predicted ${quoted(facts.class)} (${isCorpus ? counted(kinds, tag) : phrases.values(kinds)}), with ${counted(features.length, 'feature')} to draw on: ${namesInWords(features)}.`,
    ...(unused.length > 0 ? [`Not used as features: ${namesInWords(unused)}.`] : []),
  ].join(' ')
}

function describeLearner(
  { name, saved, methods }: DescribedModel,
  wording: LearnerWording,
): string {
  const { facts, pipeline, tagging } = saved
  const manifest = wording.find(facts.learner)?.manifest
  // A learner's own account gives its formula, and as it was fitted.
  const named = Object.entries(facts.settings).filter(
    ([key]) => !methods || manifest?.settings[key]?.type !== 'formula',
  )
  const phrases = settingPhrases(
    { id: facts.learner, settings: Object.fromEntries(named) },
    wording,
  )
  const joints = jointsOf(saved.steps)
  const { weight } = pipeline.outline.roles
  const isWeighted = weight !== undefined && manifest?.capabilities.instanceWeights
  return [
    `We trained ${cited(facts.learner, wording)}${name === manifest?.name ? '' : ` as ${quoted(name)}`}, with ${[...phrases, `seed ${facts.seed}`].join('; ')}.`,
    joints && keptFor('it', [joints], pipeline.outline),
    isWeighted && `It was given the weights in ${quoted(weight)}.`,
    tagging?.closedVocabulary && 'Its vocabulary was closed.',
    tagging?.dictionary &&
      `It was given ${tagging.dictionary.morphs ? 'the lexicon' : 'its words’ possible tags in'} ${quoted(tagging.dictionary.name)}.`,
    tagging?.start && `It started from the tags that ${quoted(tagging.start.name)} gave.`,
    methods,
    facts.isEdited && 'Its rules were then edited by hand.',
  ]
    .filter(Boolean)
    .join(' ')
}
