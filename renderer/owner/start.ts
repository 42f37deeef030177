import type { Session } from '../session/session'

export function startOwner(_session: Session): void {}
