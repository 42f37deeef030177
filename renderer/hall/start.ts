import type { Session } from '../session/session'

export function startHall(_session: Session): void {}
