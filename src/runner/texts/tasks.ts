// What the app does with texts, off its main process.
import type { Paging } from '../../core/data/sheet'
import { previewOf, type SourcePreview } from '../../core/formats/read/preview'
import type { SourceFile, SourceRequest } from '../../core/formats/reading'
import type { Written } from '../../core/formats/write/write-sheet'
import type { Tagging } from '../../core/learners/tagging'
import type { Given } from '../../core/models/new-data'
import type { Slip, TextSurvey } from '../../core/tagging/checking'
import type { TextPage } from '../../core/tagging/page'
import type { Correction, Text } from '../../core/tagging/texts'
import type { TaggedText } from '../../core/tagging/write'
import type { View } from '../../sdk'
import { forSpreadsheets, type Target } from '../datasets/exporting'
import type { OpenModel } from '../models/open-model'
import { opened, openedTogether, type WithModel } from '../models/tasks'
import type { Progress } from '../progress'
import { completionsOf, explainSuggestion, textPage } from './page'
import { slipsIn, type SlipRequest } from './slips'
import { surveyOf } from './survey'
import { correctedCorpus, readText, writeText, type ReadText } from './texts'

/** `others` are the further models that fill in the text. */
export type WithText = WithModel & { readonly others: readonly SourceFile[]; readonly text: Text }

function modelsOf({ file, others, registry }: WithText): OpenModel[] {
  return openedTogether([file, ...others], registry)
}

export function openText(request: WithModel & { given: Given }): Promise<ReadText> {
  return readText(opened(request), request.given)
}

export async function previewText(request: WithModel & { given: Given }): Promise<SourcePreview> {
  const { sheet, reading, warnings, sheets, tiers } = await openText(request)
  return previewOf({ sheet, reading, warnings, sheets, tiers })
}

export function tagPage(request: WithText & Paging & { trial?: readonly Correction[] }): TextPage {
  return textPage(modelsOf(request), request.text, request)
}

export function explainToken(request: WithText & { row: number; model?: number }): View[] {
  return explainSuggestion(modelsOf(request), request.text, request)
}

export function listCompletions(request: WithText): Record<string, readonly string[]> {
  return completionsOf(modelsOf(request), request.text)
}

export function surveyText(request: WithText): TextSurvey {
  return surveyOf(modelsOf(request), request.text)
}

export function findSlips(request: WithText & SlipRequest, progress: Progress): Promise<Slip[]> {
  return slipsIn(modelsOf(request), request, progress)
}

export async function exportText(
  request: WithText & Target & { text: Omit<TaggedText, 'tags'> },
  progress: Progress,
): Promise<Written> {
  const { text, format } = request
  const { unmarked, ...written } = await writeText(modelsOf(request), text, request, progress)
  const warnings = [...written.warnings, ...(unmarked ? [unmarked] : [])]
  return forSpreadsheets({ ...written, warnings }, format)
}

export function correctCorpus(
  request: WithModel & { corpus: SourceRequest; texts: readonly Text[] },
): Promise<SourceRequest> {
  return correctedCorpus(opened(request), request.corpus, request.texts)
}

/** What the model was told beyond its own corpus. */
export function taggingOfModel(request: WithModel): Tagging {
  return opened(request).saved.tagging ?? {}
}
