import type { Session } from '../session/session'

export function startProjector(_session: Session): void {}
