// Columns that the user may want to group by. Only they know whether new speakers are the question.
import type { ColumnSummary, Roles } from '../data/sheet'

export interface LikelyGroup {
  readonly column: string
  /** What it names, in the plural. */
  readonly things: 'speakers' | 'participants' | 'items'
}

const NAMES: Readonly<Record<LikelyGroup['things'], RegExp>> = {
  speakers:
    /^(speaker|spkr?|talker|signer|informant|consultant|author|writer|child|sprecher|spreker|locuteur|hablante|говорящий|информант)$/,
  participants:
    /^(participant|subject|subj|ppt|respondent|listener|rater|worker|proband|vp|sujet|participante|испытуемый)$/,
  items: /^(item|stimulus|stim|word|lemma|lexeme)$/,
}
const NUMBERING = /[\s_.-]*(id|code|name|number|nr|no)$/
/** A column called "subject" with fewer values is more likely to be about grammar. */
const FEWEST_GROUPS = 5

export function looksLikeGroups(name: string): LikelyGroup['things'] | undefined {
  const stem = name.toLowerCase().replace(NUMBERING, '')
  return (Object.keys(NAMES) as LikelyGroup['things'][]).find((things) => NAMES[things].test(stem))
}

export interface GroupedData {
  readonly rows: number
  readonly roles: Roles
  readonly columns: readonly ColumnSummary[]
  readonly together: readonly string[]
}

/** The columns that name people or items, each of which has several rows. */
export function repeatedGroups({ rows, roles, columns, together }: GroupedData): LikelyGroup[] {
  return columns.flatMap(({ name, values }): LikelyGroup[] => {
    const things = looksLikeGroups(name)
    const fewest = /subj|sujet/i.test(name) ? FEWEST_GROUPS : 2
    const isOpen = name !== roles.class && !together.includes(name)
    return things && isOpen && values >= fewest && 2 * values <= rows
      ? [{ column: name, things }]
      : []
  })
}

/** Items are offered only beside the people who responded to them. */
export function likelyGroups(dataset: GroupedData): LikelyGroup[] {
  const found = repeatedGroups(dataset)
  return found.some(({ things }) => things !== 'items') ? found : []
}
