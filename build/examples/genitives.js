// Writes the genitives example: node build/examples/genitives.js MODULES
// MODULES is a node_modules folder with the packages that `addressTagger` names.
import { addressTagger, delimited, writeExample } from './sampling.js'

/** The possessors that are looked for, by their kind. The kinds are model-labelled. */
const KINDS = {
  person: `child children citizen citizens family families farmer farmers man men parents people
    person president taxpayer taxpayers woman women worker workers Americans`,
  organisation: `administration community company Congress department enemy government industry`,
  place: `Africa America Asia China city country earth Europe Iran Iraq Israel nation region Russia
    world`,
  time: `century day decade future today tomorrow year`,
  thing: `budget democracy economy freedom history law life nature program system`,
}
/** Before "of" these measure or classify, and have no s-genitive with that meaning. */
const NO_POSSESSION = `amount balance beginning bulk case close course end face form group half idea
  kind kinds light majority middle millions number numbers part parts percent percentage portion
  proportion quarter remainder rest sake sort thousands turn type types`.split(/\s+/)

const kindOf = new Map(
  Object.entries(KINDS).flatMap(([kind, nouns]) =>
    nouns.split(/\s+/).map((noun) => [noun.toLowerCase(), kind]),
  ),
)

// A sentence is searched as a letter for each word: t "the", d another definite determiner,
// a adjective, n noun, p name, s the clitic, o "of", c a sign that the phrase goes on (such as
// "and", a hyphen, a number or "every"), and x the rest.
const PATTERNS = {
  s: /(?<![anpsc])(?<owner>[td]?a*[np]+)s(?<owned>a*n+)(?![npsoc])/dg,
  of: /t(?<owned>a*n+)o(?<owner>[td]?a*[np]+)(?![npsoc])/dg,
}
/** @type {[string, RegExp][]} */
const WORD_LETTERS = [
  ['t', /^the$/i],
  ['d', /^(this|these|those|our|their|my|your|his|her|its)$/i],
  ['s', /^['’]s?$/],
  ['o', /^of$/],
  ['c', /^(and|or|-)$/],
]
/** @type {Record<string, string>} */
const TAG_LETTERS = { ADJ: 'a', NOUN: 'n', PROPN: 'p', DET: 'c', NUM: 'c' }

/** @param {import('./sampling.js').TaggedSentence} sentence */
function genitivesIn({ words, tags }) {
  const letters = words
    .map((word, at) => WORD_LETTERS.find(([, is]) => is.test(word))?.[0] ?? TAG_LETTERS[tags[at]])
    .map((letter) => letter ?? 'x')
    .join('')
  return Object.entries(PATTERNS)
    .flatMap(([genitive, pattern]) =>
      Array.from(letters.matchAll(pattern), ({ index, 0: whole, indices }) => {
        const [owner, owned] = ['owner', 'owned'].map((part) =>
          words.slice(...(indices?.groups?.[part] ?? [])),
        )
        const phrase = words.slice(index, index + whole.length).join(' ')
        const [possessor, head] = [owner, owned].map((part) => part[part.length - 1].toLowerCase())
        return { genitive, index, owner, owned, possessor, head, phrase }
      }),
    )
    .filter(({ possessor, head }) => kindOf.has(possessor) && !NO_POSSESSION.includes(head))
    .sort((a, b) => a.index - b.index)
}

/** @param {string} name Such as 1934_franklin_d_roosevelt_d.txt, which ends in the party. */
function presidentOf(name) {
  const parts = name.split('_').slice(1, -1)
  return parts.map((part) => part[0].toUpperCase() + part.slice(1)).join(' ')
}

const { names, tagged } = addressTagger(process.argv[2])
const rows = names.flatMap((name) =>
  tagged(name)
    .flatMap(genitivesIn)
    .map(({ genitive, owner, owned, possessor, phrase }, at, all) => [
      phrase.replace(/ (['’])/, '$1'),
      presidentOf(name),
      String(parseInt(name)),
      possessor,
      kindOf.get(possessor) ?? '',
      /(s|ce|x|z|sh|ch)$/.test(possessor) ? 'yes' : 'no',
      String(owner.length),
      String(owned.length),
      all[at - 1]?.genitive ?? 'none',
      genitive,
    ]),
)
const header =
  'phrase president year possessor kind sibilant possessor_words possessed_words previous genitive'
writeExample('genitives/genitives.csv', delimited([header.split(' '), ...rows], ','))
