import { z } from 'zod'
import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import type { Health } from '../../app/ipc/health'
import { openStored } from '../../app/storage/stored-file'
import { voiceChoiceSchema, type VOICE_REQUESTS } from './contract'

const schema = voiceChoiceSchema.extend({ version: z.literal(1), toldOfNoVoice: z.boolean() })

const NO_VOICE = 'This computer has no English voice that works, so calls are made with tones.'
const HOW_TO_ADD =
  process.platform === 'linux'
    ? 'Install the packages speech-dispatcher and speech-dispatcher-espeak-ng, then start Baize again.'
    : "Add an English voice in the system's speech settings, then start Baize again."

function healthOf(on: boolean, found: boolean | undefined): Health {
  if (!on) return { state: 'off', summary: 'The voice is switched off.' }
  if (found === undefined) return { state: 'ok', summary: "Looking for the system's voices." }
  return found
    ? { state: 'ok', summary: 'Calls are spoken.' }
    : { state: 'warning', summary: NO_VOICE, advice: HOW_TO_ADD }
}

/** Keeps the voice's settings. The console's window does the speaking. */
export function startVoice(core: Pick<Core, 'folder' | 'topics' | 'warn'>): HandlersOf<typeof VOICE_REQUESTS> {
  const stored = openStored<z.infer<typeof schema>>(core, 'voice.json', {
    name: "The voice's settings",
    schema,
    defaults: { version: 1, on: true, volume: 0.8, voice: null, toldOfNoVoice: false },
  })
  let found: boolean | undefined

  function publish(): void {
    const { on, volume, voice } = stored.current
    core.topics.publish('voice', { on, volume, voice })
    core.topics.report('voice', healthOf(on, found))
  }
  publish()

  return {
    'change-voice': (change) => stored.set(change, publish),
    'voice-found'(isFound) {
      found = isFound
      const { on, toldOfNoVoice } = stored.current
      core.topics.report('voice', healthOf(on, found))
      if (found || !on || toldOfNoVoice) return null
      stored.changeQuietly({ toldOfNoVoice: true })
      return `${NO_VOICE} See Settings, under Voice.`
    },
  }
}
