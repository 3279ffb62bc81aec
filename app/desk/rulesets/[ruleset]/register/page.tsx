import { redirect } from 'next/navigation'
import { deskPaths } from '@/components/paths'
import type { PageProps } from '@/lib/web/page'

export default async function Register({ params }: PageProps<'ruleset'>): Promise<never> {
  redirect(deskPaths.register((await params).ruleset, 'sections'))
}
