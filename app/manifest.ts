import type { MetadataRoute } from 'next'
import { t } from '@/lib/domain/messages/message'

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'Lawspeaker',
    short_name: t('reader.rulings'),
    description: t('reader.appDescription'),
    start_url: '/',
    display: 'standalone',
    background_color: '#faf7f0',
    theme_color: '#1d3f6b',
    icons: [192, 512].map((size) => ({ src: `/assets/icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
  }
}
