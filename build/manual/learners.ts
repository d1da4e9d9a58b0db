// What the manual says of each built-in learner from its manifest.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { format, resolveConfig } from 'prettier'
import { assignmentsOf } from '../../src/core/learners/assignments'
import { defaultOf } from '../../src/core/learners/settings'
import { outcomesOf, whatItPredicts } from '../../src/core/learners/suitability'
import type { LearnerManifest, Manifest, Setting } from '../../src/sdk'
import { ROOT } from '../setup.js'

const MARK = '<!-- npm run docs writes the rest of this page from plugins/*/manifest.ts. -->'

/** A longer default would swamp its table. */
const LONGEST_DEFAULT = 80

const EXAMPLE_DATA = {
  classifier:
    '--hold-out 20% \\\n  --train german-plurals/nouns.csv --recipe german-plurals/recipe.json',
  tagger: '\\\n  --train tagged-speeches/texts/2012.txt --test tagged-speeches/texts/2013.txt',
}

const learners: LearnerManifest[] = Object.values(
  import.meta.glob<Manifest>('../../plugins/*/manifest.ts', { eager: true, import: 'manifest' }),
).flatMap(({ citation, learners }) => learners.map((learner) => ({ citation, ...learner })))

/** Each page that has a generated part, with the text that it should have. */
export function learnerPages(): Promise<{ file: string; text: string }[]> {
  return Promise.all([
    page('docs/learners.md', '# Learners', overview()),
    ...learners.map((learner) =>
      page(
        `docs/learners/${learner.id}.md`,
        `# ${learner.name}\n\n${learner.summary}`,
        reference(learner),
      ),
    ),
  ])
}

/** What stands above the mark is kept. A new page gets `opening` there. */
async function page(file: string, opening: string, generated: string[]) {
  const filepath = join(ROOT, file)
  const kept = existsSync(filepath) ? readFileSync(filepath, 'utf8').split(MARK)[0] : opening
  const options = { ...(await resolveConfig(filepath)), filepath }
  return { file, text: await format([kept, MARK, ...generated].join('\n\n'), options) }
}

function overview(): string[] {
  const listed = (kind: LearnerManifest['kind']) =>
    table(
      ['Learner', 'In commands', 'Predicts', 'How it learns', 'Its size counts'],
      learners
        .filter((learner) => learner.kind === kind)
        .map(({ id, name, outcomes, summary, sizeUnit }) => [
          `[${name}](learners/${id}.md)`,
          code(id),
          whatItPredicts({ kind, outcomes }),
          summary,
          sizeUnit,
        ]),
    )
  return ['## Classifiers', listed('classifier'), '## Taggers', listed('tagger')]
}

/** `all` holds the settings that these may refer to. */
function settingsTable(settings: LearnerManifest['settings'], all = settings): string {
  const rows = Object.entries(settings).map(([key, setting]) => [
    `**${setting.label}** (${code(key)})`,
    describeDefault(key, setting),
    [setting.help, describeValues(setting, all), describeCondition(setting, all)].join(' '),
  ])
  return table(['Setting', 'Default', 'Meaning'], rows)
}

function reference(learner: LearnerManifest): string[] {
  const { id, kind, settings, presets = [], citation } = learner
  const differences = outcomesOf(learner).flatMap((outcome) => {
    const own = learner.byOutcome?.[outcome]?.settings
    return own
      ? [
          `For ${whatItPredicts({ outcomes: [outcome] })}, these differ:`,
          settingsTable(own, settings),
        ]
      : []
  })
  const sets = presets.map(({ id, label, help }) => [`**${label}** (${code(id)})`, help])
  const example = [
    'To try it on [the command line](../command-line.md#the-commands-in-this-manual):',
    `\`\`\`sh\nkindred evaluate --learner ${id} ${EXAMPLE_DATA[kind]}\n\`\`\``,
  ]
  return [
    '## Settings',
    Object.keys(settings).length > 0 ? settingsTable(settings) : 'It has none.',
    ...differences,
    sets.length > 0 ? table(['Preset', 'Meaning'], sets) : '',
    // The example data has many classes, and no lemmas or glosses.
    ...(learner.capabilities.twoClasses || learner.defaultClass ? [] : example),
    '## Source',
    ...(citation || 'It follows no one publication, so cite Kindred itself.').split('\n'),
  ]
}

function describeDefault(key: string, setting: Setting): string {
  if (setting.type === 'switch') return setting.default ? 'On' : 'Off'
  const [own, ...inner] = assignmentsOf(key, defaultOf(setting))
  const value = own.slice(`${key}=`.length)
  if (value === '') return 'None'
  if (value.length > LONGEST_DEFAULT) return `A list of ${value.split(',').length}`
  const listed = value
    .split(',')
    .map((one) => labelOf(one, setting))
    .join('; ')
  return inner.length > 0 ? `${listed}, with settings` : listed
}

/** What the form shows for a value. */
function labelOf(value: string, setting: Setting): string {
  if (setting.type === 'switch') return value === 'true' ? 'on' : 'off'
  if (setting.type === 'number' || setting.type === 'integer') return value
  const label =
    'options' in setting
      ? setting.options.find((option) => option.value === value)?.label
      : 'kind' in setting && learners.find(({ id }) => id === value)?.name
  return label || code(value)
}

function describeValues(setting: Setting, all: LearnerManifest['settings']): string {
  if ('options' in setting) {
    const first = Object.values(all).find(
      (other) => 'options' in other && isDeepStrictEqual(other.options, setting.options),
    )
    if (first?.label === setting.label && first !== setting) return ''
    if (first && first !== setting) return `The choices are those of **${first.label}**.`
    const choices = setting.options.map(({ label, value }) => `${label} (${code(value)})`)
    return `Choices: ${choices.join('; ')}.`
  }
  const { min, max } = setting as { min?: number; max?: number }
  if (min === undefined) return max === undefined ? '' : `At most ${max}.`
  return max === undefined ? `At least ${min}.` : `From ${min} to ${max}.`
}

function describeCondition({ when = {} }: Setting, all: LearnerManifest['settings']): string {
  const conditions = Object.entries(when).map(([key, values]) => {
    const labels = values.map((value) => `“${labelOf(value, all[key])}”`)
    return `**${all[key].label}** is ${labels.join(' or ')}`
  })
  return conditions.length > 0 ? `Only if ${conditions.join(', and ')}.` : ''
}

function code(text: string): string {
  return `\`${text}\``
}

function table(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => '-'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')
}
