import { missingCount, range } from '../../core/data/column'
import { classesOf, featuresOf, type Dataset } from '../../core/data/dataset'
import type { Sheet } from '../../core/data/sheet'
import { wordPlacesOf } from '../../core/data/word-places'
import { InputError, messageOf } from '../../core/errors'
import type { SourceFile } from '../../core/formats/reading'
import type { Tagging } from '../../core/learners/tagging'
import type { SavedModel } from '../../core/models/model'
import { prepareRows } from '../../core/models/new-data'
import { asInCorpus } from '../../core/models/new-words'
import type { Predicted } from '../../core/models/predictions'
import { readableViews } from '../../core/models/readable'
import { unseenByItem, unseenClasses, unseenOfWord } from '../../core/models/unseen'
import { presented } from '../../core/outcomes'
import { classPredictions, labelsOf } from '../../core/outcomes/class/predictions'
import { seededRandom } from '../../core/random'
import { asItems } from '../../core/recipes/coding'
import { applyFitted, assemblyOf, expansionOf, unscalingOf, viewsOf } from '../../core/recipes/fit'
import type { Expansion } from '../../core/recipes/step'
import { unseenValues } from '../../core/splits/parts'
import type {
  Column,
  Context,
  Corpus,
  Learner,
  LearnerManifest,
  ModelAccount,
  Table,
  View,
} from '../../sdk'
import { makeContext } from '../plugins/context'
import { loadLearner } from '../plugins/loader'
import { Predictor, type TestPart } from '../plugins/predictor'
import { findLearner, type RegisteredLearner, type Registry } from '../plugins/registry'
import { NO_PROGRESS } from '../progress'
import { decodeModel } from './file'
import { checkPlugins } from './plugins'

/** `novelClasses` are the model's classes that no row has. */
type OwnPart = TestPart & { readonly novelClasses: readonly string[] }

/** A model file that has been checked, with its learner at hand. */
export class OpenModel {
  readonly saved: SavedModel
  /** What the user should know of the plugins that are used. */
  readonly notes: readonly string[]
  readonly manifest: LearnerManifest
  /** Only where a row becomes several items, as a word becomes its letters. */
  readonly expansion?: Expansion
  private readonly registered: RegisteredLearner
  private readonly start?: OpenModel

  constructor(
    file: SourceFile,
    private readonly registry: Registry,
  ) {
    this.saved = decodeModel(file)
    this.notes = checkPlugins(registry, this.saved.facts, file.name)
    this.registered = findLearner(registry, this.saved.facts.learner)
    this.manifest = this.registered.manifest
    // A plugin that cannot be loaded is found out now.
    this.use(() => {})
    const { start } = this.saved.tagging ?? {}
    this.start = start && OpenModel.ofStart(start, registry)
    this.expansion = expansionOf(this.saved.steps)
  }

  static ofStart({ name, base64 }: NonNullable<Tagging['start']>, registry: Registry): OpenModel {
    return new OpenModel({ name, bytes: Buffer.from(base64, 'base64') }, registry)
  }

  /**
   * Runs plugin code that remembers no earlier use, and puts the learner's name on whatever goes
   * wrong, unless the data is at fault.
   */
  use<Result>(work: (learner: Learner, learned: unknown) => Result): Result {
    try {
      return work(loadLearner(this.registered), this.saved.learned)
    } catch (error) {
      if (error instanceof InputError) throw error
      throw new Error(`${this.manifest.name} stopped: ${messageOf(error)}`, { cause: error })
    }
  }

  context(progress = NO_PROGRESS, notes = new Set<string>()): Context {
    const random = seededRandom(this.saved.facts.seed, 1)
    const { featureTable } = this.saved.pipeline.outline.provenance ?? {}
    return makeContext({ registry: this.registry, random, notes, featureTable }, progress)
  }

  views(): View[] {
    const own = this.use((learner, learned) => learner.views?.(learned, this.context()) ?? [])
    return [...this.readable(own), ...viewsOf(this.saved.steps)]
  }

  /** Adds what Kindred knows to the learner's own views. */
  readable(views: readonly View[]): View[] {
    const { vocabulary, pipeline, places, origins } = this.saved
    return readableViews(views, {
      features: vocabulary,
      featureTable: pipeline.outline.provenance?.featureTable,
      places: () => places ?? wordPlacesOf(vocabulary),
      origins: () => origins,
    })
  }

  /** Nothing if the learner gives no account of its models. */
  account(): ModelAccount | undefined {
    return this.use((learner, learned) => learner.account?.(learned, this.context()))
  }

  /** The rows after the steps that learn, without their answers. */
  instancesOf(dataset: Dataset, notes?: Set<string>): Dataset {
    return applyFitted(this.saved.steps, this.shown(dataset), this.context(NO_PROGRESS, notes))
  }

  /** The rows as the learner was shown its training data, before the steps that learn. */
  shown(dataset: Dataset): Dataset {
    return presented(dataset, this.saved.learnedAs).dataset
  }

  /** Instances in the codes of the training data. A tagger gets their sentences too. */
  itemsOf(instances: Dataset): Table | Corpus {
    const items = asItems(this.saved.vocabulary, instances)
    if (this.manifest.kind === 'classifier') return items
    const given = this.start?.tagsOf(this.start.tokensOf(instances))
    const recoded = given?.values.map((tag) => this.saved.classes.values.indexOf(tag)) ?? []
    return {
      ...items,
      sentenceStarts: instances.sentenceStarts ?? range(0, items.rows + 1),
      ...(given && { given: given.codes.map((code) => recoded[code]) }),
      ...(this.saved.learnedAs === 'form' && { translations: instances.translations }),
    }
  }

