// The sentences of the methods on the learners, their settings and the values that were tried.
import type { LearnerManifest, Setting, SettingValue } from '../../../sdk'
import { learnerFor } from '../../learners/suitability'
import { outcomeOf } from '../../outcomes'
import { pluginsOf } from '../../plugin-versions'
import { INNER_FOLDS } from '../../splits/inner-folds'
import type { DatasetResults, RunResults, StudyResults } from '../../studies/results'
import { trialsOfTuning } from '../../studies/tuning'
import { candidatesOf } from '../../studies/tuning-grid'
import { counted, inWords, listed } from '../../wording'
import { SOURCES, type Bibliography } from './references'
import { cited, settingPhrases, type InstalledLearner, type LearnerWording } from './settings'
import { describeValue, namesInWords, quoted } from './words'

const MOST_NOTES = 3

/** The learners of a study, in the words of their manifests. One whose plugin is gone has its label. */
export class Learners {
  readonly #runs: readonly RunResults[]
  /** Each set-up once, however many datasets it ran on. */
  readonly #compared: readonly RunResults[]

  constructor(
    private readonly study: StudyResults,
    private readonly installed: readonly InstalledLearner[],
    private readonly bibliography: Bibliography,
  ) {
    this.#runs = study.datasets.flatMap(({ runs }) => runs)
    const own = this.#runs.filter(({ variation }) => !variation)
    this.#compared = [...new Map(own.map((run) => [this.#setUpOf(run), run])).values()]
  }

  /** The label tells two set-ups of one learner apart, as it does in the tables. Failing that, their datasets do. */
  nameOf(run: RunResults): string {
    const namesakes = this.#namesakesOf(run)
    const manifest = this.manifestOf(run.learner, run)
    if (manifest && namesakes.length === 1) return manifest.name
    if (namesakes.filter(({ label }) => label === run.label).length < 2) return quoted(run.label)
    const datasets = this.#onEachDataset(run).map((one) => this.#datasetOf(one).name)
    return `${quoted(run.label)} on ${namesInWords(datasets)}`
  }

  /** A learner's name and defaults can depend on what is predicted, and so on the `run`. */
  manifestOf(id: string, run?: RunResults): LearnerManifest | undefined {
    return this.#find(id, run)?.manifest
  }

  /** "IB1 (see Aha et al., 1991)". */
  cited(id: string, run?: RunResults): string {
    return cited(id, this.#wording(run))
  }

  describe(version: string): string[] {
    const compared = this.#compared
    const firsts = compared.filter((run) => this.#namesakesOf(run)[0] === run)
    const named = firsts.map((first) => {
      const runs = this.#namesakesOf(first)
      if (!this.manifestOf(first.learner)) return inWords(runs.map(({ label }) => quoted(label)))
      return (
        this.cited(first.learner, first) + (runs.length > 1 ? ` in ${runs.length} set-ups` : '')
      )
    })
    const plugins = new Set(this.#runs.flatMap(pluginsOf).map((one) => `${one.id} ${one.version}`))
    const verb = compared.length > 1 ? 'compared' : 'evaluated'
    return [
      `We ${verb} ${counted(compared.length, 'learner')} in Kindred ${version}: ${inWords(named)}.`,
      ...compared.flatMap((run) => [
        ...this.#describeSettings(run),
        ...this.#describeGrid(run),
        ...this.#describeSweeps(run),
        ...this.#describeNotes(run),
      ]),
      ...this.#describeTuning(),
      `Settings that are not named had the defaults of the ${plugins.size > 1 ? 'plugins' : 'plugin'} ${inWords(plugins)}.`,
    ]
  }

  #describeSettings(run: RunResults): string[] {
    const fixed = Object.entries(run.settings).filter(([key]) => !run.tuning?.[key])
    const chosen = { id: run.learner, settings: Object.fromEntries(fixed) }
    const phrases = settingPhrases(chosen, this.#wording(run))
    return phrases.length > 0 ? [`${this.nameOf(run)} was run with ${phrases.join('; ')}.`] : []
  }

  #describeGrid(run: RunResults): string[] {
    const grid = Object.entries(run.tuning ?? {}).map(([key, all]) => this.#over(run, key, all))
    return grid.length > 0 ? [`For ${this.nameOf(run)}, we tuned ${grid.join('; ')}.`] : []
  }

  #describeSweeps(run: RunResults): string[] {
    const twins = this.#onEachDataset(run)
    const tried = new Map<string, Set<SettingValue>>()
    for (const { variation } of this.#runs) {
      if (variation?.kind !== 'sweep' || !twins.some(({ id }) => id === variation.of)) continue
      const { setting, value } = variation
      tried.set(setting, (tried.get(setting) ?? new Set([run.settings[setting]])).add(value))
    }
    const sweeps = [...tried].map(([key, values]) => this.#over(run, key, [...values]))
    if (sweeps.length === 0) return []
    const apart = sweeps.length > 1 ? ', one at a time' : ''
    return [
      `For ${this.nameOf(run)}, further runs on the same split varied ${sweeps.join('; ')}${apart}.`,
    ]
  }

  /** A learner may depart from its settings, as an ensemble does that has nothing to stack. */
  #describeNotes(run: RunResults): string[] {
    const folds = this.#onEachDataset(run).flatMap((one) => one.folds)
    const notes = [...new Set(folds.flatMap(({ result }) => result.notes))].map((note) =>
      quoted(note.replace(/\.$/, '')),
    )
    if (notes.length === 0) return []
    return [`In one or more folds, ${this.nameOf(run)} reported: ${listed(notes, MOST_NOTES)}.`]
  }

  #onEachDataset(run: RunResults): RunResults[] {
    return this.#runs.filter((one) => !one.variation && this.#setUpOf(one) === this.#setUpOf(run))
  }

  /** "Nearest distances (k) over 1, 3 and 5". */
  #over(run: RunResults, key: string, values: readonly SettingValue[]): string {
    const setting: Setting | undefined = this.manifestOf(run.learner, run)?.settings[key]
    const areNumbers = values.every((value) => typeof value === 'number')
    const words = (areNumbers ? values.toSorted((a, b) => a - b) : values).map((value) =>
      setting ? describeValue(setting, value) : JSON.stringify(value),
    )
    return `${setting?.label ?? quoted(key)} over ${inWords(words)}`
  }

