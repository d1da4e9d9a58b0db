// The tasks on which Kindred is measured. GP, NP and PP follow Van den Bosch (1999), and have an
// instance on each line, with its class last. POS has a token and its tag on each line.

const PADDING = '_'
const NETTALK_PREAMBLE = 10
const HELD_OUT_EVERY = 10

/**
 * The text of each task's file, by its name.
 * @param {(file: string) => string} textOf Reads a file of the reference data.
 * @returns {Record<string, string>}
 */
export function taskFiles(textOf) {
  const [training, test] = ['train', 'test'].map((part) =>
    textOf(`conll2000/${part}.txt.gz`)
      .trim()
      .split(/\n\s*\n/)
      .map(rowsOf),
  )
  const words = pronouncedWords(textOf('g2p/nettalk.data.gz'))
  /** @param {number} at */
  const isHeldOut = (at) => (at + 1) % HELD_OUT_EVERY === 0
  const [attachments, testedAttachments] = ['training.gz', 'test'].map((name) =>
    rowsOf(textOf(`ppattach/${name}`)).map(attachmentInstance),
  )
  return {
    'gp.train': tableOf(words.filter((_, at) => !isHeldOut(at)).flatMap(letterInstances)),
    'gp.test': tableOf(words.filter((_, at) => isHeldOut(at)).flatMap(letterInstances)),
    'np.train': tableOf(training.flatMap(chunkInstances)),
    'np.test': tableOf(test.flatMap(chunkInstances)),
    'pos.train': corpusOf(training),
    'pos.test': corpusOf(test),
    'pp.train': tableOf(attachments),
    'pp.test': tableOf(testedAttachments),
    'pp.all': tableOf([...attachments, ...testedAttachments]),
  }
}

/**
 * NETtalk's entries that are complete, and have a phoneme for each letter.
 * @param {string} text
 */
function pronouncedWords(text) {
  return rowsOf(text.split('\n').slice(NETTALK_PREAMBLE).join('\n')).filter(
    ([word, phonemes, ...marks]) => marks.length === 2 && word.length === phonemes.length,
  )
}

/**
 * Each letter, with four on either side, and its phoneme.
 * @param {string[]} entry
 */
function letterInstances([word, phonemes]) {
  return windowsOf([...word], 4, 4).map((letters, at) => [...letters, phonemes[at]])
}

/**
 * Words and tags from two to the left to one to the right. The class is O outside a noun phrase,
 * B where one begins straight after another, and otherwise I.
 * @param {string[][]} sentence Each token's word, tag and chunk tag.
 */
function chunkInstances(sentence) {
  const [words, tags] = [0, 1].map((column) =>
    windowsOf(
      sentence.map((token) => token[column]),
      2,
      1,
    ),
  )
  const isInside = sentence.map(([, , chunk]) => chunk.endsWith('-NP'))
  return sentence.map(([, , chunk], at) => {
    const inside = chunk === 'B-NP' && isInside[at - 1] ? 'B' : 'I'
    return [...words[at], ...tags[at], isInside[at] ? inside : 'O']
  })
}

/**
 * The four heads in lower case, without the sentence's number.
 * @param {string[]} row
 */
function attachmentInstance([, verb, object, preposition, noun, attachment]) {
  return [...[verb, object, preposition, noun].map((head) => head.toLowerCase()), attachment]
}

/**
 * @param {string[]} items
 * @param {number} left
 * @param {number} right
 */
function windowsOf(items, left, right) {
  const padded = [...Array(left).fill(PADDING), ...items, ...Array(right).fill(PADDING)]
  return items.map((_, at) => padded.slice(at, at + left + 1 + right))
}

/** @param {string} text */
function rowsOf(text) {
  return text.split('\n').flatMap((line) => (line.trim() ? [line.trim().split(/\s+/)] : []))
}

/** @param {string[][]} instances */
function tableOf(instances) {
  return instances.map((values) => `${values.join(' ')}\n`).join('')
}

/** @param {string[][][]} sentences */
function corpusOf(sentences) {
  return sentences
    .flatMap((tokens) => [...tokens.map(([word, tag]) => `${word}\t${tag}\n`), '\n'])
    .join('')
}
