// A small invented language with a prefix and suffixes, as a Toolbox text.
import { scratchFile } from './scratch'

const NOUNS = { kano: 'dog', mira: 'river', tulu: 'child', pesa: 'fish', roni: 'house' }
const VERBS = { sab: 'see', dum: 'carry', lek: 'want' }
const ENDINGS = [
  [],
  [['ma', 'PL']],
  [['si', 'ACC']],
  [
    ['ma', 'PL'],
    ['si', 'ACC'],
  ],
]

type Morphs = string[][]

function record(words: Morphs[], translation: string) {
  const line = (at: number, mark: string) =>
    words.map((morphs) => morphs.map((morph) => morph[at]).join(mark)).join(' ')
  return `\\t ${line(0, '')}\n\\m ${line(0, '-')}\n\\g ${line(1, '-')}\n\\l ${translation}\n`
}

export function glossedText(sentences = 60) {
  const [nouns, verbs] = [Object.entries(NOUNS), Object.entries(VERBS)]
  const records = Array.from({ length: sentences }, (_, at) => {
    const [subject, object, verb] = [
      nouns[at % 5],
      nouns[(3 * at + Math.floor(at / 5)) % 5],
      verbs[at % 3],
    ]
    const words = [
      [subject, ...ENDINGS[at % 2]],
      [object, ...ENDINGS[2 + (Math.floor(at / 2) % 2)]],
      [...(at % 4 === 0 ? [['ni', 'NEG']] : []), verb, at % 7 < 3 ? ['et', 'PST'] : ['o', 'PRS']],
    ]
    return record(words, `${subject[1]} ${verb[1]} ${object[1]}`)
  })
  return records.join('\n')
}

/** Sentences to gloss, each with its translation after a bar. */
export function unglossedFile(...sentences: string[]) {
  const records = sentences.map((one) => `\\t ${one.replace(' | ', '\n\\g\n\\l ')}\n`)
  return scratchFile('new.txt', records.join('\n'))
}
