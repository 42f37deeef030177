import type { Core } from '../core'
import type { HandlersOf } from '../ipc/answer'
import type { VOICE_REQUESTS } from '../ipc/voice'

export function startVoice(_core: Core): HandlersOf<typeof VOICE_REQUESTS> {
  return {}
}
