// A loader for Next's browser code. It leaves the compiled messages out, since a page fetches those of its own language.
module.exports = () => 'export const LANGUAGES = []\nexport const CATALOGUES = {}'
