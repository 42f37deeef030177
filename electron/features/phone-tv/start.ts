import type { Core } from '../../app/core'
import type { HandlersOf } from '../../app/ipc/answer'
import type { Health } from '../../app/ipc/health'
import type { PHONE_TV_REQUESTS, PhoneTvStatus } from './contract'
import { hallAddresses, LOOPBACK } from './addresses'
import { phoneAnswers } from './answers'
import { LIMITS } from './limits'
import { Listener } from './listener'
import { OwnMatches } from './own-matches'
import { Pairings } from './pairings'
import { Phones } from './phones'
import { Pictures } from './pictures'
import { Play, type PlayCore } from './play'
import { Replays } from './replays'
import { Screens } from './screens'
import type { Room, Routes } from './server'
import { openPhoneTvSettings } from './settings'

type PhoneTvCore = PlayCore & Pick<Core, 'folder' | 'pages' | 'warn' | 'onQuit'>

function networkHealth({ settings, fault, origins }: PhoneTvStatus): Health {
  if (settings.reach === 'off') return { state: 'off', summary: 'Phones and TVs are turned off.' }
  if (fault) return { state: 'fault', summary: fault, advice: 'Choose another port in Settings, under Phone and TV.' }
  if (origins.length > 0) return { state: 'ok', summary: `Phones and TVs connect at ${origins[0]}.` }
  return {
    state: 'warning',
    summary: "This computer is not on the hall's network.",
    advice: 'Plug in its network cable, or join it to the Wi-Fi that the phones use.',
  }
}

export function startPhoneTv(core: PhoneTvCore, limits = LIMITS): HandlersOf<typeof PHONE_TV_REQUESTS> {
  const { topics } = core
  const settings = openPhoneTvSettings(core.folder)
  if (settings.warning) core.warn(settings.warning)
  const pairings = new Pairings(core.folder, core.warn)
  const replays = new Replays(core, pairings, limits)
  const ownMatches = new OwnMatches(core, pairings, replays)
  const pictures = new Pictures(core)
  const shared = { limits, build: (): string => listener.build, changed: report }
  const screens = new Screens({ ...shared, state: () => ({ ...play.forScreens(), ...pictures.forScreens() }) })
  const draws = new Screens({ ...shared, state: () => ({ current: topics.get('competitions')?.current ?? [] }) })
  topics.watch('competitions', () => draws.showState())
  const phones = new Phones({
    ...shared,
    pairings,
    pairingHours: () => settings.current.pairingHours,
    state: () => play.forPhones(),
    answer: (request, from) => answer(request, from),
  })
  const play: Play = new Play(core, () => [screens, phones].forEach((room) => room.showState()))
  const answer = phoneAnswers(core, play, replays, ownMatches)
  const rooms = new Map<string, Room>()
    .set('/v1/screen', screens)
    .set('/v1/competitions', draws)
    .set('/v1/remote', phones)
  const serve: Routes['serve'] = (...asked) => replays.serve(...asked) || pictures.serve(...asked)
  const listener: Listener = new Listener(core.pages, { rooms, serve }, limits)
  pictures.watch(() => screens.showState())

  function report(): void {
    const { reach, port } = settings.current
    const addresses = !listener.isListening ? [] : reach === 'network' ? hallAddresses() : [LOOPBACK]
    const status: PhoneTvStatus = {
      settings: settings.current,
      fault: listener.fault,
      origins: addresses.map((address) => `http://${address}:${port}`),
      screens: screens.count,
      phones: pairings.valid.map((pairing) => {
        const { id, device, pairedAtMs, expiresAtMs } = pairing
        return { id, device, pairedAtMs, expiresAtMs, connected: phones.isConnected(pairing) }
      }),
    }
    topics.publishIfNew('phone-tv', status)
    topics.report('network', networkHealth(status))
  }

  /** Pairings run out, addresses change and a busy port comes free, all unannounced. */
  async function catchUp(): Promise<void> {
    phones.cutOffUnpaired()
    replays.cutOffUnpaired()
    await listener.follow(settings.current)
    report()
  }

  /** A change holds for this run even if it cannot be saved. */
  async function changing(change: () => void): Promise<void> {
    try {
      change()
    } finally {
      await catchUp()
    }
  }

  const check = (): void => void catchUp().catch(console.error)
  const checks = setInterval(check, limits.beatMs).unref()
  check()
  core.onQuit(() => {
    clearInterval(checks)
    void listener.follow({ ...settings.current, reach: 'off' })
  })

  return {
    'phone-tv-change': (change) => changing(() => settings.set(change)),
    'phone-tv-invite': (whose) => pairings.invite(ownMatches.forNewPhone(whose === 'this-match')),
    'phone-tv-revoke': (id) => changing(() => pairings.revoke(id)),
    'phone-tv-motion': (motion) => screens.showMotion(motion),
  }
}