  /** The tokens of a corpus as it was read, ready to predict from the model's inputs alone. */
  tokensOf({ file, rows, lines, sentenceStarts, translations, columns }: Sheet): Dataset {
    const { pipeline, facts } = this.saved
    const inputs = columns.filter(({ name }) => facts.inputs.columns.includes(name))
    const { dataset } = prepareRows(
      pipeline,
      { file, rows, lines, sentenceStarts, translations, columns: inputs },
      'new',
    )
    if (dataset.rows === rows) return dataset
    throw new InputError("the model's recipe does not keep a row for each of its tokens.", { file })
  }

  /** The same model with other things learned. */
  with(changes: Pick<SavedModel, 'learned' | 'classes' | 'vocabulary'>): OpenModel {
    // Rows that it has learned since are not among its origins.
    const saved = { ...this.saved, ...changes, origins: undefined }
    return Object.assign(Object.create(OpenModel.prototype), this, { saved })
  }

  /** A tagger's items for a corpus as it was read. */
  corpusOf(sheet: Sheet): Corpus {
    const { items } = this.partOf(this.tokensOf(sheet))
    this.checkComplete(items, sheet)
    return items as Corpus
  }

  /** A column of predicted tags. Its values are all of the model's own, whichever occur. */
  tagsOf(tokens: Dataset, progress = NO_PROGRESS): Column {
    const { classes } = this.saved
    const { dataset, result } = this.predict(tokens, progress)
    const recoded = labelsOf(classesOf(dataset), result).map((tag) => classes.values.indexOf(tag))
    return { ...classes, codes: classPredictions(result).predicted.map((code) => recoded[code]) }
  }

  /** Predicts every row, and gives what a job would. Instances get an answer each. */
  predict(dataset: Dataset, progress = NO_PROGRESS, areInstances = false): Predicted {
    const { learnedAs, changes } = this.saved
    const test = range(0, dataset.rows)
    const notes = new Set<string>()
    const part = this.partOf(dataset, areInstances, notes)
    const { items, assembly } = part
    // A number that training never had is nothing to remark on.
    const areClasses = (learnedAs ?? 'class') === 'class'
    const novelClasses = areClasses ? part.novelClasses : []
    this.checkComplete(items, dataset)
    const collector = presented(dataset, learnedAs).collector(test, changes && (() => changes))
    const { size, details = {} } = this.use((learner, learned) => {
      new Predictor(learner, learned, part).predict(collector, this.context(progress, notes))
      return learner.summarise(learned)
    })
    const { familiarity } = this.saved
    const [words] = featuresOf(asInCorpus(this.saved.pipeline, dataset))
    const result = {
      ...collector.finish(),
      ...(novelClasses.length > 0 && { novelClasses }),
      modelSize: size,
      details,
      notes: [...notes],
      ...(familiarity && {
        familiarity: words.codes.map((word) => familiarity[word] ?? 0).join(''),
      }),
      unseen: unseenValues({
        training: { features: this.saved.vocabulary, outcome: learnedAs },
        items,
      }),
    }
    const unseen = unseenByItem(this.saved, items, this.manifest)
    return {
      dataset,
      unseen: assembly
        ? new Map(assembly.itemsOf.map((own, row) => [row, unseenOfWord(unseen, own)]))
        : unseen,
      unseenClasses:
        assembly || !areClasses ? [] : unseenClasses(this.saved.classes.values, classesOf(dataset)),
      inputs: this.saved.facts.inputs.columns,
      test,
      result,
    }
  }

  /** Why a row gets its class. */
  explain(dataset: Dataset, row: number): View[] {
    return this.readable(this.ownExplanation(dataset, row))
  }

  /** As the learner gives it. */
  ownExplanation(dataset: Dataset, row: number): View[] {
    const part = this.partOf(dataset)
    return this.use((learner, learned) =>
      new Predictor(learner, learned, part).explain(row, () => this.context()),
    )
  }

  private partOf(dataset: Dataset, areInstances = false, notes?: Set<string>): OwnPart {
    const { steps, classes } = this.saved
    const instances = areInstances
      ? dataset
      : this.instancesOf(asInCorpus(this.saved.pipeline, dataset), notes)
    const items = this.itemsOf(instances)
    const codeOf = new Map(classesOf(dataset).values.map((value, code) => [value, code]))
    const assembly = areInstances
      ? undefined
      : assemblyOf(steps, instances, dataset.rows, classes.values, codeOf)
    if (assembly)
      return { items, assembly, classCodes: [...classes.values.keys()], novelClasses: [] }
    const novelClasses = classes.values.filter((value) => !codeOf.has(value))
    for (const value of novelClasses) codeOf.set(value, codeOf.size)
    const classCodes = classes.values.map((value) => codeOf.get(value) as number)
    const unscaling = areInstances ? undefined : unscalingOf(steps, instances)
    return { items, classCodes, novelClasses, unscaling }
  }

  /** Refuses missing values that the learner cannot take. */
  checkComplete({ features }: Table, { file }: Sheet): void {
    const { name, capabilities } = this.manifest
    if (capabilities.missingValues) return
    const gappy = features.find((column) => missingCount(column) > 0)
    if (!gappy) return
    throw new InputError(`${name} cannot take missing values, and "${gappy.name}" has some.`, {
      file,
    })
  }
}
