import { mount } from 'svelte';
import App from './App.svelte';
import { setLanguage } from './i18n/messages.svelte';
import { relayLiveRegions } from './shell/live-regions';
import { start } from './start';
import { announce, hidesInsets, mutesLiveRegions, tauri } from './tauri';
import './styles/index.css';

if (hidesInsets) document.documentElement.dataset.insets = 'guessed';
if (mutesLiveRegions) relayLiveRegions(announce);
// Most players keep the system's language, so it loads while the back end is asked for theirs.
void setLanguage(null);
await start(tauri);
mount(App, { target: document.body });
