// What the app does with models, off its main process. A model travels as the bytes of its file.
import { basename } from 'node:path'
import { serialize } from 'node:v8'
import type { Paging } from '../../core/data/sheet'
import { InputError } from '../../core/errors'
import type { SourceFile } from '../../core/formats/reading'
import type { NamedFit } from '../../core/models/comparison'
import { describeModel } from '../../core/models/description'
import type { ModelFacts, SavedModel } from '../../core/models/model'
import type { Given } from '../../core/models/new-data'
import {
  coveredPage,
  predictionPage,
  type CoveredPage,
  type ModelPart,
  type ModelScore,
  type PredictionFormat,
  type PredictionPage,
} from '../../core/models/pages'
import {
  predictionNotes,
  predictionsText,
  scoreOf,
  type Predicted,
} from '../../core/models/predictions'
import { plainViews } from '../../core/reports/views/plain'
import type { RuleList, View } from '../../sdk'
import { readBytes } from '../files/files'
import { findLearner, type Registry } from '../plugins/registry'
import type { Progress } from '../progress'
import { sha256 } from '../sha256'
import { encodeModel } from './file'
import { OpenModel } from './open-model'
import { instancesFor, rowsFor, type Rows, type StoredRows } from './rows'
import { coveredRows, withRules } from './rules'

export interface PackedModel {
  readonly facts: ModelFacts
  readonly bytes: Uint8Array
}

export interface WithModel {
  readonly file: SourceFile
  readonly registry: Registry
}

interface WithRows<Kind = Given | StoredRows> extends WithModel {
  readonly given: Kind
}

export function readModel({ path, registry }: { path: string; registry: Registry }): PackedModel {
  const bytes = readBytes(path)
  return { facts: new OpenModel({ name: basename(path), bytes }, registry).saved.facts, bytes }
}

export function showModel(request: WithModel): { views: View[]; notes: readonly string[] } {
  const model = opened(request)
  const views = model.views()
  const said = views.flatMap((view) => (view.kind === 'text' ? view.paragraphs : []))
  const notes = [...model.notes, ...model.saved.facts.notes].filter((note) => !said.includes(note))
  return { views, notes }
}

export function modelFit({ name, ...request }: WithModel & { name: string }): NamedFit {
  const model = opened(request)
  return { name, fit: model.account()?.fit, notes: [...model.notes, ...model.saved.facts.notes] }
}

export function modelText(request: WithModel): string {
  const model = opened(request)
  return `${describeModel(model.saved.facts)}\n\n${plainViews(model.views())}`
}

export function listCovered(
  request: WithRows<StoredRows> & Paging & { part: ModelPart },
): CoveredPage {
  const model = opened(request)
  const instances = instancesFor(model, request.given)
  return coveredPage(instances, coveredRows(model, instances, request.part), request)
}

export function editModel(
  request: WithRows<StoredRows> & { list: RuleList },
  progress: Progress,
): PackedModel {
  const model = opened(request)
  const edited = withRules(model, instancesFor(model, request.given), request.list, progress)
  // The plugin that edits may be later than the one that trained, and then the model needs both.
  const { plugin } = findLearner(request.registry, edited.facts.learner)
  const { plugins } = edited.facts
  if (plugins.some(({ hash }) => hash === plugin.hash)) return packed(edited)
  return packed({ ...edited, facts: { ...edited.facts, plugins: [...plugins, plugin] } })
}

export async function scoreModel(request: WithRows, progress: Progress): Promise<ModelScore> {
  const { predicted, dataset, warnings } = await applied(request, progress)
  const score = scoreOf(predicted)
  if (score.total === 0) {
    throw new InputError(`no row has a "${dataset.roles.class}" to score against.`, dataset)
  }
  return { score, warnings }
}

export async function applyModel(
  request: WithRows & Paging & { onlyWrong: boolean },
  progress: Progress,
): Promise<PredictionPage> {
  const { predicted, reading, warnings } = await applied(request, progress)
  return { ...predictionPage(predicted, request), reading, warnings }
}

export async function explainPrediction(request: WithRows & { row: number }): Promise<View[]> {
  const model = opened(request)
  return model.explain((await rowsFor(model, request.given)).dataset, request.row)
}

export async function writePredictions(
  request: WithRows & { format: PredictionFormat },
  progress: Progress,
): Promise<Uint8Array> {
  const pieces = predictionsText((await applied(request, progress)).predicted, request.format)
  return Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece)))
}

export function packed(model: SavedModel): PackedModel {
  return { facts: model.facts, bytes: encodeModel(model) }
}

// The window asks about one model, and turns the pages of one file, many times over.
let lastOpened = new Map<string, OpenModel>()
let lastApplied: { key: string; applied: Rows & { predicted: Predicted } } | undefined

export function opened({ file, registry }: WithModel): OpenModel {
  return openedTogether([file], registry)[0]
}

export function openedTogether(files: readonly SourceFile[], registry: Registry): OpenModel[] {
  const entries = files.map((file) => {
    const key = keyOf({ file, registry })
    return [key, lastOpened.get(key) ?? new OpenModel(file, registry)] as const
  })
  lastOpened = new Map(entries)
  return entries.map(([, model]) => model)
}

async function applied(
  request: WithRows,
  progress: Progress,
): Promise<Rows & { predicted: Predicted }> {
  const key = keyOf(request) + sha256(serialize(request.given))
  if (lastApplied?.key !== key) {
    const model = opened(request)
    const rows = await rowsFor(model, request.given)
    const predicted = model.predict(rows.dataset, progress)
    const warnings = [...rows.warnings, ...predictionNotes(predicted)]
    lastApplied = { key, applied: { ...rows, warnings, predicted } }
  }
  return lastApplied.applied
}

/** A model is opened again once the plugins have changed. */
function keyOf({ file, registry }: WithModel): string {
  const code = registry.learners.map(({ plugin, module }) => [plugin.hash, module])
  return sha256(file.bytes) + code.join()
}