  #describeTuning(): string[] {
    if (!this.#runs.some(({ tuning }) => tuning)) return []
    const isSampled = this.study.datasets.some(({ runs, folds }) =>
      runs.some((run) => {
        const { learner, settings, tuning } = run
        const manifest = this.manifestOf(learner, run)
        if (!tuning || !manifest) return false
        const { length } = candidatesOf(manifest, settings, tuning)
        return folds.some(({ trainingSize }) => trialsOfTuning(trainingSize, length).length > 1)
      }),
    )
    const headlines = new Set(this.study.datasets.map(({ dataset }) => outcomeOf(dataset).headline))
    const lowest = [...headlines].filter(({ isShare }) => !isShare).map(({ name }) => name)
    const best = `most accurate combination${lowest.length > 0 ? ` (for numbers, that with the lowest ${inWords(lowest)})` : ''}`
    const sampled = isSampled
      ? ` Where there were many items, the less accurate combinations were dropped on growing samples${this.bibliography.cite(SOURCES.tuning)}.`
      : ''
    return [
      `Tuning chose the ${best} on up to ${INNER_FOLDS} inner folds of each training part, without its test items.${sampled}`,
    ]
  }

  #wording(run?: RunResults): LearnerWording {
    const { bibliography } = this
    return { find: (id) => this.#find(id, run), plugins: run ? pluginsOf(run) : [], bibliography }
  }

  #find(id: string, run?: RunResults): InstalledLearner | undefined {
    const found = this.installed.find(({ manifest }) => manifest.id === id)
    const outcomes = outcomeOf(this.#datasetOf(run).dataset).learnedAs
    return found && { ...found, manifest: learnerFor(found.manifest, { outcomes }) }
  }

  #datasetOf(run?: RunResults): DatasetResults {
    const { datasets } = this.study
    return datasets.find(({ runs }) => runs.some((one) => one === run)) ?? datasets[0]
  }

  #identityOf(run: RunResults): string {
    return JSON.stringify([run.learner, this.manifestOf(run.learner, run)?.name])
  }

  #namesakesOf(run: RunResults): RunResults[] {
    return this.#compared.filter((one) => this.#identityOf(one) === this.#identityOf(run))
  }

  /** The label will not do, since it also names a dataset's own dictionary. */
  #setUpOf(run: RunResults): string {
    return JSON.stringify([this.#identityOf(run), run.settings, run.tuning])
  }
}
