import { UNTAGGED, type Corpus, type Labelled, type Rule } from '../../src/sdk'
import { membersOf, type Basis, type Lists, type Model, type ScoredRules } from './model'
import { atPlaces, type Text } from './rules/text'
import { sitesOf } from './rules/sites'
import { bind } from './rules/transformation'
import { rowsToGuess, textWithGuesses, type InitialTagging } from './start/initial-tagging'
import { unknownWords } from './start/guesser'

/** A model with these rules, and with figures from the tagged text that has this initial tagging. */
export function scoredModel(
  basis: Basis,
  rules: Lists<readonly Rule[]>,
  initial: InitialTagging,
  data: Labelled<Corpus>,
  fingerprint?: number,
): Model {
  const unknown = unknownWords(basis, data, rowsToGuess(initial))
  const guesser = score(rules['unknown-words'], unknown, data, basis)
  const context = score(rules.context, textWithGuesses(basis, initial, unknown), data, basis)
  return modelOf(basis, { 'unknown-words': guesser, context }, data, fingerprint)
}

/** @param trainedOn The fingerprint of the training text, if the figures may be from another. */
export function modelOf(
  basis: Basis,
  lists: Lists<ScoredRules>,
  data: Labelled<Corpus>,
  trainedOn?: number,
): Model {
  const own = fingerprintOf(data)
  const fingerprint = trainedOn ?? own
  return { ...basis, lists, fingerprint, isScoredOnTraining: fingerprint === own }
}

/** FNV-1a over the codes of the words and tags. */
export function fingerprintOf({ features: [word], classes }: Labelled<Corpus>): number {
  let hash = 0x811c9dc5
  for (const codes of [word.codes, classes.codes]) {
    for (let row = 0; row < codes.length; row++) hash = Math.imul(hash ^ codes[row], 0x01000193)
  }
  return hash
}

/**
 * Applies rules to a text, and counts what each does. A token that is undecided between n tags, the
 * right one among them, counts as 1/n right.
 * @param knownSites The places that each rule changes, if they have been found before.
 */
export function score(
  rules: readonly Rule[],
  text: Text,
  { classes }: Labelled<Corpus>,
  basis: Basis,
  knownSites?: readonly Int32Array[],
): ScoredRules {
  const members = membersOf(basis)
  const gold = atPlaces(text.rows, classes.codes)
  const creditAt = (place: number): number => {
    if (gold[place] === UNTAGGED) return 0
    const tags = members[text.tags.codes[place]]
    return tags.includes(gold[place]) ? 1 / tags.length : 0
  }
  let [tokens, right] = [0, 0]
  for (let place = 0; place < gold.length; place++) {
    if (gold[place] !== UNTAGGED) tokens++
    right += creditAt(place)
  }
  const accuracies = [tokens && right / tokens]
  const figures = rules.map((rule, at) => {
    const bound = bind(rule, text)
    const sites = knownSites?.[at] ?? sitesOf(bound, text)
    let [fixed, broken] = [0, 0]
    for (const place of sites) {
      const before = creditAt(place)
      text.tags.set(place, bound.to)
      const gain = creditAt(place) - before
      if (gain > 0) fixed++
      if (gain < 0) broken++
      right += gain
    }
    accuracies.push(tokens && right / tokens)
    return [fixed, broken, sites.length] as const
  })
  const subjects = text.kinds.map(({ subject, offered }) => ({
    name: subject,
    type: 'text' as const,
    ...(offered && { values: offered }),
  }))
  return { rules, figures, accuracies, tokens, subjects }
}
