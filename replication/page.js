import { join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { ROOT } from '../build/setup.js'
import { code, table } from './markdown.js'

/** @import { Section } from './conclusions.js' */

export const PAGE = join(ROOT, 'docs', 'replication.md')

const OPENING = `# Replication

Kindred's figures beside those of three sources:

- **The paper** of Tables 2 to 8 is Van den Bosch (1999), "Careful abstraction from instance families in memory-based language learning", _Journal of Experimental and Theoretical Artificial Intelligence_ 11(3), 339–368.
- **The lecture** is the text of the slides for one class of a course, on memory-based tagging, rule induction and transformation-based learning (TBL). Our copy names no author, course or date, and is no publication. It reports figures from other people's work and from a homework assignment, so do not cite them from here.
- **Albright and Hayes** (2003) is "Rules vs. analogy in English past tenses", _Cognition_ 90(2), 119–161.

\`\`\`sh
npm run replicate               # runs every experiment, and writes this page
npm run replicate -- uci rules  # runs these two, and prints their sections; --page writes them here
\`\`\`

The experiments are the study files and recipes in \`replication/\`, run by the \`kindred\` command with seed 1. The study files name the sources' own set-ups where Kindred's defaults differ: copies are dealt like any other rows, and IB2, IB3, NGE, BNGE, RISE and C4.5 are as published. They need the [reference data](../CONTRIBUTING.md#reference-data), and half an hour or more on one core; \`--jobs N\` limits the cores. Each study's folder, with its report and predictions, stays in \`.cache/replication\`, and is used again until the study, its data or the build changes.

Only PP attachment, the UCI sets and the past tenses are the sources' own data. Elsewhere open data stands in, so compare the order of the learners rather than their accuracies. Each verdict is computed from the figures by the criterion beside it. Accuracies are percentages, differences are in points, and "n.s." marks one that is not significant at 0.05. That is no proof that two learners are equal.`

/** @param {Section} section */
export function sectionText({ title, blocks, conclusions }) {
  const verdicts = table(
    ['Conclusion of the source', 'Criterion', 'Found', 'Holds here'],
    conclusions.map(({ claim, criterion, found, holds }) => [
      ...[claim, criterion, found],
      holds ? 'Yes' : '**No**',
    ]),
  )
  return formatted([`## ${title}`, ...blocks, ...(conclusions.length > 0 ? [verdicts] : [])])
}

/**
 * @param {[name: string, section: Section][]} sections
 * @param {string[]} leftOut The names of the other experiments.
 */
export async function pageText(sections, leftOut) {
  const contents = sections.map(([name, { title, conclusions }]) => {
    const anchor = title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-')
    const held = conclusions.filter(({ holds }) => holds).length
    const tally = conclusions.length > 0 ? `${held} of ${conclusions.length}` : ''
    return [code(name), `[${title}](#${anchor})`, tally]
  })
  const gap = `**Not run for this page:** ${leftOut.map(code).join(', ')}.`
  return formatted([
    OPENING,
    table(['Experiment', 'Section', 'Conclusions that hold:'], contents),
    ...(leftOut.length > 0 ? [gap] : []),
    ...(await Promise.all(sections.map(([, section]) => sectionText(section)))),
  ])
}

/** @param {string[]} blocks */
async function formatted(blocks) {
  return format(blocks.join('\n\n'), { ...(await resolveConfig(PAGE)), filepath: PAGE })
}
