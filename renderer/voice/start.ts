import type { Session } from '../session/session'

export function startVoice(_session: Session): void {}
