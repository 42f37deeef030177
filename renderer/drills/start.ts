import type { Session } from '../session/session'

export function startDrills(_session: Session): void {}
