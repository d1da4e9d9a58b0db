import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sharedText } from '../build/shared-data.js'
import { outputOf, run } from '../build/shell.js'
import { ensureCondaPackages } from './conda.js'
import { linesOf, writeLines } from './files.js'
import { kindred, paired, printTable, timed, together } from './timing.js'

/** Each column's learner, chosen on the development files, and its field in CoNLL-U from 0. */
const COLUMNS = [
  { name: 'UPOS', learner: 'maxent', field: 3 },
  { name: 'FEATS', learner: 'tnt', field: 5 },
  { name: 'LEMMA', learner: 'lemmatiser', field: 2 },
]
const FLOOR = 5

const TRAINING = `
given <- commandArgs(TRUE)
invisible(udpipe::udpipe_train(given[2], given[1], annotation_tokenizer = "none", annotation_parser = "none"))
`
const TAGGING = `
given <- commandArgs(TRUE)
text <- paste(readLines(given[2], encoding = "UTF-8"), collapse = "\\n")
tagged <- udpipe::udpipe_annotate(udpipe::udpipe_load_model(given[1]), text, tokenizer = "vertical", parser = "none")
writeLines(tagged$conllu, given[3], useBytes = TRUE)
`

/**
 * UPOS, FEATS and lemmas of Ukrainian from the words alone, beside UDPipe 1's tagger and lemmatiser.
 * @param {string} folder
 * @param {number} runs
 */
export function benchTreebank(folder, runs) {
  const rscript = join(ensureCondaPackages(['r-udpipe']), 'Rscript')
  const [train, test] = ['dev', 'test'].map((part) => {
    const file = join(folder, `uk-${part}.conllu`)
    writeFileSync(file, sharedText('ud', `uk_iu-ud-${part}.conllu.gz`))
    return file
  })
  const [training, tagging] = [TRAINING, TAGGING].map((script, at) =>
    writeLines(join(folder, `udpipe-${at}.R`), [script]),
  )
  const theirModel = join(folder, 'uk.udpipe')
  /** @param {(typeof COLUMNS)[number]} column */
  const choice = ({ name, learner }) => ['--learner', learner, '--class', name, '--train', train]
  const out = ['--out', join(folder, 'uk.kindred-model')]
  const { fast, slow, ratio } = paired(
    runs,
    () => together(COLUMNS.map((column) => timed(kindred('train', ...choice(column), ...out)))),
    () => timed([rscript, training, train, theirModel]),
  )

  const gold = wordsOf(test)
  const words = writeLines(
    join(folder, 'uk.words'),
    gold.flatMap(([id, word], at) => (id === '1' && at > 0 ? ['', word] : [word])),
  )
  run(rscript, [tagging, theirModel, words, join(folder, 'udpipe.conllu')])
  const theirs = wordsOf(join(folder, 'udpipe.conllu'))
  if (theirs.length !== gold.length) throw new Error('UDPipe gave another number of words.')

  /** @param {number} correct */
  const share = (correct) => ((100 * correct) / gold.length).toFixed(2)
  printTable(['Column', 'Learner', 'Kindred %', 'UDPipe 1 %'], COLUMNS, (column) => {
    const [program, ...args] = kindred('evaluate', ...choice(column), '--test', test, '--json')
    const output = outputOf(program, args)
    if (output === undefined) throw new Error(`${column.learner} failed on ${train}.`)
    const right = theirs.filter((cells, at) => cells[column.field] === gold[at][column.field])
    return [
      column.name,
      `\`${column.learner}\``,
      share(JSON.parse(output).correct),
      share(right.length),
    ]
  })
  console.log(
    `\nTraining all three takes ${fast.seconds.toFixed(1)} s, and UDPipe ${slow.seconds.toFixed(1)} s: ${ratio.toFixed(1)}× (floor: ${FLOOR}×${ratio < FLOOR ? ', missed' : ''}).`,
  )
}

/**
 * The fields of each word in a CoNLL-U file.
 * @param {string} file
 */
function wordsOf(file) {
  return linesOf(file)
    .filter((line) => /^\d+\t/.test(line))
    .map((line) => line.split('\t'))
}
