## Storage

browser-storage-persistent = This browser has promised to keep your games.
browser-storage-evictable = This browser may clear your games one day. A backup keeps them safe.
browser-storage-refused = This browser keeps no games. Back up before you leave.
browser-storage-full = Not saved: this browser has no room left. Trying again…

## Downloads and installing

browser-downloading = The computer player is still downloading. Please wait a moment.
browser-offline = It is stored on this device, and works without the internet.
browser-online-only = It is not stored on this device yet, so it needs the internet to start.
browser-update = A new version is ready. It starts between two games.
browser-install = Install on this device
browser-install-by-hand = To install it, tap Share and then Add to Home Screen.
browser-which-way = Play a faraway friend by message, and a club on its server. Only the installed app can host.

## When a tab cannot go on

browser-other-tab = Inarow is open in another tab
browser-other-tab-about = Your games are there now. You can close this tab, or bring them back here.
browser-play-here = Play here
browser-left-unsaved = The latest changes in this tab were not saved. A backup keeps them.
browser-failed = Something went wrong
browser-failed-about = Inarow has to start again. Your saved games are safe.
browser-not-loaded = Inarow could not be loaded
browser-not-loaded-about = Check your connection, and try again.
browser-too-old = This browser cannot run Inarow
browser-too-old-about = It is too old, or has WebAssembly switched off. Update it, or try another.
browser-reload = Start again
