import type { Step } from '../step'
import { align } from './align'
import { bin } from './bin'
import { chooseClass } from './choose-class'
import { chunks } from './chunks'
import { combine } from './combine'
import { compute } from './compute'
import { confusables } from './confusables'
import { count } from './count'
import { featureTable } from './feature-table'
import { filter } from './filter'
import { firstStage } from './first-stage'
import { foldCase } from './fold-case'
import { ignore } from './ignore'
import { interactions } from './interactions'
import { join } from './join'
import { keepTogether } from './keep-together'
import { mergeValues } from './merge-values'
import { morphs } from './morphs'
import { phonemes } from './phonemes'
import { phonologicalFeatures } from './phonological-features'
import { rename } from './rename'
import { replace } from './replace'
import { retype } from './retype'
import { sample } from './sample'
import { splitCell } from './split-cell'
import { stack } from './stack'
import { takePart } from './take-part'
import { tokenWindows } from './token-windows'
import { valueClass } from './value-class'
import { words } from './words'

/** Every step, by the id under which recipes store it, in the order in which they are offered. */
export const STEPS: Readonly<Record<string, Step>> = {
  words,
  phonemes,
  align,
  morphs,
  'token-windows': tokenWindows,
  confusables,
  chunks,
  'first-stage': firstStage,
  'choose-class': chooseClass,
  'keep-together': keepTogether,
  ignore,
  rename,
  retype,
  'fold-case': foldCase,
  'split-cell': splitCell,
  'take-part': takePart,
  'merge-values': mergeValues,
  'value-class': valueClass,
  replace,
  combine,
  compute,
  bin,
  interactions,
  'phonological-features': phonologicalFeatures,
  'feature-table': featureTable,
  stack,
  join,
  filter,
  sample,
  count,
}
