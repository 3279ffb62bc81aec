import { NotFound } from '@/components/reader/failure-pages'
import { t } from '@/lib/domain/messages/message'

export const metadata = { title: t('desk.notFound') }

export default NotFound
