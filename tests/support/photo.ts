import sharp from 'sharp'

/** A phone's photo: taken sideways, with where it was taken and by whom. */
export function photo(artist = 'ZZphotographer') {
  const GPS = {
    GPSLatitudeRef: 'N',
    GPSLatitude: '47/1 22/1 3700/100',
    GPSLongitudeRef: 'E',
    GPSLongitude: '8/1 32/1 3000/100',
  }
  return sharp({ create: { width: 400, height: 300, channels: 3, background: '#d8cfb8' } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Artist: artist }, IFD3: GPS })
    .jpeg()
    .toBuffer()
}
