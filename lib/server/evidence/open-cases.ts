import type { CaseState } from '../db/generated/client'

export const OPEN_CASES: CaseState[] = ['new', 'open']
