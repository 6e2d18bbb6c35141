import { mount } from 'svelte';
import App from './App.svelte';
import { relayLiveRegions } from './shell/live-regions';
import { start } from './start';
import { announce, hidesInsets, mutesLiveRegions, tauri } from './tauri';
import './styles/index.css';

if (hidesInsets) document.documentElement.dataset.insets = 'guessed';
if (mutesLiveRegions) relayLiveRegions(announce);
await start(tauri);
mount(App, { target: document.body });
