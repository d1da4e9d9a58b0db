import type { Column, Table } from '../../src/sdk'
import { byScore, probabilityOf, proposals, vote, type Opinions } from './opinions'

/** A token on which the members disagree. */
export interface Dispute {
  readonly opinions: Opinions
  /** Whether the members know the word. */
  readonly isKnown: boolean
}

/** What the second stage is told of the members and the tags. */
export interface Names {
  readonly members: readonly string[]
  readonly tags: readonly string[]
}

/** A column without its rows. */
export type Heading = Pick<Column, 'name' | 'type' | 'values'>

/** Probabilities are kept this far from 0 and 1, so that their log odds are finite. */
const MARGIN = 0.001

export function headingsFor({ members }: Names): Heading[] {
  const texts = ['proposed tag', 'tag and rival', 'proposers', 'proposers and word']
  return [
    ...texts.map((name) => ({ name, type: 'text', values: [] }) as const),
    ...members.map(
      (name) => ({ name: `log odds by ${name}`, type: 'numeric', values: [] }) as const,
    ),
  ]
}

/**
 * An instance for each of a dispute's `proposals`, to be judged right or wrong. With the tag as a
 * feature and not as the class, what is learned of the members holds for rare tags too.
 */
export function instancesOf({ opinions, isKnown }: Dispute, { members, tags }: Names): string[][] {
  const { distribution } = vote(opinions)
  return proposals(opinions).map((tag) => {
    const rival = byScore(distribution.filter(([other]) => other !== tag)).label
    const proposers = members.filter((_, member) => opinions[member].label === tag).join(' + ')
    return [
      tags[tag],
      `${tags[tag]} against ${tags[rival]}`,
      proposers,
      `${proposers}, ${isKnown ? 'known' : 'unknown'} word`,
      ...opinions.map((opinion) => logOdds(probabilityOf(opinion, tag))),
    ]
  })
}

function logOdds(probability: number): string {
  return `${Math.round(10 * Math.log((probability + MARGIN) / (1 - probability + MARGIN))) / 10}`
}

/** Codes the instances. A value that its heading lacks gets the next code. */
export function tableOf(
  instances: readonly (readonly string[])[],
  headings: readonly Heading[],
): Table {
  return {
    rows: instances.length,
    features: headings.map((heading, at) =>
      columnOf(
        heading,
        instances.map((cells) => cells[at]),
      ),
    ),
  }
}

export function columnOf(heading: Heading, cells: readonly string[]): Column {
  const values = [...new Set([...heading.values, ...cells])]
  const codes = new Map(values.map((value, code) => [value, code]))
  return {
    ...heading,
    values,
    codes: Int32Array.from(cells, (cell) => codes.get(cell) ?? 0),
    numbers: Float64Array.from(heading.type === 'numeric' ? values : [], Number),
  }
}
