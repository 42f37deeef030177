import type { Observation } from '../../../rules/observations'
import type { MatchHost } from '../match-host'
import type { Problems } from '../problems'
import type { SettingsStore } from '../storage/settings'
import { saving, writeWhole } from '../storage/write-whole'
import type { Topics } from '../topics'
import type { HandlersOf } from './answer'
import type { CORE_REQUESTS, TopicName } from './contract'

interface Services {
  readonly match: MatchHost
  readonly settings: SettingsStore
  readonly topics: Topics
  readonly problems: Problems
  readonly seed: number
  readonly previewFps?: number
  /** By default, the match. */
  readonly observe?: (observation: Observation) => void
  /** Resolves to null if the user cancels. */
  readonly askWhereToSaveRig: () => Promise<string | null>
}

export function createHandlers(services: Services): HandlersOf<typeof CORE_REQUESTS> {
  const { match, settings, topics, problems, seed, previewFps, observe, askWhereToSaveRig } = services
  return {
    load: () => ({ view: match.view(), settings: settings.current, seed, previewFps }),
    observe: observe ?? ((observation) => match.observe(observation)),
    command: (command) => match.command(command),
    try: (commands) => commands.map((command) => match.try(command)),
    overrules: (entry) => match.overrules(entry),
    topic: (name) => topics.get(name as TopicName),
    'report-health': ({ part, health }) => topics.report(part, health),
    'report-trouble': (cause) => topics.publish('trouble', cause),
    'dismiss-problem': (id) => problems.dismiss(id),
    'change-settings': (change) => saving('The settings', () => settings.change(change)),
    'save-rig': async (rig) => {
      const path = await askWhereToSaveRig()
      if (path) saving('The rig', () => writeWhole(path, `${JSON.stringify(rig, null, 2)}\n`))
      return path
    },
  }
}
