// Writes the tagged corpus example: node build/examples/tagged-speeches.js MODULES
// MODULES is a node_modules folder with the packages that `addressTagger` names.
import { addressTagger, sampleOf, writeExample } from './sampling.js'

const TEXTS = 10
const SENTENCES = 90

const { names, tagged } = addressTagger(process.argv[2])
for (const name of sampleOf(names, TEXTS)) {
  const lines = tagged(name)
    .slice(0, SENTENCES)
    .map(({ words, tags }) => `${words.map((word, at) => `${word}/${tags[at]}`).join(' ')}\n`)
  writeExample(`tagged-speeches/texts/${parseInt(name)}.txt`, lines.join(''))
}
