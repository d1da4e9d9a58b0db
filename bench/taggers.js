import { join } from 'node:path'
import { ROOT } from '../build/setup.js'
import { brownSentences, sharedPath } from '../build/shared-data.js'
import { outputOf } from '../build/shell.js'
import { ensureSystemPackages } from '../build/system-packages.js'
import { linesOf, writeLines } from './files.js'
import { inTurn, kindred, printTable, timed, together } from './timing.js'

/**
 * @param {string} folder
 * @param {number} runs
 */
export function benchTaggers(folder, runs) {
  ensureSystemPackages(['mbt', 'python3-nltk'])
  const [train, test] = ['train', 'test'].map((part) => join(folder, `pos.${part}`))
  const [ownTrain, ownTest] = [train, test].map((file) =>
    writeLines(
      `${file}.mbt`,
      [...linesOf(file), ''].map((line) => line || '<utt>'),
    ),
  )
  const files = ['--train', train, '--test', test, '--predictions', join(folder, 'tags.tsv')]
  const [mbt, ours] = inTurn(runs, [
    () =>
      together([
        timed(['mbtg', '-T', ownTrain], { cwd: folder }),
        timed(['mbt', '-s', `${ownTrain}.settings`, '-T', ownTest], { cwd: folder }),
      ]),
    () => timed(kindred('evaluate', '--learner=mbt', ...files, '--format=conll')),
  ])

  /** @param {string[]} args */
  const tbl =
    (...args) =>
    () =>
      timed(
        kindred('train', '--learner', 'tbl', '--out', join(folder, 'tbl.kindred-model'), ...args),
      )
  const [nltk, likeNltk, brown] = inTurn(runs, [
    () => timed(['/usr/bin/python3', join(ROOT, 'bench', 'nltk-tbl.py'), train]),
    tbl('--preset', 'nltk', '--train', train, '--format', 'conll'),
    tbl('--train', sharedPath('data', 'brown', 'brown.txt.gz'), '--format', 'slash'),
  ])

  /** @type {(name: string, theirs: {seconds: number}, own: typeof ours, floor: number) => string[]} */
  const row = (name, theirs, { seconds, share, megabytes }, floor) => [
    name,
    theirs.seconds.toFixed(2),
    seconds.toFixed(2),
    `${(1 / share).toFixed(1)}×`,
    `${floor}×${1 / share < floor ? ' (missed)' : ''}`,
    megabytes.toFixed(0),
  ]
  printTable(
    ['Task', 'Theirs s', 'Kindred s', 'Faster by', 'Floor', 'Kindred MB'],
    [
      row('`mbt` trains and tags POS, against `mbtg` and `mbt`', mbt, ours, 3),
      row("`tbl --preset nltk` trains on POS, against NLTK's trainer", nltk, likeNltk, 15),
      row('`tbl` trains on all of Brown, against NLTK on POS', nltk, brown, 0.5),
    ],
    (cells) => cells,
  )
}

/**
 * Every tagger's accuracy on all words and on unknown ones.
 * @param {string} folder
 */
export function taggerAccuracies(folder) {
  const sentences = brownSentences()
  const brown = [false, true].map((isTest) =>
    writeLines(
      join(folder, `brown.${isTest ? 'test' : 'train'}`),
      sentences.filter((_, at) => (at % 10 === 9) === isTest),
    ),
  )
  /** @param {string} name */
  const treebank = (name) =>
    ['dev', 'test'].map((part) => sharedPath('data', 'ud', `${name}-ud-${part}.conllu.gz`))
  const corpora = {
    POS: [join(folder, 'pos.train'), join(folder, 'pos.test'), 'conll'],
    Brown: [...brown, 'slash'],
    'UD English': [...treebank('en_ewt'), 'conllu'],
    'UD Ukrainian': [...treebank('uk_iu'), 'conllu'],
  }
  const taggers = [
    'most-frequent-tag',
    'bigram',
    'tnt',
    'mbt',
    'mbt --preset tuned',
    'tbl',
    'tbl --preset nltk',
    'tbl-unsupervised',
    'tbl-unsupervised --closed-vocabulary',
    'maxent',
    'tagger-ensemble',
  ]
  printTable(['Tagger', ...Object.keys(corpora)], taggers, (tagger) => [
    `\`${tagger}\``,
    ...Object.values(corpora).map(([train, test, format]) => {
      const data = ['--train', train, '--test', test, '--format', format]
      const [program, ...args] = kindred(
        'evaluate',
        '--learner',
        ...tagger.split(' '),
        ...data,
        '--json',
      )
      const output = outputOf(program, args)
      if (output === undefined) throw new Error(`${tagger} failed on ${train}.`)
      const { accuracy, corpus } = JSON.parse(output)
      return `${(100 * accuracy).toFixed(2)} (${(100 * corpus.unknown.accuracy).toFixed(1)})`
    }),
  ])
}
