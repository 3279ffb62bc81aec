import { NotFound } from '@/components/reader/failure-pages'

export const metadata = { title: 'Not found' }

export default NotFound
