/** The HTTP server puts the network address in it, for rate limits. */
export const CLIENT_HEADER = 'x-lawspeaker-client'
