const MEGABYTES = 30

/** For all the files of one import together. */
export const MAX_IMPORT_BYTES = MEGABYTES * 1024 * 1024

export const TOO_LARGE = `An import takes at most ${MEGABYTES} MB. Split it, and import the parts one after another.`
