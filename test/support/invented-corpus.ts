import { inventor } from './invented'

/**
 * Sentences of a made-up language, as `corpusOf` reads them. Most nouns end in -ka and most verbs
 * in -mi, words in -o can be either, and one tag in twenty is wrong.
 */
export function inventedCorpus(seed: number, sentences: number) {
  const { below, times } = inventor(seed)
  const stem = () => times(1 + below(2), () => 'ptkslnrv'[below(8)] + 'aeiu'[below(4)]).join('')
  const word = (ending: string, tag: string) =>
    `${stem()}${below(3) ? ending : 'o'}/${below(20) ? tag : 'NVA'[below(3)]}`
  const phrase = () => [
    ...times(below(2), () => 'an/D'),
    ...times(below(2), () => word('lu', 'A')),
    word('ka', 'N'),
  ]
  return times(sentences, () =>
    [...phrase(), word('mi', 'V'), ...times(below(2), phrase).flat()].join(' '),
  ).join('\n')
}
