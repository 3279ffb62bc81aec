import type { MetadataRoute } from 'next'
import { siteOrigin } from '@/lib/web/page'

export const dynamic = 'force-dynamic'

export default function robots(): MetadataRoute.Robots {
  const disallow = [
    '/desk',
    '/sign-in',
    '/join',
    '/embed',
    '/*/search',
    '/*/export',
    '/*date=',
    '/*sequence=',
    '/*release=',
    '/*/ledger/',
  ]
  return { rules: { userAgent: '*', disallow }, sitemap: `${siteOrigin()}/sitemap.xml` }
}
