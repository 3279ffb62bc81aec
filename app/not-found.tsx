import { NotFound } from '@/components/reader/failure-pages'
import { titled } from '@/lib/web/page'

export const generateMetadata = titled('desk.notFound')

export default NotFound
