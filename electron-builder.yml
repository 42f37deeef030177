# `npm run package` builds the app and then runs this. See docs/install.md.
appId: app.baize.referee
productName: Baize
artifactName: baize-${version}-${os}-${arch}.${ext}
directories:
  buildResources: build
  output: dist
publish: null
beforePack: ./scripts/package-guard.js

extraMetadata:
  main: bin/desktop.js
files:
  - bin/desktop.js
  - out/{main,preload,renderer}/**
  - out/node/cli.js
  # The window has its own copy, and the doctor needs none.
  - '!node_modules/@techstark/**'
  # Only the commands that read pictures use them.
  - '!node_modules/{heic-decode,libheif-js}/**'
  # Of node-av, the app needs its bindings and this target's binary: not its WebRTC, nor an ffmpeg that it fetched.
  - '!node_modules/{werift*,node-av/binary}/**'
  - '!node_modules/@seydx/!(*-${arch}|*-${arch}-msvc)/**'
  - '!node_modules/@serialport/bindings-cpp/{src,prebuilds/android-*}/**'
asarUnpack:
  - '**/*.node'
extraResources:
  - firmware
  - from: docs
    to: manual
  - from: build/icon.png
    to: icon.png
# serialport comes with binaries for every target, and they suit any Electron.
npmRebuild: false

# So that no other code can run as Baize, and gain its camera.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Baize keeps no cookies, and a computer that logs in by itself would stop to ask for its keyring's password.
  enableCookieEncryption: false
  # Setting the fuses breaks the signature without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

linux:
  target: [tar.gz, AppImage]
  executableName: baize
  category: Game;SportsGame
  synopsis: Snooker referee

win:
  target: nsis
nsis:
  oneClick: true
  # The records and settings outlive the program.
  deleteAppDataOnUninstall: false

mac:
  target: dmg
  category: public.app-category.sports
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSCameraUsageDescription: Baize watches the table through the camera to referee each stroke. The pictures stay in the hall.
    NSLocalNetworkUsageDescription: Baize sends the score to the hall's phones, TVs and front desk when you turn that on.
