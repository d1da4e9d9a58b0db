import { inventor } from './invented'

export const INTERACTIONS = JSON.stringify({
  version: 2,
  steps: [{ step: 'interactions', options: {} }],
})

const VERBS = ['put', 'eat', 'see', 'buy']
const PREPOSITIONS = ['on', 'with', 'at', 'for']

/** Invented phrases whose attachment follows from the verb and the preposition together, and from neither alone. One in ten is an exception. */
export function attachments(rows: number) {
  const { below, times } = inventor(rows)
  const lines = times(rows, () => {
    const [verb, preposition] = [below(4), below(4)]
    const isVerbal = ((verb + preposition) % 2 === 0) !== (below(10) === 0)
    return [VERBS[verb], PREPOSITIONS[preposition], ['a', 'the'][below(2)], isVerbal ? 'V' : 'N']
  })
  return `verb,preposition,article,attachment\n${lines.map((line) => `${line.join()}\n`).join('')}`
}
