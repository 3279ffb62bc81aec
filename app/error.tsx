'use client'

import { FailedToLoad } from '@/components/reader/failure-pages'

export default FailedToLoad
