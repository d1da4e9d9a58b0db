import { bnge } from './bnge'
import { famblByMethod } from './fambl/methods'
import { nge } from './nge'
import { rise } from './rise/rise'

export const learners = { fambl: famblByMethod, nge, bnge, rise }
