import { InputError } from '../../rules/input-error'

// FFmpeg's libraries. A bundle would hoist a plain import, and every command would then wait for them to load.
const library = await import('node-av/lib').catch((error: Error) => {
  throw new InputError(`the decoder node-av did not load, so install Baize again (${error.message.split('\n')[0]})`)
})
export const av = { ...library, ...(await import('node-av/constants')) }

// Baize tells of every fault in its own words.
av.Log.setLevel(av.AV_LOG_QUIET)
