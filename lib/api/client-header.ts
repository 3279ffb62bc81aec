/** The header in which the HTTP server puts the client's network address, for rate limits. */
export const CLIENT_HEADER = 'x-lawspeaker-client'
