import { bnge } from './bnge'
import { fambl } from './fambl/fambl'
import { nge } from './nge'
import { rise } from './rise/rise'

export const learners = { fambl, nge, bnge, rise }
